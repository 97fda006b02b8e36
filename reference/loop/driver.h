/* The seam between Node's scheduling rules and what stands in for libuv and the kernel. */
#ifndef RL_LOOP_DRIVER_H
#define RL_LOOP_DRIVER_H

#include "refloop.h"

typedef enum {
  RL_READ_INSERT,      /* setTimeout, setInterval, refresh */
  RL_READ_INTERVAL,    /* just before an interval's callback */
  RL_READ_TIMERS_NOW,  /* on entering a timer run */
  RL_READ_TIMERS_PASS, /* libuv's own, before it looks at the alarm */
  RL_READ_WAKE,        /* a blocking poll timed out */
  RL_READ_PROGRAM,     /* Date.now() and its kin */
  RL_READ_BUSY_WAIT,
} rl_read_reason;

/* A handle that any callback can signal, and that then calls back in poll, as uv_async_t does. */
typedef struct rl_wakeup rl_wakeup;
typedef void (*rl_wakeup_callback)(void *data);

typedef struct {
  /* Reads the monotonic clock, in whole milliseconds. */
  rl_instant (*read_clock)(rl_loop *loop, rl_read_reason reason);
  /* The index of the first of the earliest instants. NULL on a real clock, whose instants are plain
   * numbers. */
  size_t (*earliest)(rl_loop *loop, const rl_instant *instants, size_t count);
  /* Milliseconds on the clock that programs read. `whole_ms` says that the caller rounds down. */
  double (*program_time)(rl_loop *loop, bool whole_ms);

  /* The alarm is the one native timer behind all timers. It goes off at the earliest expiry that it
   * was given since the last reset, but at least 1 ms after the clock read before the first. */
  void (*alarm_reset)(rl_loop *loop);
  void (*alarm_lower)(rl_loop *loop, rl_instant expiry);

  /* The answer of rl__wants_alarm_ref, rl__wants_idle or rl__wants_prepare may have changed. */
  void (*wants_changed)(rl_loop *loop);

  /* Must end in rl__job_finish, in a poll phase. */
  void (*job_submit)(rl_loop *loop, rl_job *job);
  void (*job_run_now)(rl_loop *loop, rl_job *job);

  /* A new wake-up is referenced. `on_closed` runs in the close phase, and the driver then frees the
   * handle. Neither callback gets a scope: see rl__scope_end. */
  rl_wakeup *(*wakeup_open)(rl_loop *loop, rl_wakeup_callback on_wake, void *data);
  void (*wakeup_send)(rl_loop *loop, rl_wakeup *wakeup);
  void (*wakeup_set_ref)(rl_loop *loop, rl_wakeup *wakeup, bool referenced);
  void (*wakeup_close)(rl_loop *loop, rl_wakeup *wakeup, rl_wakeup_callback on_closed);

  const struct rl_fs_driver *fs;
  const struct rl_tcp_driver *tcp;
} rl_driver;

#endif
