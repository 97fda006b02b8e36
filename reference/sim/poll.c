/* The poll phase: why it wakes, and in what order it serves the batch.
 *
 * The pool, the ports and V8's own tasks share one wake-up descriptor. V8 signals it at times that
 * no program controls, so a blocking poll may return with nothing, and that descriptor may take any
 * turn in the batch. Such a stray wake-up is a choice only where a program could tell. */
#include "sim/sim.h"

static bool has_jobs(const rl_sim *sim) {
  return !rl__list_empty(&sim->pool.jobs);
}

static bool would_block(const rl_sim *sim) {
  return rl__sim_is_alive(sim) && !rl__wants_idle(&sim->loop) && rl__list_empty(&sim->pending) &&
         rl__list_empty(&sim->closing);
}

static bool scan_would_matter(const rl_sim *sim) {
  return !sim->poll.scanned &&
         (has_jobs(sim) || rl__sim_wakeups_signalled(sim) || rl__has_leftovers(&sim->loop));
}

static void begin_scan(rl_sim *sim) {
  rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_WAKEUPS, .number = sim->poll.dispatched});
  sim->poll.scanned = true;
  sim->poll.step = RL_POLL_POOL;
  rl__list_remove(&sim->wakeup_descriptor.batch_link);
  rl__sim_wakeups_begin_scan(sim);
  rl__sim_pool_detach(sim);
}

static bool block(rl_sim *sim) {
  enum { JOB, ALARM, STRAY } causes[3];
  size_t count = 0;
  if (has_jobs(sim))
    causes[count++] = JOB;
  if (sim->alarm.count > 0)
    causes[count++] = ALARM;
  if (!rl__list_empty(&sim->loop.immediates.queue))
    causes[count++] = STRAY;
  if (count == 0)
    sim->host.give_up(sim->host.data, "the program waits for ever: nothing can wake the loop");

  switch (causes[rl__sim_choose(sim, count)]) {
  case JOB:
    sim->poll.must_deliver = true;
    begin_scan(sim);
    return true;
  case ALARM:
    rl__sim_sleep_until_alarm(sim);
    return false;
  default:
    rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_STRAY, .text = "wake"});
    return false;
  }
}

static bool wait_for_events(rl_sim *sim) {
  bool blocks = would_block(sim);
  rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_POLL, .number = blocks});
  rl__sim_collect_batch(sim);
  sim->pool.trips_at_poll = sim->pool.trips;
  sim->poll.step = RL_POLL_BATCH;
  return !blocks || rl__sim_batch_is_wanted(sim) || block(sim);
}

static bool serve_batch(rl_sim *sim) {
  rl_link *next = rl__list_empty(&sim->batch) ? NULL : sim->batch.next;
  if (next == &sim->wakeup_descriptor.batch_link) {
    begin_scan(sim);
    return true;
  }
  /* Unprompted, the scan most naturally comes after the rest of the batch. */
  if (scan_would_matter(sim) && rl__sim_choose(sim, 2) == (next ? 1 : 0)) {
    sim->poll.must_deliver = !rl__sim_wakeups_signalled(sim) && !rl__has_leftovers(&sim->loop);
    begin_scan(sim);
    return true;
  }
  if (!next)
    return false;
  sim->poll.dispatched++;
  rl__sim_dispatch_next(sim);
  return true;
}

static void serve_pool(rl_sim *sim) {
  bool must = sim->poll.must_deliver;
  sim->poll.must_deliver = false;
  if (rl__sim_pool_deliver(sim, must))
    return;
  /* V8's handle comes between the pool's and the ports', and each of its tasks is a scope. */
  if (rl__has_leftovers(&sim->loop) && rl__sim_choose(sim, 2) == 1) {
    rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_STRAY, .text = "drain"});
    rl__scope_end(&sim->loop, RL_OK);
  }
  sim->poll.step = RL_POLL_WAKEUPS;
}

bool rl__sim_poll_step(rl_sim *sim) {
  bool goes_on = true;
  if (sim->poll.step == RL_POLL_WAIT)
    goes_on = wait_for_events(sim);
  else if (sim->poll.step == RL_POLL_BATCH)
    goes_on = serve_batch(sim);
  else if (sim->poll.step == RL_POLL_POOL)
    serve_pool(sim);
  else if (rl__list_empty(&sim->wakeups_to_visit))
    sim->poll.step = RL_POLL_BATCH;
  else
    rl__sim_wakeups_visit(sim);

  if (!goes_on) {
    /* A poll that blocked leaves only unwanted events here. */
    while (!rl__list_empty(&sim->batch))
      rl__sim_dispatch_next(sim);
    sim->poll = (rl_sim_poll){0};
    rl__sim_pool_note_missed_poll(sim);
  }
  return goes_on;
}

bool rl__sim_poll_at_branch(const rl_sim *sim) {
  switch (sim->poll.step) {
  case RL_POLL_WAIT:
    return would_block(sim) && (sim->alarm.count > (has_jobs(sim) ? 0 : 1) ||
                                !rl__list_empty(&sim->loop.immediates.queue));
  case RL_POLL_BATCH:
    return scan_would_matter(sim);
  case RL_POLL_POOL:
    return rl__sim_pool_choices(sim) > (sim->poll.must_deliver ? 1 : 0);
  default:
    return false;
  }
}
