/* The native timer and libuv's timer pass. The alarm keeps every expiry that may be its earliest,
 * so that creating a timer never forks the search. */
#include "sim/sim.h"

#include <string.h>

static bool surely_not_after(const rl_sim *sim, rl_instant a, rl_instant b) {
  return rl__zone_least_gap(sim->zone, a, b) >= 0;
}

void rl__sim_alarm_reset(rl_loop *loop) {
  rl_sim_alarm *alarm = &rl__sim_of(loop)->alarm;
  alarm->count = 0;
  alarm->floor = (rl_instant){0};
}

void rl__sim_alarm_lower(rl_loop *loop, rl_instant expiry) {
  rl_sim *sim = rl__sim_of(loop);
  rl_sim_alarm *alarm = &sim->alarm;
  if (alarm->count == 0)
    alarm->floor = rl__after(sim->cached, 1);
  for (size_t i = 0; i < alarm->count; i++)
    if (surely_not_after(sim, alarm->expiries[i], expiry))
      return;
  if (alarm->count == alarm->capacity) {
    alarm->capacity = alarm->capacity * 2 + 4;
    alarm->expiries = rl__resize(loop, alarm->expiries, alarm->capacity * sizeof expiry);
  }
  alarm->expiries[alarm->count++] = expiry;
}

void rl__sim_alarm_simplify(rl_sim *sim) {
  rl_sim_alarm *alarm = &sim->alarm;
  if (alarm->floor.read == 0)
    return;
  bool below_all = true;
  for (size_t i = 0; i < alarm->count; i++)
    below_all = below_all && surely_not_after(sim, alarm->floor, alarm->expiries[i]);
  if (below_all)
    alarm->floor = (rl_instant){0};
}

void rl__sim_sleep_until_alarm(rl_sim *sim) {
  rl_sim_alarm *alarm = &sim->alarm;
  size_t first = rl__sim_earliest(&sim->loop, alarm->expiries, alarm->count);
  /* libuv measures its sleep from the cached time, so it oversleeps by as long as the program has
   * spun since. That much lateness is no stall. */
  int64_t stale_ms = rl__sim_least_now(sim) - sim->cached_ms;
  rl_instant wake = rl__sim_read_clock(&sim->loop, RL_READ_WAKE);
  rl__sim_spend_until(sim, alarm->expiries[first]);
  if (alarm->floor.read != 0)
    rl__sim_spend_until(sim, alarm->floor);
  alarm->floor = (rl_instant){0};
  sim->zone->explained[wake.read] += stale_ms;
  sim->cached_ms = rl__sim_least_now(sim);
}

static bool is_due(rl_sim *sim, rl_instant now) {
  rl_sim_alarm *alarm = &sim->alarm;
  rl__sim_alarm_simplify(sim);
  if (alarm->floor.read != 0 && !rl__not_after(&sim->loop, alarm->floor, now))
    return false;
  rl_instant instants[alarm->count + 1];
  instants[0] = rl__after(now, 1);
  memcpy(instants + 1, alarm->expiries, alarm->count * sizeof now);
  if (rl__sim_earliest(&sim->loop, instants, alarm->count + 1) != 0)
    return true;
  alarm->floor = (rl_instant){0};
  return false;
}

bool rl__sim_timers_step(rl_sim *sim) {
  rl_loop *loop = &sim->loop;
  rl_sim_alarm *alarm = &sim->alarm;
  if (loop->timer_run.active) {
    if (rl__timers_step(loop))
      return true;
    alarm->rechecking = loop->profile.timer_pass_rechecks;
    return alarm->rechecking;
  }
  bool due =
      alarm->count > 0 &&
      is_due(sim, alarm->rechecking ? sim->cached : rl__sim_read_clock(loop, RL_READ_TIMERS_PASS));
  if (due)
    rl__timers_begin(loop);
  alarm->rechecking = false;
  return due;
}
