/* Brings a simulated run into a canonical form, so that runs which can only go on alike merge. */
#include "sim/sim.h"

#include <string.h>

typedef void (*instant_visitor)(rl_instant *instant, void *data);

static void visit_list(rl_timer_list *list, instant_visitor visit, void *data) {
  visit(&list->expiry, data);
  RL_EACH (link, &list->timers)
    visit(&RL_CONTAINER(link, rl_timer, link)->start, data);
}

static void visit_instants(rl_sim *sim, instant_visitor visit, void *data) {
  rl_loop *loop = &sim->loop;
  for (uint32_t i = 0; i < loop->timer_queue.count; i++)
    visit_list(loop->timer_queue.lists[i], visit, data);
  for (size_t i = 0; i < sim->alarm.count; i++)
    visit(&sim->alarm.expiries[i], data);
  rl_instant *others[] = {&loop->timer_run.now, &loop->timer_run.interval_start,
                          &sim->alarm.floor,    &sim->program_clock.anchor.at,
                          &sim->cached,         &sim->program_clock.previous_anchor.at};
  for (size_t i = 0; i < sizeof others / sizeof others[0]; i++)
    visit(others[i], data);
}

static void mark(rl_instant *instant, void *data) {
  ((uint32_t *)data)[instant->read] = 1;
}

static void renumber(rl_instant *instant, void *data) {
  instant->read = ((const uint32_t *)data)[instant->read];
}

void rl__sim_collect_reads(rl_sim *sim) {
  uint32_t reads[RL_ZONE_MAX_READS];
  memset(reads, 0, sim->zone->count * sizeof reads[0]);
  reads[rl__sim_latest(sim).read] = 1;
  visit_instants(sim, mark, reads);
  rl__zone_keep(sim->zone, reads);
  visit_instants(sim, renumber, reads);
}

static void digest_instant(rl_instant *instant, void *data) {
  rl_digest_add(data, (uint64_t)instant->ms * RL_ZONE_MAX_READS + instant->read);
}

static uint64_t length_of(const rl_link *list) {
  uint64_t length = 0;
  RL_EACH (link, list)
    length++;
  return length;
}

static void digest_tasks(const rl_link *tasks, rl_digest *digest) {
  RL_EACH (link, tasks)
    rl_digest_add(digest, RL_CONTAINER(link, rl_sim_task, link)->id);
  rl_digest_add(digest, UINT64_MAX);
}

static void digest_jobs(const rl_sim *sim, rl_digest *digest) {
  RL_EACH (link, &sim->pool.jobs) {
    const rl_job *job = RL_CONTAINER(link, rl_job, link);
    uint64_t words[] = {job->id, job->performed, job->in_reach, job->digest.low, job->digest.high};
    rl_digest_add_bytes(digest, words, sizeof words);
  }
}

/* Which callbacks are queued, and in what order, follows from the history. So the rest need only
 * say where the loop stands, and what it has done out of the program's sight. */
static void digest_position(const rl_sim *sim, rl_digest *digest) {
  const rl_loop *loop = &sim->loop;
  const rl_timer_run *run = &loop->timer_run;
  uint64_t words[] = {
      sim->stage,
      sim->opening_pass,
      sim->v8_timer_fired,
      (uint64_t)rl__sim_seconds_to_v8_timer(sim),
      sim->alarm.rechecking,
      sim->alarm.count,
      sim->poll.step,
      sim->poll.scanned,
      sim->poll.must_deliver,
      sim->references,
      sim->zone->count,
      run->active,
      run->ran_a_list,
      run->ran_a_timer,
      run->list ? run->list->duration : 0,
      loop->immediates.references,
      length_of(&loop->immediates.queue),
      loop->timer_queue.count,
  };
  rl_digest_add_bytes(digest, words, sizeof words);
  for (uint32_t i = 0; i < loop->timer_queue.count; i++)
    rl_digest_add(digest, loop->timer_queue.lists[i]->duration);
}

rl_digest rl_sim_settle(rl_sim *sim) {
  if (!sim->loop.timer_run.active && !sim->alarm.rechecking)
    sim->cached = (rl_instant){0};
  rl__sim_alarm_simplify(sim);
  rl__sim_program_clock_simplify(sim);
  /* Any amount of time may pass from here, so upper bounds on the latest read mean nothing. */
  rl__zone_add_read(sim->zone);
  rl__sim_collect_reads(sim);

  rl_digest digest = sim->loop.history;
  digest_position(sim, &digest);
  visit_instants(sim, digest_instant, &digest);
  digest_jobs(sim, &digest);
  digest_tasks(&sim->pending, &digest);
  digest_tasks(&sim->closing, &digest);
  rl__sim_digest_descriptors(sim, &digest);
  rl__sim_digest_wakeups(sim, &digest);
  if (sim->digest_fs)
    sim->digest_fs(sim, &digest);
  if (sim->digest_network)
    sim->digest_network(sim, &digest);
  return digest;
}
