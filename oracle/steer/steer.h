/* The steering library: preloaded into an unmodified Node, it brings out rare callback orders.
 *
 * It has two powers, both of which a real machine has too: it lets time pass (clock.c) and it
 * holds pool threads back (pool.c). It never drops or reorders an event. A script can also imitate
 * one of V8's own wake-ups (stray.c). The hooks (hooks_*.c) tell a policy (seeded.c, scripted.c)
 * when it may act.
 *
 * Everything here belongs to Node's main thread unless it says otherwise. */
#ifndef STEER_H
#define STEER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define STEER_US INT64_C(1000)
#define STEER_MS INT64_C(1000000)
#define STEER_COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum steer_read {
  STEER_READ_NODE, /* Node's uv_update_time: a timer is inserted, or timers are about to run */
  STEER_READ_PASS, /* libuv, before it looks for due timers */
  STEER_READ_WAKE, /* libuv, on return from epoll */
  STEER_READ_WALL, /* Date.now() */
};

struct steer_policy {
  void (*before_read)(enum steer_read read);
  /* The main thread is about to do something that a pool thread could race with. */
  void (*race)(void);
  void (*before_poll)(void);
  /* Poll would block with jobs held. With no timeout (-1), this must finish one. */
  void (*while_blocked)(int timeout_ms);
};

/* plan.c */

/* NULL on every thread but the main one, and when there is no plan. */
extern _Thread_local const struct steer_policy *steer __attribute__((tls_model("initial-exec")));
_Noreturn void steer_fail(const char *what, const char *detail);
/* The definition that a hook hides. Any thread. */
void *steer_next_symbol(const char *name);
#define STEER_REAL(name)                                                                           \
  static __typeof__(name) *_Atomic real;                                                           \
  if (real == NULL)                                                                                \
  real = (__typeof__(name) *)steer_next_symbol(#name)
#define STEER_HOOK __attribute__((visibility("default")))

/* dice.c */

struct steer_dice {
  uint64_t state;
};
/* Each stream of a seed is independent, so that an extra draw in one does not shift the others. */
struct steer_dice steer_dice_new(uint64_t seed, unsigned stream);
int64_t steer_below(struct steer_dice *dice, int64_t bound);
bool steer_chance(struct steer_dice *dice, int percent);

/* clock.c */

/* The wall clock reaches each whole millisecond `wall_lead_ns` before the loop clock does. */
void steer_clock_start(int64_t wall_lead_ns);
int64_t steer_clock_now(void);
void steer_clock_pause(int64_t ns);
void steer_clock_pause_until(int64_t ns);
int64_t steer_clock_read_loop(enum steer_read read);
int64_t steer_clock_read_precise(void);
int64_t steer_clock_read_wall(void);

/* pool.c. Jobs are numbered from 0 in order of submission. */

struct uv__work;
/* Takes charge of a job that is queued, but that no pool thread can have seen yet. */
void steer_pool_adopt(struct uv__work *work, bool is_lookup);
/* Pool thread: libuv has just released a mutex. */
void steer_pool_mutex_released(void);
long steer_pool_submitted(void);
/* How many jobs occupy a thread, and the number of the one at `index`, oldest first. */
long steer_pool_held(void);
long steer_pool_held_job(long index);
/* Lets a held job do its work, such as a system call, and waits for that. */
void steer_pool_work(long number);
/* Lets a job reach the loop's list of finished jobs, and waits for that. If the job has no thread
 * yet, older jobs finish first. */
void steer_pool_finish(long number);
/* Lets go of every job, for good. */
void steer_pool_release(void);

/* hooks_libc.c */

/* Whether a job that finished now would still be delivered by the poll in progress. */
bool steer_poll_is_collecting(void);

/* hooks_uv.c */

/* NULL until Node has set up its loop, and always if libuv is linked in. */
struct uv_loop_s *steer_main_loop(void);
bool steer_node_is_reading_clock(void);

/* stray.c */

void steer_stray_signal(void);
void steer_stray_task(void);

/* seeded.c, scripted.c */

const struct steer_policy *steer_seeded(uint64_t seed);
const struct steer_policy *steer_scripted(uint64_t seed, const char *script);

#endif
