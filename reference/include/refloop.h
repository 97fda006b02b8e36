/* librefloop: Node's event loop for C programs.
 *
 * Callers own the memory of timers, immediates, jobs and watchers; their fields are private. Unless
 * its contract says otherwise, an object may be freed as soon as it is no longer pending, also from
 * its own callback. Functions that can fail return 0 or a negative errno value. Nothing here is
 * thread-safe: only a job's work function runs on another thread. */
#ifndef REFLOOP_H
#define REFLOOP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct rl_loop rl_loop;

/* How a callback ended. RL_THREW stands for an exception: the loop calls `on_uncaught` and then
 * resumes the way Node does. */
typedef enum { RL_OK, RL_THREW } rl_status;

typedef struct rl_link {
  struct rl_link *next, *previous;
} rl_link;

/* `ms` after the clock read numbered `read`. On a real clock `read` is always 0. */
typedef struct {
  int64_t ms;
  uint32_t read;
} rl_instant;

/* A 128-bit summary of some state. The search merges states whose digests are equal. */
typedef struct {
  uint64_t low, high;
} rl_digest;

void rl_digest_add(rl_digest *digest, uint64_t word);
void rl_digest_add_bytes(rl_digest *digest, const void *bytes, size_t size);

/* ---- The loop ---- */

/* `resize` behaves as realloc, and frees when `size` is 0. It must not return on failure. */
typedef struct {
  void *(*resize)(void *data, void *block, size_t size);
  void *data;
} rl_allocator;

typedef struct rl_rejection rl_rejection;
typedef enum { RL_PENDING_TICK, RL_PENDING_TIMER, RL_PENDING_IMMEDIATE } rl_pending_kind;

/* What a language runtime plugs into the loop. Every member may be NULL. */
typedef struct {
  void *data;
  /* The runtime's own microtask queue; it is emptied after that of rl_queue_microtask. */
  bool (*has_microtasks)(void *data);
  void (*run_microtasks)(void *data);
  /* A callback threw. Return false to stop the loop, which is also what NULL does. */
  bool (*on_uncaught)(void *data);
  rl_status (*on_unhandled_rejection)(void *data, rl_rejection *rejection);
  rl_status (*on_rejection_handled)(void *data, rl_rejection *rejection);
  /* The loop is done with a rejection, which may now be freed. */
  void (*on_rejection_released)(void *data, rl_rejection *rejection);
  /* Nothing keeps the loop alive. New work scheduled here revives it. */
  rl_status (*on_before_exit)(void *data);
  /* The program did something on which Node itself hangs. The loop carries on if this returns. */
  void (*on_node_defect)(void *data, const char *what);
  /* rl_loop_free found this tick's data, timer or immediate still pending. */
  void (*on_discard)(void *data, rl_pending_kind kind, void *pending);
} rl_hooks;

/* Creates a loop on libuv, with real time and real I/O. `allocator` may be NULL for malloc. */
int rl_loop_new(rl_loop **loop, const rl_allocator *allocator);
void rl_loop_set_hooks(rl_loop *loop, const rl_hooks *hooks);

/* Drains what the caller has queued so far, as after a main script, and then runs until nothing
 * keeps the loop alive. Returns RL_THREW if an exception that nobody handled stopped it. */
rl_status rl_loop_run(rl_loop *loop);

/* Frees a loop made by rl_loop_new. Not to be called from a callback. */
void rl_loop_free(rl_loop *loop);

/* Hands the pending exception to `on_uncaught`, for code that throws outside a loop callback: a
 * main script or a runtime's microtask. */
void rl_report_uncaught(rl_loop *loop);

/* ---- Ticks, microtasks and rejections ---- */

typedef rl_status (*rl_callback)(rl_loop *loop, void *data);

int rl_next_tick(rl_loop *loop, rl_callback callback, void *data);
int rl_queue_microtask(rl_loop *loop, rl_callback callback, void *data);

struct rl_rejection {
  rl_link link;
  uint8_t state;
};

/* A promise was rejected with no handler. `rejection` must live until `on_rejection_released`. */
void rl_rejection_add(rl_loop *loop, rl_rejection *rejection);
/* That promise got its first handler. */
void rl_rejection_handle(rl_loop *loop, rl_rejection *rejection);

/* ---- Timers ---- */

