/* An adapter on librefloop's public API. Each of Node's queues is the library's own, so every
 * request is one call and no order is decided here. It passes every case that the protocol can
 * carry. */
#include "protocol.h"

#include <refloop.h>

typedef struct {
  union { /* first, so that a pointer to a member is one to the whole */
    rl_timer timer;
    rl_immediate immediate;
    rl_job job;
    rl_rejection rejection;
  };
  enum { NOTHING, TIMER, IMMEDIATE, REJECTION } kind;
  size_t id;
} callback;

static rl_loop *loop;
/* Whenever the program runs, it may queue microtasks. */
static bool has_run;
static bool exiting;

static rl_status status_of(ending how) {
  has_run = true;
  if (how == UNHEARD)
    rl_report_uncaught(loop);
  return how == THREW ? RL_THREW : RL_OK;
}

static rl_status run_callback(const void *member) {
  return status_of(run(((const callback *)member)->id));
}

static rl_status on_tick(rl_loop *own, void *tick) {
  (void)own;
  return run_callback(tick);
}

static rl_status on_timer(rl_loop *own, rl_timer *timer) {
  (void)own;
  return exiting ? RL_OK : run_callback(timer);
}

static rl_status on_immediate(rl_loop *own, rl_immediate *immediate) {
  (void)own;
  return run_callback(immediate);
}

static rl_status on_job(rl_loop *own, rl_job *job) {
  (void)own;
  return run_callback(job);
}

static rl_status on_rejection(void *data, rl_rejection *rejection) {
  (void)data;
  return run_callback(rejection);
}

static void on_rejection_released(void *data, rl_rejection *rejection) {
  (void)data;
  ((callback *)rejection)->kind = NOTHING;
}

static bool has_microtasks(void *data) {
  (void)data;
  return has_run;
}

static void run_microtasks(void *data) {
  (void)data;
  while (command("microtasks") == THREW)
    rl_report_uncaught(loop);
  has_run = false;
}

/* If nobody listens, refloop ends the conversation. */
static bool on_uncaught(void *data) {
  (void)data;
  return status_of(run(exception_id)) == RL_OK;
}

static rl_status on_before_exit(void *data) {
  (void)data;
  return status_of(command("before-exit"));
}

static void on_request(const char *word, size_t id, const char *detail) {
  callback *entry = block_of(id, sizeof *entry);
  entry->id = id;
  if (is(word, "tick")) {
    rl_next_tick(loop, on_tick, entry);
  } else if (is(word, "timeout") || is(word, "interval")) {
    entry->kind = TIMER;
    (is(word, "timeout") ? rl_set_timeout : rl_set_interval)(loop, &entry->timer, on_timer,
                                                             strtod(detail, NULL));
  } else if (is(word, "immediate")) {
    entry->kind = IMMEDIATE;
    rl_set_immediate(loop, &entry->immediate, on_immediate);
  } else if (is(word, "job")) {
    entry->job.done = on_job;
    entry->job.job_class = is(detail, "lookup") ? RL_JOB_LOOKUP : RL_JOB_QUICK;
    rl_job_submit(loop, &entry->job);
  } else if (is(word, "rejection")) {
    entry->kind = REJECTION;
    rl_rejection_add(loop, &entry->rejection);
  } else if (entry->kind == REJECTION) { /* cancel or handled */
    rl_rejection_handle(loop, &entry->rejection);
  } else if (is(word, "refresh")) {
    rl_timer_refresh(loop, &entry->timer);
  } else if (entry->kind == TIMER && is(word, "cancel")) {
    rl_timer_clear(loop, &entry->timer);
  } else if (entry->kind == TIMER) {
    rl_timer_set_ref(loop, &entry->timer, is(word, "ref"));
  } else if (entry->kind == IMMEDIATE && is(word, "cancel")) {
    rl_immediate_clear(loop, &entry->immediate);
  } else if (entry->kind == IMMEDIATE) {
    rl_immediate_set_ref(loop, &entry->immediate, is(word, "ref"));
  }
}

static rl_status emit_exit(rl_loop *own, void *data) {
  (void)own, (void)data;
  return status_of(command("exit"));
}

static rl_status end(rl_loop *own, rl_watcher *watcher) {
  (void)own, (void)watcher;
  return status_of(command("end"));
}

int main(void) {
  if (rl_loop_new(&loop, NULL) != 0)
    return 1;
  rl_loop_set_hooks(loop, &(rl_hooks){.has_microtasks = has_microtasks,
                                      .run_microtasks = run_microtasks,
                                      .on_uncaught = on_uncaught,
                                      .on_unhandled_rejection = on_rejection,
                                      .on_rejection_handled = on_rejection,
                                      .on_rejection_released = on_rejection_released,
                                      .on_before_exit = on_before_exit});
  command("hello 1 " EVERY_FEATURE);
  if (status_of(command("main")) == RL_THREW)
    rl_report_uncaught(loop);
  rl_loop_run(loop);

  /* Exit listeners get a drain and no more: that which opens a run, before its first idle phase. */
  static rl_watcher idle;
  exiting = true;
  rl_next_tick(loop, emit_exit, NULL);
  rl_watcher_start(loop, &idle, RL_WATCH_IDLE, end);
  return rl_loop_run(loop) == RL_THREW;
}
