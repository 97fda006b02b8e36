/* The life of a loop: set-up, uncaught exceptions, beforeExit, disposal. */
#include "loop/loop.h"

#include <string.h>

void rl__loop_init(rl_loop *loop, const rl_driver *driver, const rl_allocator *allocator,
                   const rl_profile *profile) {
  *loop = (rl_loop){.driver = driver, .allocator = *allocator, .profile = *profile};
  rl__list_init(&loop->unhandled_rejections);
  rl__list_init(&loop->late_handled_rejections);
  rl__list_init(&loop->immediates.queue);
  rl__list_init(&loop->immediates.batch);
  rl__list_init(&loop->watchers[RL_WATCH_IDLE]);
  rl__list_init(&loop->watchers[RL_WATCH_PREPARE]);
  rl__list_init(&loop->watchers_to_visit);
}

void rl_loop_set_hooks(rl_loop *loop, const rl_hooks *hooks) {
  loop->hooks = *hooks;
}

void *rl__alloc(rl_loop *loop, size_t size) {
  return memset(rl__resize(loop, NULL, size ? size : 1), 0, size);
}

void rl_report_uncaught(rl_loop *loop) {
  if (loop->stopped)
    return;
  if (loop->hooks.on_uncaught && loop->hooks.on_uncaught(loop->hooks.data)) {
    rl__force_check_phase(loop);
  } else {
    loop->stopped = true;
    loop->driver->wants_changed(loop);
  }
}

bool rl__before_exit(rl_loop *loop) {
  if (loop->stopped)
    return false;
  rl_status status =
      loop->hooks.on_before_exit ? loop->hooks.on_before_exit(loop->hooks.data) : RL_OK;
  rl__scope_end(loop, status);
  return !loop->stopped;
}

void rl__loop_discard(rl_loop *loop) {
  rl__tasks_discard(loop);
  rl__timers_discard(loop);
  rl__immediates_discard(loop);
}
