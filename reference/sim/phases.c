/* The simulated uv_run, and Node's loop around it. */
#include "sim/sim.h"

/* Since libuv 1.44.2 the pending queue gets up to this many more passes after poll. */
#define EXTRA_PENDING_PASSES 8

bool rl__sim_is_alive(const rl_sim *sim) {
  const rl_loop *loop = &sim->loop;
  return !loop->stopped &&
         (rl__wants_alarm_ref(loop) || rl__wants_idle(loop) || rl__wants_prepare(loop) ||
          sim->references > 0 || !rl__list_empty(&sim->pool.jobs) ||
          !rl__list_empty(&sim->pending) || !rl__list_empty(&sim->closing));
}

void rl__sim_feed_pending(rl_sim *sim, rl_sim_task *task) {
  if (rl__list_empty(&task->link))
    rl__list_append(&sim->pending, &task->link);
}

void rl__sim_close_later(rl_sim *sim, rl_sim_task *task) {
  rl__list_remove(&task->link);
  rl__list_prepend(&sim->closing, &task->link);
}

static void announce(rl_sim *sim, const char *phase) {
  rl__trace(&sim->loop,
            (rl_event){.type = RL_EVENT_PHASE, .text = phase, .number = sim->iteration});
}

/* Tasks queued meanwhile wait for the next pass. */
static void run_tasks(rl_sim *sim, rl_link *queue) {
  rl_link batch, *link = NULL;
  rl__list_init(&batch);
  rl__list_move(queue, &batch);
  while ((link = rl__list_shift(&batch))) {
    rl_sim_task *task = RL_CONTAINER(link, rl_sim_task, link);
    task->run(sim, task);
  }
}

static rl_stage begin_timers(rl_sim *sim, bool opens_iteration) {
  sim->opening_pass = opens_iteration;
  sim->iteration += opens_iteration;
  announce(sim, "timers");
  return RL_STAGE_TIMERS;
}

static rl_stage enter_loop(rl_sim *sim) {
  return rl__sim_is_alive(sim) ? begin_timers(sim, true) : RL_STAGE_BEFORE_EXIT;
}

static rl_stage run_stage(rl_sim *sim) {
  rl_loop *loop = &sim->loop;
  switch (sim->stage) {
  case RL_STAGE_MAIN:
    rl__scope_end(loop, RL_OK);
    return enter_loop(sim);

  case RL_STAGE_TIMERS:
    if (rl__sim_timers_step(sim))
      return RL_STAGE_TIMERS;
    if (!sim->opening_pass && !rl__sim_is_alive(sim) && !rl__sim_v8_timer_adds_iteration(sim))
      return RL_STAGE_BEFORE_EXIT;
    sim->iteration += !sim->opening_pass;
    sim->opening_pass = false;
    return RL_STAGE_BEFORE_POLL;

  case RL_STAGE_BEFORE_POLL:
    announce(sim, "pending");
    run_tasks(sim, &sim->pending);
    announce(sim, "idle");
    rl__watchers_run(loop, RL_WATCH_IDLE);
    announce(sim, "prepare");
    rl__watchers_run(loop, RL_WATCH_PREPARE);
    announce(sim, "poll");
    return RL_STAGE_POLL;

  case RL_STAGE_POLL:
    return rl__sim_poll_step(sim) ? RL_STAGE_POLL : RL_STAGE_AFTER_POLL;

  case RL_STAGE_AFTER_POLL:
    for (int pass = 0; pass < EXTRA_PENDING_PASSES && !rl__list_empty(&sim->pending); pass++) {
      announce(sim, "pending");
      run_tasks(sim, &sim->pending);
    }
    announce(sim, "check");
    rl__check_phase(loop);
    announce(sim, "close");
    run_tasks(sim, &sim->closing);
    return loop->profile.timers_end_iteration ? begin_timers(sim, false) : enter_loop(sim);

  case RL_STAGE_BEFORE_EXIT:
    announce(sim, "before-exit");
    if (rl__before_exit(loop) && rl__sim_is_alive(sim))
      return enter_loop(sim);
    announce(sim, "exit");
    return RL_STAGE_EXIT;

  default:
    return RL_STAGE_EXIT;
  }
}

bool rl_sim_step(rl_sim *sim) {
  sim->stage = sim->loop.stopped ? RL_STAGE_EXIT : run_stage(sim);
  return sim->stage != RL_STAGE_EXIT;
}

bool rl_sim_at_branch(const rl_sim *sim) {
  const rl_loop *loop = &sim->loop;
  if (sim->stage == RL_STAGE_POLL)
    return rl__sim_poll_at_branch(sim);
  if (sim->stage != RL_STAGE_TIMERS)
    return false;
  const rl_timer_run *run = &loop->timer_run;
  if (!run->active)
    return sim->alarm.count > 0;
  if (!run->list)
    return loop->timer_queue.count > 0;
  if (rl__list_empty(&run->list->timers))
    return false;
  const rl_timer *head = RL_CONTAINER(run->list->timers.next, rl_timer, link);
  return rl__zone_least_gap(sim->zone, rl__after(head->start, head->duration), run->now) < 0;
}

/* Liveness is computed when it is needed, so there is nothing to keep in step. */
static void wants_changed(rl_loop *loop) {
  (void)loop;
}

static const rl_driver sim_driver = {
    .read_clock = rl__sim_read_clock,
    .earliest = rl__sim_earliest,
    .program_time = rl__sim_program_time,
    .alarm_reset = rl__sim_alarm_reset,
    .alarm_lower = rl__sim_alarm_lower,
    .wants_changed = wants_changed,
    .job_submit = rl__sim_job_submit,
    .job_run_now = rl__sim_job_run_now,
    .wakeup_open = rl__sim_wakeup_open,
    .wakeup_send = rl__sim_wakeup_send,
    .wakeup_set_ref = rl__sim_wakeup_set_ref,
    .wakeup_close = rl__sim_wakeup_close,
    .fs = &rl__sim_fs,
    .tcp = &rl__sim_tcp,
};

rl_sim *rl_sim_new(const rl_allocator *allocator, const rl_profile *profile, rl_zone *zone,
                   const rl_sim_host *host, uint32_t workers) {
  rl_sim *sim = allocator->resize(allocator->data, NULL, sizeof *sim);
  *sim = (rl_sim){.host = *host, .zone = zone, .pool.workers = workers};
  rl__loop_init(&sim->loop, &sim_driver, allocator, profile);
  sim->loop.tracer = zone->tracer;
  rl_link *lists[] = {&sim->pending,  &sim->closing, &sim->ready,
                      &sim->to_watch, &sim->batch,   &sim->pool.jobs};
  for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++)
    rl__list_init(lists[i]);
  rl__sim_wakeups_init(sim);
  return sim;
}
