/* The scripted policy: clock reads and pool deliveries as the reference's schedule has them.
 *
 * A script is a list of steps, each a letter and a number, with spaces between:
 *   rT  Node's next read of the loop clock is at T ms
 *   tT  libuv's read before the next timer pass is at T ms
 *   pT  the next poll phase ends its wait at T ms
 *   jN  that poll delivers pool job N, after those listed before it
 *   wN  job N does its work here, and not just before its delivery
 *   s   V8 signals the wake-up descriptor for that poll
 *   v   V8 posts a task for that poll
 *   lN  Node's module loader makes N pool trips before job 0, whose delivery starts the program
 * T may be left out when no time passes. A script is only a wish: where Node does something else,
 * steps are skipped, and after the last one the machine is fast and even. */
#include "steer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A script leaves open when between two steps a job works and finishes. The seed settles that. */
enum { SEED_WORK_EARLY, SEED_ALL_LATE, SEED_ALL_EARLY };

#define TIMED_STEPS "rtp"
#define DELIVERY_STEPS "jsv"
#define UNSCRIPTED_READ_COST (20 * STEER_US)
#define LARGEST_NUMBER (INT64_C(1) << 40)

struct step {
  char kind;
  int64_t number;
  long poll; /* how many polls the script has begun, this step included */
};

static struct step *steps; /* ends with a step of kind '\0' */
static const struct step *next_timed;
static const struct step *next_work;
static const struct step *next_delivery;
static long polls_begun;
static long loader_trips;
static int64_t origin;
static bool ran_out;

static struct steer_dice dice;
static int early_work_percent;
static int early_finish_percent;

static const struct step *seek(const struct step *step, const char *kinds) {
  while (step->kind != '\0' && strchr(kinds, step->kind) == NULL)
    step++;
  return step;
}

static bool is_submitted(const struct step *step) {
  return loader_trips + step->number < steer_pool_submitted();
}

static void work_before(const struct step *limit, int percent) {
  while (next_work < limit && is_submitted(next_work) && steer_chance(&dice, percent)) {
    steer_pool_work(loader_trips + next_work->number);
    next_work = seek(next_work + 1, "w");
  }
}

static void take_timed_step(void) {
  work_before(next_timed, 100);
  if (origin == 0)
    origin = (steer_clock_now() / STEER_MS + 1) * STEER_MS;
  steer_clock_pause_until(origin + next_timed->number * STEER_MS);
  next_timed = seek(next_timed + 1, TIMED_STEPS);
}

static bool loader_is_busy(void) {
  return loader_trips > 0 && steer_pool_submitted() <= loader_trips;
}

static void finish_all(void) {
  while (steer_pool_held() > 0)
    steer_pool_finish(steer_pool_held_job(0));
}

static bool is_time_for(const struct step *delivery) {
  if (delivery->kind == '\0' || (delivery->kind == 'j' && !is_submitted(delivery)))
    return false;
  if (delivery->poll <= polls_begun)
    return true;
  return steer_main_loop() != NULL && !loader_is_busy() && delivery->poll == polls_begun + 1 &&
         !steer_poll_is_collecting() && steer_chance(&dice, early_finish_percent);
}

static void race(void) {
  work_before(next_timed, early_work_percent);
  while (is_time_for(next_delivery)) {
    const struct step *delivery = next_delivery;
    next_delivery = seek(delivery + 1, DELIVERY_STEPS);
    work_before(delivery, 100);
    if (delivery->kind == 'j')
      steer_pool_finish(loader_trips + delivery->number);
    else if (delivery->kind == 's')
      steer_stray_signal();
    else
      steer_stray_task();
  }
}

static void before_read(enum steer_read read) {
  if (read == STEER_READ_WALL)
    return;
  if (ran_out)
    steer_clock_pause(UNSCRIPTED_READ_COST);
  if ((read == STEER_READ_NODE && next_timed->kind == 'r') ||
      (read == STEER_READ_PASS && next_timed->kind == 't'))
    take_timed_step();
  race();
}

static void before_poll(void) {
  if (loader_is_busy()) {
    finish_all();
    return;
  }
  while (steer_pool_held() > 0 && steer_pool_held_job(0) < loader_trips)
    steer_pool_finish(steer_pool_held_job(0));
  next_timed = seek(next_timed, "p");
  ran_out = next_timed->kind == '\0';
  if (ran_out) {
    finish_all();
    return;
  }
  polls_begun++;
  take_timed_step();
  race();
}

static void while_blocked(int timeout_ms) {
  if (timeout_ms < 0)
    steer_pool_finish(steer_pool_held_job(0));
}

static void parse(const char *script) {
  steps = calloc(strlen(script) + 1, sizeof *steps);
  if (steps == NULL)
    steer_fail("out of memory", "script");
  struct step *step = steps;
  long polls = 0;
  for (const char *text = script + strspn(script, " "); *text != '\0'; text += strspn(text, " ")) {
    const char *start = text;
    step->kind = *text++;
    if (isdigit((unsigned char)*text)) {
      step->number = strtoll(text, NULL, 10);
      text += strspn(text, "0123456789");
    }
    if (strchr(TIMED_STEPS DELIVERY_STEPS "wl", step->kind) == NULL ||
        step->number > LARGEST_NUMBER || (*text != ' ' && *text != '\0'))
      steer_fail("bad script step", start);
    if (step->kind == 'l')
      loader_trips = step->number;
    polls += step->kind == 'p';
    step->poll = polls;
    step++;
  }
}

const struct steer_policy *steer_scripted(uint64_t seed, const char *script) {
  static const struct steer_policy policy = {before_read, race, before_poll, while_blocked};
  parse(script);
  next_timed = seek(steps, TIMED_STEPS);
  next_work = seek(steps, "w");
  next_delivery = seek(steps, DELIVERY_STEPS);
  dice = steer_dice_new(seed, 0);
  if (seed > SEED_ALL_EARLY) {
    early_work_percent = 5 + (int)steer_below(&dice, 45);
    early_finish_percent = 5 + (int)steer_below(&dice, 45);
  } else {
    early_work_percent = seed == SEED_ALL_LATE ? 0 : 100;
    early_finish_percent = seed == SEED_ALL_EARLY ? 100 : 0;
  }
  /* With the wall clock half a millisecond ahead, a wait of n ms on Date.now() can end after n - 1
   * on the loop clock: the least that a real machine allows. */
  steer_clock_start(STEER_MS / 2);
  return &policy;
}
