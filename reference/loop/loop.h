/* The loop's state, and what drivers and bindings may call beyond the public API. */
#ifndef RL_LOOP_LOOP_H
#define RL_LOOP_LOOP_H

#include "loop/driver.h"
#include "loop/list.h"
#include "loop/profile.h"
#include "loop/timer_queue.h"
#include "loop/trace.h"

typedef struct {
  rl_callback callback;
  void *data;
} rl_task;

/* A ring whose capacity is a power of two. */
typedef struct {
  rl_task *tasks;
  size_t head, count, capacity;
} rl_task_queue;

/* One pass over the due timers. It is advanced step by step, so that the search can save and merge
 * states in the middle of it. */
typedef struct {
  bool active, ran_a_list, ran_a_timer;
  rl_instant now, interval_start;
  rl_timer_list *list;
  rl_timer *timer; /* whose turn it is; NULL once it has been cleared */
} rl_timer_run;

typedef struct {
  rl_link queue, batch;
  size_t references;
  rl_immediate *resume_at; /* where the batch goes on after a throw */
  bool resume_at_cleared;
} rl_immediates;

struct rl_loop {
  const rl_driver *driver;
  rl_allocator allocator;
  rl_profile profile;
  rl_hooks hooks;
  rl_tracer tracer;
  bool stopped;

  rl_task_queue ticks, microtasks;
  rl_link unhandled_rejections, late_handled_rejections;
  rl_timer_queue timer_queue;
  rl_timer_run timer_run;
  size_t timer_references;
  rl_immediates immediates;
  rl_link watchers[2], watchers_to_visit;
  size_t watcher_count[2];
  uint32_t last_job_id;

  /* All that the program has been told so far: which callbacks ran, in order, and with what. Two
   * runs with the same history have left the program in the same state. */
  rl_digest history;
  /* Names the place in the program that is executing. May be NULL. */
  uint64_t (*call_site)(void *hooks_data);
  /* The program has a loop that could tell how many turns a busy-wait takes. */
  bool may_count_turns;
  /* Set by the simulated driver: ends the run with a refusal that names `what`. Never returns. */
  void (*refuse)(rl_loop *loop, const char *what);
  /* Goes up each time the loop enters the program. */
  uint64_t entries;
};

void rl__loop_init(rl_loop *loop, const rl_driver *driver, const rl_allocator *allocator,
                   const rl_profile *profile);
void rl__loop_discard(rl_loop *loop);

/* Zeroed memory from the loop's allocator. Under the search all state must come from here, since
 * that is what gets saved and restored. Never returns NULL. */
void *rl__alloc(rl_loop *loop, size_t size);

static inline void *rl__resize(rl_loop *loop, void *block, size_t size) {
  return loop->allocator.resize(loop->allocator.data, block, size);
}

static inline void rl__free(rl_loop *loop, void *block) {
  if (block)
    rl__resize(loop, block, 0);
}

static inline bool rl__is_simulated(const rl_loop *loop) {
  return loop->driver->earliest != NULL;
}

static inline void rl__trace(rl_loop *loop, rl_event event) {
  if (loop->tracer.on_event)
    loop->tracer.on_event(loop->tracer.data, &event);
}

/* Records that the program is entered, through the callback that it knows as `id`. */
static inline void rl__note_entry(rl_loop *loop, uint64_t id) {
  loop->entries++;
  if (rl__is_simulated(loop))
    rl_digest_add(&loop->history, id);
}

static inline rl_instant rl__after(rl_instant instant, int64_t ms) {
  return (rl_instant){instant.ms + ms, instant.read};
}

static inline bool rl__not_after(rl_loop *loop, rl_instant a, rl_instant b) {
  if (a.read == b.read)
    return a.ms <= b.ms;
  return loop->driver->earliest(loop, (rl_instant[]){a, b}, 2) == 0;
}

/* drain.c */
rl_status rl__drain(rl_loop *loop);
/* Ends one entry from native code into the program: drains, unless the callback threw. */
void rl__scope_end(rl_loop *loop, rl_status status);
/* Whether a drain would run anything. Outside a scope that means that a throw left it behind. */
bool rl__has_leftovers(const rl_loop *loop);
void rl__tasks_discard(rl_loop *loop);

/* rejections.c */
rl_status rl__rejections_report(rl_loop *loop);
bool rl__rejections_waiting(const rl_loop *loop);

/* timers.c: when the alarm goes off, a driver calls begin, and then step until it returns false. */
void rl__timers_begin(rl_loop *loop);
bool rl__timers_step(rl_loop *loop);
void rl__timers_discard(rl_loop *loop);

/* immediates.c */
void rl__check_phase(rl_loop *loop);
void rl__force_check_phase(rl_loop *loop);
void rl__immediates_discard(rl_loop *loop);

/* watchers.c */
void rl__watchers_run(rl_loop *loop, rl_watch_phase phase);

/* jobs.c */
void rl__job_finish(rl_loop *loop, rl_job *job);

/* loop.c: whether the loop may be entered again, if the listeners have revived it. */
bool rl__before_exit(rl_loop *loop);

static inline bool rl__wants_alarm_ref(const rl_loop *loop) {
  return loop->timer_references > 0;
}

static inline bool rl__wants_idle(const rl_loop *loop) {
  return loop->immediates.references > 0 || loop->watcher_count[RL_WATCH_IDLE] > 0;
}

static inline bool rl__wants_prepare(const rl_loop *loop) {
  return loop->watcher_count[RL_WATCH_PREPARE] > 0;
}

#endif