#define RL_MAX_DELAY_MS 2147483647

typedef struct rl_timer rl_timer;
typedef rl_status (*rl_timer_callback)(rl_loop *loop, rl_timer *timer);

struct rl_timer {
  rl_link link;
  rl_timer_callback callback;
  rl_instant start;
  uint32_t duration;
  bool repeats, referenced, pending, cleared;
};

/* A delay outside [1, RL_MAX_DELAY_MS], or NaN, counts as 1; fractions are dropped. `timer` must
 * not be pending. A timeout stops being pending just before its callback, an interval when it is
 * cleared. */
int rl_set_timeout(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms);
int rl_set_interval(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms);
void rl_timer_clear(rl_loop *loop, rl_timer *timer);
/* Restarts the delay from now. Revives a timeout that has fired, but not a cleared timer. */
void rl_timer_refresh(rl_loop *loop, rl_timer *timer);
void rl_timer_set_ref(rl_loop *loop, rl_timer *timer, bool referenced);
bool rl_timer_has_ref(const rl_timer *timer);
bool rl_timer_is_pending(const rl_timer *timer);

/* ---- Immediates ---- */

typedef struct rl_immediate rl_immediate;
typedef rl_status (*rl_immediate_callback)(rl_loop *loop, rl_immediate *immediate);

struct rl_immediate {
  rl_link link;
  rl_immediate_callback callback;
  bool referenced, pending;
};

/* `immediate` must not be pending. It stops being so just before its callback. */
int rl_set_immediate(rl_loop *loop, rl_immediate *immediate, rl_immediate_callback callback);
void rl_immediate_clear(rl_loop *loop, rl_immediate *immediate);
void rl_immediate_set_ref(rl_loop *loop, rl_immediate *immediate, bool referenced);
bool rl_immediate_has_ref(const rl_immediate *immediate);
bool rl_immediate_is_pending(const rl_immediate *immediate);

/* ---- Pool jobs ---- */

typedef struct rl_job rl_job;

typedef enum {
  RL_JOB_QUICK,
  RL_JOB_COMPUTE, /* may rightly take long, so waiting for it is no stall */
  RL_JOB_LOOKUP,  /* likewise, on at most half of the workers; its work runs at delivery */
} rl_job_class;

/* Zero a job, then fill in the members above `link`. */
struct rl_job {
  /* Runs on a pool thread and must not touch the loop. May be NULL. */
  void (*work)(rl_job *job);
  /* Runs in the poll phase. It may submit the same job again, for a further trip. */
  rl_status (*done)(rl_loop *loop, rl_job *job);
  /* Runs instead of `done` if the loop has stopped or is being freed. May be NULL. */
  void (*discard)(rl_loop *loop, rl_job *job);
  /* Whether the order of two work functions matters. Asked only of jobs that share this
   * function; NULL means never. The search tries both orders. */
  bool (*conflicts)(const rl_job *job, const rl_job *other);
  const char *name;
  rl_job_class job_class;
  /* For the search: must tell apart all progress and results that the program has not yet seen. */
  rl_digest digest;
  /* `work` sets this to be called again within the same trip. Other work may come in between. */
  bool more_work;

  rl_link link;
  uint32_t id, trip;
  int64_t submitted_ms;
  bool in_progress, performed, in_reach, behind_lookup;
};

int rl_job_submit(rl_loop *loop, rl_job *job);
/* Runs `work` on the calling thread, racing with the jobs in flight. `done` is not called. */
void rl_job_run_now(rl_loop *loop, rl_job *job);

/* ---- Idle and prepare ---- */

typedef enum { RL_WATCH_IDLE, RL_WATCH_PREPARE } rl_watch_phase;
typedef struct rl_watcher rl_watcher;
typedef rl_status (*rl_watcher_callback)(rl_loop *loop, rl_watcher *watcher);

struct rl_watcher {
  rl_link link;
  rl_watcher_callback callback;
  rl_watch_phase phase;
};

/* Calls back in every iteration, newest watcher first, and keeps the loop alive until stopped. An
 * idle watcher also keeps poll from blocking. */
int rl_watcher_start(rl_loop *loop, rl_watcher *watcher, rl_watch_phase phase,
                     rl_watcher_callback callback);
void rl_watcher_stop(rl_loop *loop, rl_watcher *watcher);

#endif
