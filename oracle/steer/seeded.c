/* The seeded policy: random pauses, and pool jobs that work and finish at random moments.
 * A seed first draws what kind of machine it is, since some orders need one long pause on a calm
 * machine and others need many short ones. */
#include "steer.h"

/* Later reads in a row are those of a busy-wait, where one more pause changes nothing. */
enum { WALL_READS_WITH_PAUSES = 4 };

static const int PAUSE_PERCENTS[] = {3, 10, 25, 50};
static const int PAUSE_DOUBLINGS[] = {1, 2, 4, 6, 9, 12};
static const int RACE_PERCENTS[] = {1, 10, 40};
static const int POLL_PERCENTS[] = {15, 50, 90};
static const int OVERSLEEP_PERCENTS[] = {0, 20, 70};

static struct {
  int pause_percent;     /* of clock reads that come after a pause */
  int pause_doublings;   /* the longest pause is 2 to this power, in ms */
  int race_percent;      /* that a job moves on while the main thread is busy */
  int poll_percent;      /* that a job makes the next poll */
  int oversleep_percent; /* that no job finishes before a blocking poll times out */
} machine;

static struct steer_dice loop_dice, wall_dice, pool_dice;
static int wall_reads_in_a_row;

static void maybe_pause(struct steer_dice *dice) {
  if (!steer_chance(dice, machine.pause_percent))
    return;
  int64_t longest = STEER_MS << steer_below(dice, machine.pause_doublings + 1);
  steer_clock_pause(longest / 2 + steer_below(dice, longest / 2));
}

static void move_jobs(int percent) {
  for (long turns = steer_pool_held(); turns > 0; turns--) {
    if (steer_chance(&pool_dice, percent))
      steer_pool_work(steer_pool_held_job(steer_below(&pool_dice, steer_pool_held())));
    if (steer_chance(&pool_dice, percent))
      steer_pool_finish(steer_pool_held_job(steer_below(&pool_dice, steer_pool_held())));
  }
}

static void race(void) {
  move_jobs(machine.race_percent);
}

static void before_poll(void) {
  move_jobs(machine.poll_percent);
}

static void before_read(enum steer_read read) {
  if (read == STEER_READ_WALL) {
    if (wall_reads_in_a_row < WALL_READS_WITH_PAUSES) {
      wall_reads_in_a_row++;
      maybe_pause(&wall_dice);
    }
    return;
  }
  wall_reads_in_a_row = 0;
  steer_clock_pause(steer_below(&loop_dice, 40 * STEER_US));
  maybe_pause(&loop_dice);
  race();
}

static void while_blocked(int timeout_ms) {
  if (timeout_ms > 0 && steer_chance(&pool_dice, machine.oversleep_percent))
    return;
  if (timeout_ms > 0 && steer_chance(&pool_dice, machine.pause_percent))
    steer_clock_pause(steer_below(&pool_dice, timeout_ms * STEER_MS));
  steer_pool_finish(steer_pool_held_job(steer_below(&pool_dice, steer_pool_held())));
  before_poll();
}

#define PICK(dice, choices) ((choices)[steer_below(dice, STEER_COUNT(choices))])

const struct steer_policy *steer_seeded(uint64_t seed) {
  static const struct steer_policy policy = {before_read, race, before_poll, while_blocked};
  struct steer_dice dice = steer_dice_new(seed, 0);
  loop_dice = steer_dice_new(seed, 1);
  wall_dice = steer_dice_new(seed, 2);
  pool_dice = steer_dice_new(seed, 3);
  machine.pause_percent = PICK(&dice, PAUSE_PERCENTS);
  machine.pause_doublings = PICK(&dice, PAUSE_DOUBLINGS);
  machine.race_percent = PICK(&dice, RACE_PERCENTS);
  machine.poll_percent = PICK(&dice, POLL_PERCENTS);
  machine.oversleep_percent = PICK(&dice, OVERSLEEP_PERCENTS);
  steer_clock_start(steer_below(&dice, STEER_MS));
  steer_clock_pause(steer_below(&dice, STEER_MS));
  return &policy;
}
