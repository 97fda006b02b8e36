/* The driver with virtual time and I/O. Wherever real Node could go more than one way, it asks its
 * host to choose. All its state, except the zone, lives in the loop's allocator. */
#ifndef RL_SIM_SIM_H
#define RL_SIM_SIM_H

#include "loop/loop.h"
#include "sim/zone.h"

typedef struct {
  void *data;
  /* Picks one of `count` > 1 alternatives. The first is the most natural. */
  size_t (*choose)(void *data, size_t count);
  /* The allowed set cannot be complete. The run goes on. */
  void (*incomplete)(void *data, const char *reason);
  /* As `incomplete`, but ends the run with no outcome. Never returns. */
  void (*give_up)(void *data, const char *reason);
  /* The program used an input that we cannot know. Returns which stand-in to hand out: 0, 1 or 2.
   */
  int (*variation)(void *data, const char *input);
  /* The most memory that the run has held. */
  size_t (*peak_bytes)(void *data);
} rl_sim_host;

typedef enum {
  RL_STAGE_MAIN,
  RL_STAGE_TIMERS,
  RL_STAGE_BEFORE_POLL,
  RL_STAGE_POLL,
  RL_STAGE_AFTER_POLL,
  RL_STAGE_BEFORE_EXIT,
  RL_STAGE_EXIT,
} rl_stage;

typedef struct rl_sim rl_sim;

/* An entry of the pending queue or of the list of closing handles. `id` must depend on the
 * program's history alone, as those of descriptors must. */
typedef struct rl_sim_task {
  rl_link link;
  uint32_t id;
  void (*run)(rl_sim *sim, struct rl_sim_task *task);
} rl_sim_task;

/* Something that epoll watches, level-triggered. */
typedef struct rl_sim_descriptor {
  rl_link ready_link, watch_link, batch_link;
  uint32_t id, batch_events; /* the latter as of the last poll */
  bool unwanted;             /* libuv will throw its event away, and go on waiting */
  /* What epoll would report now, in any encoding; 0 if nothing. */
  uint32_t (*events)(rl_sim *sim, struct rl_sim_descriptor *descriptor);
  /* Called when a change of interest reaches the kernel. May be NULL. */
  void (*on_watched)(rl_sim *sim, struct rl_sim_descriptor *descriptor);
  void (*dispatch)(rl_sim *sim, struct rl_sim_descriptor *descriptor, uint32_t events);
} rl_sim_descriptor;

typedef struct {
  rl_instant *expiries; /* the alarm goes off at the earliest of these */
  size_t count, capacity;
  rl_instant floor; /* and not before this, unless its read is 0 */
  bool rechecking;  /* an old libuv is looking again, without a new clock read */
} rl_sim_alarm;

typedef struct {
  double value;        /* the last one handed out */
  uint32_t repeats;    /* how often in a row */
  uint64_t entry;      /* the entry into the program, and */
  uint32_t loop_reads; /* the count of the loop's own reads, that this burst of reads belongs to */
  uint32_t bursts, bursts_in_entry, same_site_reads;
  uint64_t last_site;
  bool spinning, site_changed; /* the latter since the last step of the wait */
  int64_t waited;              /* the time since the anchor that the wait guarantees */
  struct rl_sim_anchor {
    rl_instant at; /* a read that a busy-wait may be measuring from */
    double value;
    uint64_t site;
  } anchor, previous_anchor;
} rl_sim_program_clock;

typedef struct {
  rl_link jobs; /* in submission order */
  uint32_t workers, trips, trips_at_poll, trips_at_detach;
} rl_sim_pool;

typedef enum { RL_POLL_WAIT, RL_POLL_BATCH, RL_POLL_POOL, RL_POLL_WAKEUPS } rl_poll_step;

typedef struct {
  rl_poll_step step;
  bool scanned;      /* the wake-up descriptor has had its turn */
  bool must_deliver; /* it was a job that woke us */
  uint32_t dispatched;
} rl_sim_poll;

struct rl_sim {
  rl_loop loop;
  rl_sim_host host;
  rl_zone *zone;

  rl_stage stage;
  bool opening_pass, v8_timer_fired;
  uint32_t iteration;
  /* Referenced active handles and requests in flight, other than the loop's own and pool jobs. */
  size_t references;
  rl_link pending, closing;

  rl_instant cached;   /* libuv's idea of the time */
  int64_t cached_ms;   /* its least value */
  uint32_t loop_reads; /* how often it was set */
  int64_t lateness;    /* the unexplained delay that this run has needed so far */
  rl_sim_alarm alarm;
  rl_sim_program_clock program_clock;

  rl_sim_poll poll;
  rl_link ready, to_watch, batch;
  rl_sim_pool pool;
  rl_sim_descriptor wakeup_descriptor;
  rl_link wakeups, wakeups_to_visit;
  uint32_t last_wakeup_id;

  /* The file overlay and the loopback network, made on first use, and what sums up each. */
  struct rl_sim_fs *fs;
  struct rl_sim_network *network;
  void (*digest_fs)(rl_sim *sim, rl_digest *digest);
  void (*digest_network)(rl_sim *sim, rl_digest *digest);
};

static inline rl_sim *rl__sim_of(rl_loop *loop) {
  return RL_CONTAINER(loop, rl_sim, loop);
}

/* ---- For the search ---- */

rl_sim *rl_sim_new(const rl_allocator *allocator, const rl_profile *profile, rl_zone *zone,
                   const rl_sim_host *host, uint32_t workers);
