/* Timeouts and intervals: per-duration lists, and the run that empties them. */
#include "loop/loop.h"

#include <errno.h>

static void count_reference(rl_loop *loop, bool add) {
  loop->timer_references += add ? 1 : (size_t)-1;
  if (loop->timer_references == (add ? 1 : 0))
    loop->driver->wants_changed(loop);
}

static void set_pending(rl_loop *loop, rl_timer *timer, bool pending) {
  if (timer->pending != pending && timer->referenced)
    count_reference(loop, pending);
  timer->pending = pending;
}

/* A list that exists keeps its key, even if it is empty or its head has changed. */
static void insert(rl_loop *loop, rl_timer *timer, rl_instant start) {
  timer->start = start;
  rl_timer_list *list = rl__queue_find(&loop->timer_queue, timer->duration);
  if (!list) {
    list = rl__queue_add(loop, timer->duration, rl__after(start, timer->duration));
    loop->driver->alarm_lower(loop, list->expiry);
  }
  rl__list_remove(&timer->link);
  rl__list_append(&list->timers, &timer->link);
  set_pending(loop, timer, true);
}

static int start(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms,
                 bool repeats) {
  if (!timer || !callback)
    return -EINVAL;
  bool in_range = delay_ms >= 1 && delay_ms <= RL_MAX_DELAY_MS;
  *timer = (rl_timer){.callback = callback,
                      .duration = in_range ? (uint32_t)delay_ms : 1,
                      .repeats = repeats,
                      .referenced = true};
  rl__list_init(&timer->link);
  /* The memory of the timeout that is firing may be reused by its callback. */
  if (loop->timer_run.timer == timer)
    loop->timer_run.timer = NULL;
  rl_timer_refresh(loop, timer);
  return 0;
}

int rl_set_timeout(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms) {
  return start(loop, timer, callback, delay_ms, false);
}

int rl_set_interval(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms) {
  return start(loop, timer, callback, delay_ms, true);
}

void rl_timer_refresh(rl_loop *loop, rl_timer *timer) {
  if (!timer->cleared)
    insert(loop, timer, loop->driver->read_clock(loop, RL_READ_INSERT));
}

void rl_timer_clear(rl_loop *loop, rl_timer *timer) {
  rl_timer_run *run = &loop->timer_run;
  if (run->timer == timer)
    run->timer = NULL;
  else if (!timer->pending)
    return;
  rl__list_remove(&timer->link);
  set_pending(loop, timer, false);
  timer->cleared = true;

  /* An unreferenced timer leaves its empty list behind, stale key and all. */
  rl_timer_list *list = rl__queue_find(&loop->timer_queue, timer->duration);
  if (timer->referenced && list && rl__list_empty(&list->timers)) {
    rl__queue_remove(loop, list);
    if (list != run->list)
      rl__free(loop, list);
  }
}

void rl_timer_set_ref(rl_loop *loop, rl_timer *timer, bool referenced) {
  if (timer->referenced != referenced && timer->pending)
    count_reference(loop, referenced);
  timer->referenced = referenced;
}

bool rl_timer_has_ref(const rl_timer *timer) {
  return timer->referenced;
}

bool rl_timer_is_pending(const rl_timer *timer) {
  return timer->pending;
}

void rl__timers_begin(rl_loop *loop) {
  rl_instant now = loop->driver->read_clock(loop, RL_READ_TIMERS_NOW);
  loop->timer_run = (rl_timer_run){.active = true, .now = now};
  loop->driver->alarm_reset(loop);
}

static void leave_list(rl_loop *loop) {
  rl_timer_run *run = &loop->timer_run;
  if (run->list && !run->list->queued)
    rl__free(loop, run->list);
  run->list = NULL;
  run->ran_a_timer = false;
}

/* The run starts over with the same `now`, having forgotten that anything ran. So no drain comes
 * before its next timer, unless that belongs to another list. */
static void restart_after_throw(rl_loop *loop) {
  loop->timer_run.timer = NULL;
  loop->timer_run.ran_a_list = false;
  leave_list(loop);
  rl_report_uncaught(loop);
  loop->driver->alarm_reset(loop);
}

static rl_status drain_unless_first(rl_loop *loop, bool *ran_one) {
  if (*ran_one)
    return rl__drain(loop);
  *ran_one = true;
  return RL_OK;
}

static rl_status fire(rl_loop *loop, rl_timer *timer) {
  rl_timer_run *run = &loop->timer_run;
  run->timer = timer;
  if (drain_unless_first(loop, &run->ran_a_timer) == RL_THREW)
    return RL_THREW;
  /* The drain may have cleared the timer. If it refreshed it, the refresh is lost. */
  if (!run->timer)
    return RL_OK;
  rl__list_remove(&timer->link);

  bool repeats = timer->repeats;
  if (repeats)
    run->interval_start = loop->driver->read_clock(loop, RL_READ_INTERVAL);
  else
    set_pending(loop, timer, false);
  rl_status status = timer->callback(loop, timer);
  if (repeats && run->timer)
    insert(loop, timer, run->interval_start);
  run->timer = NULL;
  run->interval_start = (rl_instant){0};
  return status;
}

static rl_status visit_head(rl_loop *loop, rl_timer_list *list) {
  if (rl__list_empty(&list->timers)) {
    if (list->queued)
      rl__queue_remove(loop, list);
    leave_list(loop);
    return RL_OK;
  }
  rl_timer *head = RL_CONTAINER(list->timers.next, rl_timer, link);
  rl_instant deadline = rl__after(head->start, list->duration);
  if (rl__not_after(loop, deadline, loop->timer_run.now))
    return fire(loop, head);
  rl__queue_rekey(loop, list, deadline);
  leave_list(loop);
  return RL_OK;
}

/* The alarm is re-armed first; only then comes the drain that follows the last timer. */
static void finish_run(rl_loop *loop) {
  uint32_t contenders = rl__queue_contenders(loop);
  if (contenders > 0)
    loop->driver->alarm_reset(loop);
  for (uint32_t i = 0; i < contenders; i++)
    loop->driver->alarm_lower(loop, loop->timer_queue.lists[i]->expiry);
  loop->timer_run = (rl_timer_run){0};
  rl__scope_end(loop, RL_OK);
}

bool rl__timers_step(rl_loop *loop) {
  rl_timer_run *run = &loop->timer_run;
  if (loop->stopped)
    return false;
  rl_status status = RL_OK;
  if (run->list) {
    status = visit_head(loop, run->list);
  } else if ((run->list = rl__queue_first_due(loop, run->now))) {
    status = drain_unless_first(loop, &run->ran_a_list);
  } else {
    finish_run(loop);
    return false;
  }
  if (status == RL_THREW)
    restart_after_throw(loop);
  return true;
}

void rl__timers_discard(rl_loop *loop) {
  rl_timer_queue *queue = &loop->timer_queue;
  for (uint32_t i = 0; i < queue->count; i++) {
    rl_link *link = NULL;
    while (loop->hooks.on_discard && (link = rl__list_shift(&queue->lists[i]->timers)))
      loop->hooks.on_discard(loop->hooks.data, RL_PENDING_TIMER,
                             RL_CONTAINER(link, rl_timer, link));
    rl__free(loop, queue->lists[i]);
  }
  rl__free(loop, (void *)queue->lists);
  rl__free(loop, (void *)queue->buckets);
  *queue = (rl_timer_queue){0};
}
