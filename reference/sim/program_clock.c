/* Date.now(), performance.now() and hrtime. They hand the program a number, so they cannot stay
 * symbolic. The first search gets the least values possible; the later variations pause before each
 * read, and a new outcome there shows that the output depends on the clock.
 *
 * A program that asks again and again, with nothing else going on, is busy-waiting. Time then moves
 * on step by step, and each step bounds the loop's later reads from below. */
#include "sim/sim.h"

#include <math.h>

/* Reads of one value after which the program is taken to be waiting for the next. */
#define PATIENCE 8
/* Node makes thousands of turns a millisecond. One variation does so at the start of each wait, to
 * show whether the output depends on their number. */
#define REALISTIC_PATIENCE 12000
/* A fine clock also stops just short of each millisecond, so that a wait for 2.5 ms is not taken
 * for one of 3. */
#define JUST_SHORT (1.0 / 1024)
#define LONGEST_PAUSE_MS 10000000

static const int64_t pause_ms[] = {0, 3, LONGEST_PAUSE_MS};

static uint64_t call_site(rl_sim *sim) {
  return sim->loop.call_site ? sim->loop.call_site(sim->loop.hooks.data) : 0;
}

static void record_value(rl_sim *sim, double value) {
  sim->program_clock.value = value;
  sim->program_clock.repeats = 0;
  rl_instant origin = {.ms = (int64_t)value, .read = RL_READ_PROGRAM_ORIGIN};
  rl__zone_put_first(sim->zone, (rl_instant[]){origin, rl__sim_latest(sim)}, 2, 0);
}

/* The two clocks tick at different instants, so n ms on one is only n - 1 on the other. */
static void read_least(rl_sim *sim, int64_t pause) {
  rl_instant now = rl__sim_new_read(sim, RL_READ_PROGRAM);
  if (pause > 0) {
    rl_instant paused = {.ms = pause, .read = now.read - 1};
    rl__zone_put_first(sim->zone, (rl_instant[]){paused, now}, 2, 0);
    rl__sim_note_lateness(sim, rl__zone_lateness(sim->zone));
  }
  int64_t gap = rl__zone_least_gap(sim->zone, (rl_instant){.read = RL_READ_PROGRAM_ORIGIN}, now);
  record_value(sim, fmax(sim->program_clock.value, (double)(gap - 1)));
}

static void begin_burst(rl_sim *sim, int64_t pause) {
  rl_sim_program_clock *clock = &sim->program_clock;
  read_least(sim, pause);
  bool same_entry = clock->bursts > 0 && clock->entry == sim->loop.entries;
  clock->bursts_in_entry = same_entry ? clock->bursts_in_entry : 0;
  /* An earlier read can be told to be the start of a wait only if it has no rival. */
  bool unrivalled = (same_entry ? clock->bursts_in_entry : clock->bursts) == 1;
  clock->previous_anchor = unrivalled ? clock->anchor : (struct rl_sim_anchor){0};
  clock->anchor = (struct rl_sim_anchor){rl__sim_latest(sim), clock->value, call_site(sim)};
  clock->entry = sim->loop.entries;
  clock->loop_reads = sim->loop_reads;
  clock->spinning = false;
  clock->bursts++;
  clock->bursts_in_entry++;
}

/* A wait whose own test opened the burst has its deadline from an earlier read. */
static void begin_spin(rl_sim *sim) {
  rl_sim_program_clock *clock = &sim->program_clock;
  clock->spinning = true;
  if (clock->bursts > 1 && clock->anchor.site == call_site(sim)) {
    clock->bursts--;
    clock->bursts_in_entry--;
    if (clock->previous_anchor.at.read != 0)
      clock->anchor = clock->previous_anchor;
    else
      sim->host.incomplete(sim->host.data,
                           "a busy-wait measures from one of several earlier clock reads");
  }
  rl__sim_new_read(sim, RL_READ_BUSY_WAIT);
}

/* Waits on Date.now() end on its ticks and so add up exactly: they need not be told apart. */
static void note_site(rl_sim *sim, bool whole_ms) {
  rl_sim_program_clock *clock = &sim->program_clock;
  uint64_t site = whole_ms ? 0 : call_site(sim);
  clock->site_changed |= site != clock->last_site;
  clock->same_site_reads = site == clock->last_site ? clock->same_site_reads + 1 : 0;
  clock->last_site = site;
}

static void spin(rl_sim *sim, bool whole_ms) {
  rl_sim_program_clock *clock = &sim->program_clock;
  if (!clock->spinning) {
    begin_spin(sim);
    note_site(sim, whole_ms);
  } else if (clock->site_changed && clock->same_site_reads >= 2) {
    /* Another wait has begun. The value has run ahead of what the last one guarantees, by up to a
     * millisecond, so this one counts from that guarantee. */
    clock->anchor.at = rl__after(clock->anchor.at, clock->waited);
    clock->anchor.value = clock->value;
  }
  clock->site_changed = false;
  double next = floor(clock->value) + 1;
  if (!whole_ms && clock->value < next - JUST_SHORT)
    next -= JUST_SHORT;
  /* All we know is that the value just handed out was not enough. */
  clock->waited = (int64_t)(whole_ms ? floor(clock->value) - floor(clock->anchor.value)
                                     : floor(clock->value - clock->anchor.value + JUST_SHORT));
  rl__sim_spend_until(sim, rl__after(clock->anchor.at, clock->waited));
  record_value(sim, next);
}

static uint32_t patience(const rl_sim *sim, int64_t pause) {
  bool realistic = pause > 0 && sim->loop.may_count_turns && !sim->program_clock.spinning;
  return realistic ? REALISTIC_PATIENCE : PATIENCE;
}

double rl__sim_program_time(rl_loop *loop, bool whole_ms) {
  rl_sim *sim = rl__sim_of(loop);
  rl_sim_program_clock *clock = &sim->program_clock;
  int64_t pause = pause_ms[sim->host.variation(sim->host.data, "the clock")];
  if (clock->bursts == 0 || clock->entry != loop->entries || clock->loop_reads != sim->loop_reads) {
    begin_burst(sim, pause);
    clock->last_site = 0;
  } else if (pause == LONGEST_PAUSE_MS) {
    /* No real wait outlasts these pauses, so this is a loop that counts. */
    note_site(sim, false);
    if (clock->same_site_reads + 2 >= PATIENCE)
      sim->host.give_up(sim->host.data, "the clock is read in a loop that is not a busy-wait");
    read_least(sim, pause);
  } else {
    if (clock->spinning)
      note_site(sim, whole_ms);
    if (++clock->repeats >= patience(sim, pause))
      spin(sim, whole_ms);
  }
  return clock->value;
}

/* Between callbacks an anchor is worth keeping only if it is the one read that a later busy-wait
 * could be measuring from. */
void rl__sim_program_clock_simplify(rl_sim *sim) {
  rl_sim_program_clock *clock = &sim->program_clock;
  clock->previous_anchor.at = (rl_instant){0};
  if (clock->bursts > 1)
    clock->anchor.at = (rl_instant){0};
}
