/* Runs a program on a loop in another process, the adapter: see docs/adapters.md.
 *
 * The engine's own loop is never run. It lends its memory, its clock and its file calls, while all
 * that it would have queued goes to the adapter as a request. */
#ifndef RL_ADAPT_ADAPT_H
#define RL_ADAPT_ADAPT_H

#include "adapt/channel.h"
#include "js/engine.h"

#define RL_PROTOCOL_VERSION "1"

/* What a greeting may declare. The first six are also kinds of callback. */
typedef enum {
  RL_ADAPT_TICK,
  RL_ADAPT_TIMEOUT,
  RL_ADAPT_INTERVAL,
  RL_ADAPT_IMMEDIATE,
  RL_ADAPT_JOB,
  RL_ADAPT_REJECTION,
  RL_ADAPT_REF,
  RL_ADAPT_REFRESH,
  RL_ADAPT_FEATURE_COUNT,
  /* Kinds of callback that come with no declaration of their own. */
  RL_ADAPT_LATE_HANDLER,
  RL_ADAPT_EXCEPTION,
} rl_adapt_kind;

extern const char *const rl_adapt_features[RL_ADAPT_FEATURE_COUNT];

/* What an id stands for. It outlives its subject, so that a late `run` can be told from a wild one.
 */
typedef struct {
  rl_link link; /* the subject's own link, which no queue needs here, points to this */
  size_t id;
  rl_adapt_kind kind;
  enum { RL_ADAPT_WAITING, RL_ADAPT_RAN, RL_ADAPT_CANCELLED } state;
  union {
    rl_task tick;
    rl_timer *timer;
    rl_immediate *immediate;
    rl_job *job;
    rl_rejection *rejection;
    JSValue exception;
  };
  bool thrown_by_promise;
} rl_adapt_callback;

typedef struct {
  rl_adapter_channel channel;
  bool supports[RL_ADAPT_FEATURE_COUNT];
  rl_js *js;
  rl_driver driver;
  rl_adapt_callback **callbacks; /* by id, from 1 */
  size_t callback_count, callback_capacity;
  rl_adapt_callback *running, *thrown; /* in the present command, or NULL */
  bool started, exited;
} rl_adapt;

static inline rl_adapt *rl_adapt_of(rl_loop *loop) {
  return RL_CONTAINER(loop->driver, rl_adapt, driver);
}

/* requests.c: from now on the adapter hears of all that `js` schedules or throws. */
void rl_adapt_attach(rl_adapt *adapt, rl_js *js);

/* commands.c: obeys the adapter from its greeting to its `end`, and returns the exit code. */
int rl_adapt_serve(rl_adapt *adapt, const char *file);

#endif
