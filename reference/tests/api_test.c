/* The public API on real libuv. */
#include "tests/script.h"

#include <criterion/criterion.h>
#include <errno.h>

static rl_loop *loop;
static char calls[32];

static void open_loop(void) {
  cr_assert_eq(rl_loop_new(&loop, NULL), 0);
}

static void close_loop(void) {
  rl_loop_free(loop);
}

TestSuite(api, .init = open_loop, .fini = close_loop);

static rl_status note(char letter) {
  calls[strlen(calls)] = letter;
  return RL_OK;
}

static rl_status note_tick(rl_loop *on, void *letter) {
  (void)on;
  return note(*(const char *)letter);
}

static rl_status throw_tick(rl_loop *on, void *data) {
  (void)on, (void)data;
  return RL_THREW;
}

static rl_status note_timer(rl_loop *on, rl_timer *timer) {
  (void)on, (void)timer;
  return note('t');
}

static rl_status note_immediate(rl_loop *on, rl_immediate *immediate) {
  (void)on, (void)immediate;
  return note('c');
}

static rl_status note_watcher(rl_loop *on, rl_watcher *watcher) {
  rl_watcher_stop(on, watcher);
  return note(watcher->phase == RL_WATCH_IDLE ? 'i' : 'p');
}

Test(api, what_libuv_does_is_in_the_allowed_set) {
  const step steps[] = {{TIMEOUT, MAIN, 3}, {INTERVAL, MAIN, 2}, {JOB, MAIN, 0}, {IMMEDIATE, 2, 0},
                        {TICK, 0, 0},       {THROW, 0, 0},       {END, 0, 0}};
  script_run *run = script_start(loop, steps, NULL);
  cr_assert_eq(rl_loop_run(loop), RL_OK);
  cr_assert_eq(strlen(script_output(run)), 6);
  cr_assert_not_null(strstr(script_allowed(steps, "node24"), script_output(run)));
  rl__free(loop, run);
}

Test(api, idle_and_prepare_come_before_the_check_phase) {
  rl_watcher idle, prepare;
  rl_immediate immediate;
  rl_set_immediate(loop, &immediate, note_immediate);
  rl_watcher_start(loop, &prepare, RL_WATCH_PREPARE, note_watcher);
  rl_watcher_start(loop, &idle, RL_WATCH_IDLE, note_watcher);
  rl_loop_run(loop);
  cr_assert_str_eq(calls, "ipc");
}

Test(api, an_unreferenced_timer_does_not_hold_the_loop) {
  static rl_timer timer;
  rl_set_timeout(loop, &timer, note_timer, 1e6);
  rl_timer_set_ref(loop, &timer, false);
  rl_loop_run(loop);
  cr_assert_str_eq(calls, "");
  cr_assert(rl_timer_is_pending(&timer));
}

Test(api, an_unhandled_throw_stops_the_loop) {
  static rl_timer timer;
  rl_set_timeout(loop, &timer, note_timer, 1);
  rl_next_tick(loop, throw_tick, NULL);
  rl_next_tick(loop, note_tick, "x");
  cr_assert_eq(rl_loop_run(loop), RL_THREW);
  cr_assert_str_eq(calls, "");
}

Test(api, a_missing_callback_is_an_error) {
  rl_timer timer;
  rl_immediate immediate;
  cr_assert_eq(rl_next_tick(loop, NULL, NULL), -EINVAL);
  cr_assert_eq(rl_set_timeout(loop, &timer, NULL, 1), -EINVAL);
  cr_assert_eq(rl_set_immediate(loop, &immediate, NULL), -EINVAL);
  cr_assert_eq(rl_job_submit(loop, &(rl_job){0}), -EINVAL);
}

enum { MANY = 500 };
static rl_timer many[MANY];
static int64_t last_deadline;
static int fired;

static rl_status check_deadline(rl_loop *on, rl_timer *timer) {
  (void)on;
  int64_t deadline = timer->start.ms + timer->duration;
  cr_assert_geq(deadline, last_deadline);
  last_deadline = deadline;
  fired++;
  return RL_OK;
}

Test(api, many_distinct_delays_fire_by_deadline) {
  for (int i = 0; i < MANY; i++)
    rl_set_timeout(loop, &many[i], check_deadline, 1 + i * 37 % MANY);
  for (int i = 0; i < MANY; i += 5)
    rl_timer_clear(loop, &many[i]);
  rl_loop_run(loop);
  cr_assert_eq(fired, MANY - MANY / 5);
}