/* Takes one small step; false once the loop has ended. No C frame outlives a step, so a run can be
 * saved between two by copying its memory. */
bool rl_sim_step(rl_sim *sim);
/* Whether the next step is one that often has to choose. */
bool rl_sim_at_branch(const rl_sim *sim);
/* Drops what cannot matter any more and sums up the rest, the zone's bounds aside. */
rl_digest rl_sim_settle(rl_sim *sim);

/* ---- For the parts of the simulation ---- */

static inline size_t rl__sim_choose(rl_sim *sim, size_t count) {
  return count > 1 ? sim->host.choose(sim->host.data, count) : 0;
}

static inline rl_instant rl__sim_latest(const rl_sim *sim) {
  return (rl_instant){.read = sim->zone->count - 1};
}

/* phases.c. A task's link must have been initialised. Feeding one that is queued does nothing. */
void rl__sim_feed_pending(rl_sim *sim, rl_sim_task *task);
void rl__sim_close_later(rl_sim *sim, rl_sim_task *task);
bool rl__sim_is_alive(const rl_sim *sim);

/* ready_list.c */
void rl__sim_descriptor_init(rl_sim_descriptor *descriptor);
/* The kernel wakes the descriptor: it joins the ready list, unless it is there already. */
void rl__sim_descriptor_signal(rl_sim *sim, rl_sim_descriptor *descriptor);
/* As rl__sim_descriptor_signal, but it may already have been woken for nothing, at any time since
 * the last poll. */
void rl__sim_descriptor_signal_anytime(rl_sim *sim, rl_sim_descriptor *descriptor);
/* Its interest changed. libuv tells the kernel at the start of the next poll. */
void rl__sim_descriptor_watch(rl_sim *sim, rl_sim_descriptor *descriptor);
/* It is closed, and gets no further event, even from the current batch. */
void rl__sim_descriptor_remove(rl_sim_descriptor *descriptor);
void rl__sim_collect_batch(rl_sim *sim);
/* Whether the batch holds an event that ends a blocking poll. */
bool rl__sim_batch_is_wanted(const rl_sim *sim);
/* Serves the first descriptor of the batch. */
void rl__sim_dispatch_next(rl_sim *sim);
void rl__sim_digest_descriptors(rl_sim *sim, rl_digest *digest);

/* poll.c: false once the phase is over. */
bool rl__sim_poll_step(rl_sim *sim);
bool rl__sim_poll_at_branch(const rl_sim *sim);

/* pool.c */
void rl__sim_job_submit(rl_loop *loop, rl_job *job);
void rl__sim_job_run_now(rl_loop *loop, rl_job *job);
void rl__sim_pool_detach(rl_sim *sim);
/* How many jobs could be the next of the batch. */
size_t rl__sim_pool_choices(const rl_sim *sim);
/* Delivers one more job of the batch, or returns false. */
bool rl__sim_pool_deliver(rl_sim *sim, bool must);
void rl__sim_pool_note_missed_poll(rl_sim *sim);

/* wakeups.c */
rl_wakeup *rl__sim_wakeup_open(rl_loop *loop, rl_wakeup_callback on_wake, void *data);
void rl__sim_wakeup_send(rl_loop *loop, rl_wakeup *wakeup);
void rl__sim_wakeup_set_ref(rl_loop *loop, rl_wakeup *wakeup, bool referenced);
void rl__sim_wakeup_close(rl_loop *loop, rl_wakeup *wakeup, rl_wakeup_callback on_closed);
void rl__sim_wakeups_init(rl_sim *sim);
bool rl__sim_wakeups_signalled(const rl_sim *sim);
void rl__sim_wakeups_begin_scan(rl_sim *sim);
void rl__sim_wakeups_visit(rl_sim *sim);
void rl__sim_digest_wakeups(rl_sim *sim, rl_digest *digest);

/* clock.c */
rl_instant rl__sim_read_clock(rl_loop *loop, rl_read_reason reason);
rl_instant rl__sim_new_read(rl_sim *sim, rl_read_reason reason);
size_t rl__sim_earliest(rl_loop *loop, const rl_instant *instants, size_t count);
/* The latest read is no earlier than `until`, and the time that this takes is no stall. */
void rl__sim_spend_until(rl_sim *sim, rl_instant until);
int64_t rl__sim_least_now(const rl_sim *sim);
void rl__sim_note_lateness(rl_sim *sim, int64_t ms);

/* alarm.c */
void rl__sim_alarm_reset(rl_loop *loop);
void rl__sim_alarm_lower(rl_loop *loop, rl_instant expiry);
void rl__sim_alarm_simplify(rl_sim *sim);
void rl__sim_sleep_until_alarm(rl_sim *sim);
/* False once the timers phase is over. */
bool rl__sim_timers_step(rl_sim *sim);

/* v8_timer.c */
/* How much longer the program must wait before V8 may have a timer due. */
int64_t rl__sim_seconds_to_v8_timer(const rl_sim *sim);
/* Asked when a timers phase leaves nothing to keep the loop alive. */
bool rl__sim_v8_timer_adds_iteration(rl_sim *sim);

/* program_clock.c */
double rl__sim_program_time(rl_loop *loop, bool whole_ms);
void rl__sim_program_clock_simplify(rl_sim *sim);

/* state.c: forgets the reads that nothing refers to, the latest aside. */
void rl__sim_collect_reads(rl_sim *sim);

extern const struct rl_fs_driver rl__sim_fs;
extern const struct rl_tcp_driver rl__sim_tcp;

#endif
