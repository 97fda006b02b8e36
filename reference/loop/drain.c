/* Ticks, microtasks, and the drain that ends each entry into the program. */
#include "loop/loop.h"

#include <errno.h>
#include <string.h>

static int push(rl_loop *loop, rl_task_queue *queue, rl_callback callback, void *data) {
  if (!callback)
    return -EINVAL;
  if (queue->count == queue->capacity) {
    size_t old_capacity = queue->capacity;
    queue->capacity = old_capacity ? old_capacity * 2 : 16;
    queue->tasks = rl__resize(loop, queue->tasks, queue->capacity * sizeof(rl_task));
    memcpy(queue->tasks + old_capacity, queue->tasks, queue->head * sizeof(rl_task));
  }
  queue->tasks[(queue->head + queue->count++) & (queue->capacity - 1)] = (rl_task){callback, data};
  return 0;
}

static rl_task shift(rl_task_queue *queue) {
  rl_task task = queue->tasks[queue->head];
  queue->head = (queue->head + 1) & (queue->capacity - 1);
  queue->count--;
  return task;
}

int rl_next_tick(rl_loop *loop, rl_callback callback, void *data) {
  return push(loop, &loop->ticks, callback, data);
}

int rl_queue_microtask(rl_loop *loop, rl_callback callback, void *data) {
  return push(loop, &loop->microtasks, callback, data);
}

static bool has_microtasks(const rl_loop *loop) {
  return loop->microtasks.count > 0 ||
         (loop->hooks.has_microtasks && loop->hooks.has_microtasks(loop->hooks.data));
}

static void run_microtasks(rl_loop *loop) {
  while (!loop->stopped && has_microtasks(loop)) {
    if (loop->microtasks.count == 0) {
      loop->hooks.run_microtasks(loop->hooks.data);
      continue;
    }
    rl_task task = shift(&loop->microtasks);
    /* Unlike a tick, a microtask that throws does not end the drain. */
    if (task.callback(loop, task.data) == RL_THREW)
      rl_report_uncaught(loop);
  }
}

bool rl__has_leftovers(const rl_loop *loop) {
  return loop->ticks.count > 0 || has_microtasks(loop) || rl__rejections_waiting(loop);
}

rl_status rl__drain(rl_loop *loop) {
  while (!loop->stopped && rl__has_leftovers(loop)) {
    while (loop->ticks.count > 0) {
      rl_task task = shift(&loop->ticks);
      if (task.callback(loop, task.data) == RL_THREW)
        return RL_THREW;
    }
    run_microtasks(loop);
    if (!loop->stopped && loop->ticks.count == 0 && rl__rejections_report(loop) == RL_THREW)
      return RL_THREW;
  }
  return loop->stopped ? RL_THREW : RL_OK;
}

void rl__scope_end(rl_loop *loop, rl_status status) {
  if (status == RL_THREW || rl__drain(loop) == RL_THREW)
    rl_report_uncaught(loop);
}

void rl__tasks_discard(rl_loop *loop) {
  while (loop->ticks.count > 0 && loop->hooks.on_discard)
    loop->hooks.on_discard(loop->hooks.data, RL_PENDING_TICK, shift(&loop->ticks).data);
  rl__free(loop, loop->ticks.tasks);
  rl__free(loop, loop->microtasks.tasks);
  loop->ticks = loop->microtasks = (rl_task_queue){0};
}
