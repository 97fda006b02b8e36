/* The driver with real time and real I/O, on libuv. */
#ifndef RL_UV_DRIVER_H
#define RL_UV_DRIVER_H

#include "loop/loop.h"

#include <uv.h>

typedef struct {
  rl_loop loop;
  uv_loop_t uv;
  uv_timer_t alarm;
  uv_idle_t idle;
  uv_prepare_t prepare;
  uv_check_t check;
  int64_t alarm_expiry;
  uint64_t started_ns;
} rl_uv;

static inline rl_uv *rl__uv_of(rl_loop *loop) {
  return RL_CONTAINER(loop, rl_uv, loop);
}

static inline rl_loop *rl__loop_of_uv(uv_loop_t *uv) {
  return &RL_CONTAINER(uv, rl_uv, uv)->loop;
}

/* Every handle but the four above must have its `data` point to the block from rl__alloc that holds
 * it: rl_loop_free closes the handles still open, and frees that block. */

extern const struct rl_fs_driver rl__uv_fs;
extern const struct rl_tcp_driver rl__uv_tcp;

#endif
