/* The thread pool. Nothing is decided until it can be seen: the batch is chosen one delivery at a
 * time, and a job's work is done at its delivery, unless it must race with other work before. */
#include "sim/sim.h"

/* libuv's own cap on the number of workers. */
#define MAX_RUNNING 1024

typedef bool (*job_test)(const rl_job *job);

static rl_job *job_at(const rl_link *link) {
  return RL_CONTAINER(link, rl_job, link);
}

/* The jobs that hold a worker, once those that `skip` accepts have left theirs. A lookup that
 * queued behind another is fetched through the back of the queue, so later jobs may get its worker,
 * even once the other has finished. */
static size_t list_running(const rl_sim *sim, job_test skip, rl_job **running) {
  size_t count = 0;
  uint32_t busy = 0, lookups = 0, workers = sim->pool.workers;
  RL_EACH (link, &sim->pool.jobs) {
    rl_job *job = job_at(link);
    if (busy == workers || count == MAX_RUNNING)
      break;
    bool is_lookup = job->job_class == RL_JOB_LOOKUP;
    if ((skip && skip(job)) || (is_lookup && ++lookups > (workers + 1) / 2))
      continue;
    running[count++] = job;
    busy += !job->behind_lookup;
  }
  return count;
}

static bool is_performed(const rl_job *job) {
  return job->performed;
}

static bool conflict(const rl_job *a, const rl_job *b) {
  return a != b && a->conflicts && a->conflicts == b->conflicts && !b->performed &&
         a->conflicts(a, b);
}

/* The running jobs whose work could come before that of `job` and make a difference. One that does
 * not conflict still counts if a job that does is waiting for its worker. */
static size_t list_rivals(const rl_sim *sim, const rl_job *job, uint32_t last_trip,
                          rl_job **rivals) {
  size_t running = list_running(sim, is_performed, rivals), count = 0, conflicts = 0;
  RL_EACH (link, &sim->pool.jobs)
    conflicts += job_at(link)->trip < last_trip && conflict(job, job_at(link));
  for (size_t i = 0; i < running; i++)
    conflicts -= rivals[i]->trip < last_trip && conflict(job, rivals[i]);
  for (size_t i = 0; i < running; i++)
    if (rivals[i] != job && !rivals[i]->in_progress && rivals[i]->trip < last_trip &&
        (conflicts > 0 || conflict(job, rivals[i])))
      rivals[count++] = rivals[i];
  return count;
}

/* Does one piece of the work of `job`, after that of any rivals that the search puts first. */
static void perform(rl_sim *sim, rl_job *job, uint32_t last_trip, bool synchronous) {
  rl_job *rivals[MAX_RUNNING];
  job->in_progress = true;
  for (;;) {
    size_t count = job->conflicts ? list_rivals(sim, job, last_trip, rivals) : 0;
    size_t choice = rl__sim_choose(sim, count + 1);
    if (choice == 0)
      break;
    perform(sim, rivals[choice - 1], last_trip, false);
  }
  job->in_progress = job->more_work = false;
  if (!synchronous)
    rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_PERFORM, .id = job->trip});
  if (job->work)
    job->work(job);
  job->performed = !job->more_work;
}

void rl__sim_job_run_now(rl_loop *loop, rl_job *job) {
  rl_sim *sim = rl__sim_of(loop);
  do
    perform(sim, job, UINT32_MAX, true);
  while (!job->performed);
  /* What had not been done by now cannot have been in a batch that was detached before. */
  RL_EACH (link, &sim->pool.jobs)
    if (conflict(job, job_at(link)))
      job_at(link)->in_reach = false;
}

static bool has_lookup(const rl_sim *sim) {
  RL_EACH (link, &sim->pool.jobs)
    if (job_at(link)->job_class == RL_JOB_LOOKUP)
      return true;
  return false;
}

void rl__sim_job_submit(rl_loop *loop, rl_job *job) {
  rl_sim *sim = rl__sim_of(loop);
  job->trip = sim->pool.trips++;
  job->submitted_ms = rl__sim_least_now(sim);
  job->performed = job->in_reach = false;
  job->behind_lookup = job->job_class == RL_JOB_LOOKUP && has_lookup(sim);
  rl__list_append(&sim->pool.jobs, &job->link);
  rl__trace(loop, (rl_event){.type = RL_EVENT_SUBMIT,
                             .id = job->trip,
                             .other = job->id,
                             .text = job->name ? job->name : "work"});
}

void rl__sim_pool_detach(rl_sim *sim) {
  sim->pool.trips_at_detach = sim->pool.trips;
  RL_EACH (link, &sim->pool.jobs)
    job_at(link)->in_reach = true;
}

static size_t list_deliverable(const rl_sim *sim, rl_job **jobs) {
  size_t running = list_running(sim, NULL, jobs), count = 0;
  for (size_t i = 0; i < running; i++)
    if (jobs[i]->in_reach)
      jobs[count++] = jobs[i];
  return count;
}

size_t rl__sim_pool_choices(const rl_sim *sim) {
  rl_job *jobs[MAX_RUNNING];
  return list_deliverable(sim, jobs);
}

bool rl__sim_pool_deliver(rl_sim *sim, bool must) {
  rl_job *jobs[MAX_RUNNING];
  size_t count = list_deliverable(sim, jobs);
  size_t choice = rl__sim_choose(sim, must ? count : count + 1);
  if (choice >= count) {
    RL_EACH (link, &sim->pool.jobs)
      job_at(link)->in_reach = false;
    return false;
  }
  rl_job *job = jobs[choice];
  while (!job->performed)
    perform(sim, job, sim->pool.trips_at_detach, false);
  rl__list_remove(&job->link);
  rl__trace(&sim->loop, (rl_event){.type = RL_EVENT_COMPLETE, .id = job->trip});
  /* The callback learns the result, and a job's trips before the last are silent. */
  uint64_t entries = sim->loop.entries;
  rl_digest result = job->digest;
  rl__job_finish(&sim->loop, job);
  if (sim->loop.entries != entries)
    rl_digest_add_bytes(&sim->loop.history, &result, sizeof result);
  return true;
}

void rl__sim_pool_note_missed_poll(rl_sim *sim) {
  rl_job *running[MAX_RUNNING];
  size_t count = list_running(sim, NULL, running);
  for (size_t i = 0; i < count; i++) {
    /* A quick job that waits behind long ones is not late, nor once it has a worker. */
    if (running[i]->job_class != RL_JOB_QUICK) {
      RL_EACH (link, &sim->pool.jobs)
        job_at(link)->submitted_ms = rl__sim_least_now(sim);
    }
  }
  for (size_t i = 0; i < count; i++)
    if (running[i]->trip < sim->pool.trips_at_poll)
      rl__sim_note_lateness(sim, rl__sim_least_now(sim) - running[i]->submitted_ms);
}
