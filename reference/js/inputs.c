/* What a program can learn from outside the loop: the time, and random numbers. */
#include "js/engine.h"

#include <math.h>
#include <sys/time.h>

/* Each variation starts its clocks elsewhere, so that printing them shows as a dependence. */
#define SIMULATED_EPOCH_MS 1700000000000
#define EPOCH_SHIFT_MS 34567890123
#define SIMULATED_START_MS 30

/* QuickJS's Date calls gettimeofday, which the linker sends here (--wrap). */
static rl_js *simulated;

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker's names
int __real_gettimeofday(struct timeval *time, void *zone);
int __wrap_gettimeofday(struct timeval *time, void *zone);

int __wrap_gettimeofday(struct timeval *time, void *zone) {
  rl_js *js = simulated;
  if (!js)
    return __real_gettimeofday(time, zone);
  int64_t ms = SIMULATED_EPOCH_MS + rl_js_variation(js, "the clock") * EPOCH_SHIFT_MS +
               (int64_t)js->loop->driver->program_time(js->loop, true);
  *time = (struct timeval){.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000};
  return 0;
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)

rl_js *rl_js_simulated(void) {
  return simulated;
}

void rl_js_inputs_detach(void) {
  simulated = NULL;
}

int rl_js_variation(rl_js *js, const char *input) {
  return js->host.variation ? js->host.variation(js->host.data, input) : 0;
}

void rl_js_incomplete(rl_js *js, const char *reason) {
  if (js->host.incomplete)
    js->host.incomplete(js->host.data, reason);
}

double rl_js_performance_now(rl_js *js) {
  double now = js->loop->driver->program_time(js->loop, false);
  if (rl__is_simulated(js->loop))
    now += SIMULATED_START_MS + rl_js_variation(js, "the clock") * 1.25;
  return now;
}

/* No few samples can show that an output does not depend on chance. */
RL_JS_NATIVE(simulated_random) {
  rl_js *js = rl_js_of(ctx);
  rl_js_incomplete(js, "the program calls Math.random()");
  rl_digest_add(&js->loop->history, (uint64_t)rl_js_variation(js, "Math.random()"));
  return JS_NewFloat64(ctx, ldexp((double)(js->loop->history.low >> 11), -53));
}

void rl_js_inputs_init(rl_js *js, JSValueConst global) {
  if (!rl__is_simulated(js->loop))
    return;
  simulated = js;
  JSValue math = JS_GetPropertyStr(js->ctx, global, "Math");
  JS_SetPropertyStr(js->ctx, math, "random",
                    JS_NewCFunction(js->ctx, simulated_random, "random", 0));
  JS_FreeValue(js->ctx, math);
}
