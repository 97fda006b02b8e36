/* V8's garbage collector sets timers on Node's loop. Node closes each once it has fired, and a
 * closing handle keeps the loop alive. In any timers phase but the last that looks like a stray
 * wake-up, which poll.c allows for. In the last it adds an iteration. */
#include "sim/sim.h"

/* The memory reducer's timer is due after 8.1 s. The rest is room for start-up and slowness. */
#define REDUCER_SECONDS 7
/* Incremental marking was seen to start once a program held 4 MiB. */
#define MARKING_BYTES ((size_t)2 << 20)

/* Stalls do not count, or no unreferenced callback could ever be ruled out. */
int64_t rl__sim_seconds_to_v8_timer(const rl_sim *sim) {
  int64_t waited = sim->zone->explained[rl__sim_latest(sim).read] / 1000;
  if (waited >= REDUCER_SECONDS || sim->host.peak_bytes(sim->host.data) >= MARKING_BYTES)
    return 0;
  return REDUCER_SECONDS - waited;
}

static bool iteration_could_matter(const rl_sim *sim) {
  return sim->alarm.count > 0 || !rl__list_empty(&sim->loop.immediates.queue) || sim->network ||
         rl__sim_wakeups_signalled(sim) || rl__has_leftovers(&sim->loop);
}

bool rl__sim_v8_timer_adds_iteration(rl_sim *sim) {
  if (sim->loop.stopped || sim->v8_timer_fired || rl__sim_seconds_to_v8_timer(sim) > 0 ||
      !iteration_could_matter(sim) || rl__sim_choose(sim, 2) == 0)
    return false;
  sim->v8_timer_fired = true;
  rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_STRAY, .text = "timer"});
  return true;
}
