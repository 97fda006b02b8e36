/* The search against brute force: a second driver that knows nothing of zones or merging, and tries
 * every concrete value for every clock read that Node and libuv make. */
#include "explore/arena.h"
#include "tests/script.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAMS 250
#define MAX_CHOICES 128
#define MAX_RUNS 60000

typedef struct {
  rl_loop loop;
  int64_t now, next_expiry, alarm;
  rl_job *jobs[MAX_STEPS];
  int job_count;
} concrete;

static struct {
  int taken[MAX_CHOICES], count[MAX_CHOICES], length, used;
  /* A longer pause decides every comparison as this one does. */
  int longest_pause;
} path;

static int choose(int count) {
  if (path.used == path.length) {
    cr_assert_lt(path.length, MAX_CHOICES);
    path.taken[path.length] = 0;
    path.count[path.length++] = count;
  }
  return path.taken[path.used++];
}

static bool next_path(void) {
  while (path.length > 0 && ++path.taken[path.length - 1] == path.count[path.length - 1])
    path.length--;
  return path.length > 0;
}

static concrete *of(rl_loop *loop) {
  return RL_CONTAINER(loop, concrete, loop);
}

static rl_instant read_clock(rl_loop *loop, rl_read_reason reason) {
  (void)reason;
  if (of(loop)->alarm != INT64_MAX || loop->timer_run.active || loop->timer_queue.count > 0)
    of(loop)->now += choose(path.longest_pause + 1);
  return (rl_instant){.ms = of(loop)->now};
}

static void alarm_reset(rl_loop *loop) {
  of(loop)->next_expiry = INT64_MAX;
}

static void alarm_lower(rl_loop *loop, rl_instant expiry) {
  concrete *driver = of(loop);
  if (expiry.ms < driver->next_expiry) {
    driver->next_expiry = expiry.ms;
    driver->alarm = expiry.ms > driver->now ? expiry.ms : driver->now + 1;
  }
}

static void wants_changed(rl_loop *loop) {
  (void)loop;
}

static void job_submit(rl_loop *loop, rl_job *job) {
  of(loop)->jobs[of(loop)->job_count++] = job;
}

static bool alive(concrete *driver) {
  return rl__wants_alarm_ref(&driver->loop) || rl__wants_idle(&driver->loop) ||
         driver->job_count > 0;
}

static void timer_pass(concrete *driver) {
  read_clock(&driver->loop, RL_READ_TIMERS_PASS);
  while (driver->alarm <= driver->now) {
    driver->alarm = INT64_MAX;
    rl__timers_begin(&driver->loop);
    while (rl__timers_step(&driver->loop))
      continue;
    if (!driver->loop.profile.timer_pass_rechecks)
      break;
  }
}

static void poll_phase(concrete *driver) {
  bool blocks = alive(driver) && !rl__wants_idle(&driver->loop);
  rl_job *batch[MAX_STEPS];
  int size = 0;
  while (driver->job_count > 0) {
    bool must = blocks && size == 0 && driver->alarm == INT64_MAX;
    int which = choose(driver->job_count + !must);
    if (which == driver->job_count)
      break;
    batch[size++] = driver->jobs[which];
    driver->jobs[which] = driver->jobs[--driver->job_count];
  }
  if (blocks && size == 0 && driver->alarm > driver->now)
    driver->now = driver->alarm;
  for (int i = 0; i < size; i++)
    rl__job_finish(&driver->loop, batch[i]);
}

static void run_loop(concrete *driver) {
  bool timers_last = driver->loop.profile.timers_end_iteration;
  rl__scope_end(&driver->loop, RL_OK);
  while (alive(driver)) {
    timer_pass(driver);
    do {
      poll_phase(driver);
      rl__check_phase(&driver->loop);
      if (timers_last)
        timer_pass(driver);
    } while (timers_last && alive(driver));
    if (!alive(driver))
      rl__before_exit(&driver->loop);
  }
}

static void on_full(void *data) {
  (void)data;
  abort();
}

/* False if the program has too many concrete runs to try them all. */
static bool brute_force(const step *steps, const char *profile, rl_arena *arena, char *set) {
  static const rl_driver driver_functions = {.read_clock = read_clock,
                                             .alarm_reset = alarm_reset,
                                             .alarm_lower = alarm_lower,
                                             .wants_changed = wants_changed,
                                             .job_submit = job_submit};
  rl_search_options options = options_for(profile);
  rl_allocator allocator = rl_arena_allocator(arena);
  char last[64] = "?";
  path.length = 0;
  for (int runs = 0; runs < MAX_RUNS; runs++) {
    path.used = 0;
    rl_arena_clear(arena);
    concrete driver = {.next_expiry = INT64_MAX, .alarm = INT64_MAX};
    rl__loop_init(&driver.loop, &driver_functions, &allocator, &options.profiles.variants[0]);
    script_run *run = script_start(&driver.loop, steps, NULL);
    run_loop(&driver);
    if (strcmp(last, script_output(run)) != 0) {
      snprintf(last, sizeof last, "%s", script_output(run));
      set_add(set, last);
    }
    if (!next_path())
      return true;
  }
  return false;
}

static int below(unsigned *seed, int limit) {
  return rand_r(seed) / 16 % limit;
}

static void generate(unsigned seed, step *steps) {
  static const step_kind kinds[] = {TIMEOUT,   TIMEOUT,   TIMEOUT, TIMEOUT, INTERVAL,
                                    IMMEDIATE, IMMEDIATE, JOB,     TICK,    MICROTASK,
                                    CLEAR,     REFRESH,   UNREF,   THROW};
  int count = 3 + below(&seed, 3);
  path.longest_pause = 2 + (below(&seed, 4) == 0);
  for (int i = 0; i < count; i++) {
    step_kind kind = i == 0 ? TIMEOUT : kinds[below(&seed, sizeof kinds / sizeof kinds[0])];
    int parent = i > 0 && below(&seed, 2) ? below(&seed, i) : MAIN;
    steps[i] = (step){kind, parent != MAIN && steps[parent].kind > JOB ? MAIN : parent,
                      kind > JOB ? below(&seed, i) : 1 + below(&seed, path.longest_pause)};
  }
  steps[count] = (step){END, 0, 0};
}

static void compare_on(const char *profile, unsigned first_seed) {
  rl_arena arena;
  cr_assert_eq(rl_arena_open(&arena, 0, (size_t)8 << 20, on_full, NULL), 0);
  int compared = 0, racy = 0;
  for (unsigned seed = first_seed; seed < first_seed + PROGRAMS; seed++) {
    step steps[MAX_STEPS];
    generate(seed * 2654435761U, steps);
    char expected[SET_SIZE] = "";
    if (!brute_force(steps, profile, &arena, expected))
      continue;
    const char *found = script_allowed(steps, profile);
    cr_assert_str_eq(found, expected, "seed %u: search {%s}, brute force {%s}", seed, found,
                     expected);
    compared++;
    racy += strchr(expected, ' ')[1] != '\0';
  }
  cr_assert_gt(compared, PROGRAMS * 3 / 4);
  cr_assert_gt(racy, PROGRAMS / 4);
  rl_arena_close(&arena);
}

Test(brute_force, agrees_with_the_search_on_node24) {
  compare_on("node24", 0);
}

Test(brute_force, agrees_with_the_search_on_node18) {
  compare_on("node18", 1000);
}
