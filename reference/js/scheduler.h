/* Where the bindings send what a program schedules: to the engine's own loop, whose functions in
 * refloop.h have these names and contracts, or to an adapter. */
#ifndef RL_JS_SCHEDULER_H
#define RL_JS_SCHEDULER_H

#include "refloop.h"

typedef struct {
  int (*next_tick)(rl_loop *loop, rl_callback callback, void *data);
  int (*set_timeout)(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms);
  int (*set_interval)(rl_loop *loop, rl_timer *timer, rl_timer_callback callback, double delay_ms);
  void (*timer_clear)(rl_loop *loop, rl_timer *timer);
  void (*timer_refresh)(rl_loop *loop, rl_timer *timer);
  void (*timer_set_ref)(rl_loop *loop, rl_timer *timer, bool referenced);
  int (*set_immediate)(rl_loop *loop, rl_immediate *immediate, rl_immediate_callback callback);
  void (*immediate_clear)(rl_loop *loop, rl_immediate *immediate);
  void (*immediate_set_ref)(rl_loop *loop, rl_immediate *immediate, bool referenced);
  void (*rejection_add)(rl_loop *loop, rl_rejection *rejection);
  void (*rejection_handle)(rl_loop *loop, rl_rejection *rejection);
} rl_js_scheduler;

#endif
