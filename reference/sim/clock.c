/* The symbolic clock. A read has no value, only bounds against other reads, and the search forks
 * where a comparison can go both ways. */
#include "sim/sim.h"

#include <assert.h>

int64_t rl__sim_least_now(const rl_sim *sim) {
  return rl__zone_least_time(sim->zone, rl__sim_latest(sim).read);
}

void rl__sim_note_lateness(rl_sim *sim, int64_t ms) {
  if (ms > sim->lateness)
    sim->lateness = ms;
}

rl_instant rl__sim_new_read(rl_sim *sim, rl_read_reason reason) {
  rl_zone *zone = sim->zone;
  if (zone->count == zone->capacity)
    rl__sim_collect_reads(sim);
  /* The last place is kept for rl_sim_settle. */
  if (zone->count + 1 >= RL_ZONE_MAX_READS)
    sim->host.give_up(sim->host.data, "over 1000 timers are pending at once");
  uint32_t read = rl__zone_add_read(zone);
  rl__trace(&sim->loop,
            (rl_event){.type = RL_EVENT_CLOCK, .id = zone->serial[read], .number = reason});
  return rl__sim_latest(sim);
}

rl_instant rl__sim_read_clock(rl_loop *loop, rl_read_reason reason) {
  rl_sim *sim = rl__sim_of(loop);
  /* libuv's read before a timer pass serves only to find the alarm due, which it is at any later
   * time too. So Node's read right after it can share its value, and no order is lost. */
  if (reason == RL_READ_TIMERS_NOW && !sim->alarm.rechecking) {
    rl__trace(loop, (rl_event){.type = RL_EVENT_CLOCK,
                               .id = sim->zone->serial[sim->cached.read],
                               .number = reason});
    return sim->cached;
  }
  sim->cached = rl__sim_new_read(sim, reason);
  sim->cached_ms = rl__sim_least_now(sim);
  sim->loop_reads++;
  return sim->cached;
}

size_t rl__sim_earliest(rl_loop *loop, const rl_instant *instants, size_t count) {
  rl_sim *sim = rl__sim_of(loop);
  size_t possible[count], found = 0;
  for (size_t i = 0; i < count; i++)
    if (rl__zone_can_be_first(sim->zone, instants, count, i))
      possible[found++] = i;
  size_t choice = rl__sim_choose(sim, found);
  assert(choice < found);
  size_t first = possible[choice];
  if (found > 1) {
    rl__zone_put_first(sim->zone, instants, count, first);
    rl__sim_note_lateness(sim, rl__zone_lateness(sim->zone));
  }
  return first;
}

void rl__sim_spend_until(rl_sim *sim, rl_instant until) {
  int64_t before = rl__sim_least_now(sim);
  rl__zone_put_first(sim->zone, (rl_instant[]){until, rl__sim_latest(sim)}, 2, 0);
  sim->zone->explained[rl__sim_latest(sim).read] += rl__sim_least_now(sim) - before;
}
