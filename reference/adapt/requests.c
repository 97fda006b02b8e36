/* What the program asks of its loop, passed on to the adapter. */
#include "adapt/adapt.h"

#include "loop/tcp.h"

#include <string.h>

const char *const rl_adapt_features[] = {
    [RL_ADAPT_TICK] = "tick",         [RL_ADAPT_TIMEOUT] = "timeout",
    [RL_ADAPT_INTERVAL] = "interval", [RL_ADAPT_IMMEDIATE] = "immediate",
    [RL_ADAPT_JOB] = "job",           [RL_ADAPT_REJECTION] = "rejection",
    [RL_ADAPT_REF] = "ref",           [RL_ADAPT_REFRESH] = "refresh",
};

/* The harness looks for these words. */
static _Noreturn void refuse(rl_loop *loop, const char *feature) {
  rl_js_fail(rl_adapt_of(loop)->js, RL_FAULT_REFUSAL, NULL, "the adapter does not support %s",
             feature);
}

static void require(rl_loop *loop, rl_adapt_kind feature) {
  if (!rl_adapt_of(loop)->supports[feature])
    refuse(loop, rl_adapt_features[feature]);
}

/* Waiting for the answer keeps the adapter's clock reads in step with a busy program. */
static void request(rl_loop *loop, const char *word, const rl_adapt_callback *callback,
                    const char *detail) {
  rl_adapter_channel *channel = &rl_adapt_of(loop)->channel;
  rl_adapter_send(channel, "%s %zu%s%s", word, callback->id, *detail ? " " : "", detail);
  if (strcmp(rl_adapter_receive(channel), "ok") != 0)
    rl_adapter_reject(channel, "the answer to \"%s\" must be \"ok\"", channel->sent);
}

static rl_adapt_callback *new_callback(rl_loop *loop, rl_adapt_kind kind) {
  rl_adapt *adapt = rl_adapt_of(loop);
  if (adapt->callback_count == adapt->callback_capacity) {
    adapt->callback_capacity = (2 * adapt->callback_capacity) + 64;
    adapt->callbacks =
        rl__resize(loop, adapt->callbacks, adapt->callback_capacity * sizeof(void *));
  }
  rl_adapt_callback *callback = rl__alloc(loop, sizeof *callback);
  adapt->callbacks[adapt->callback_count++] = callback;
  callback->id = adapt->callback_count;
  callback->kind = kind;
  return callback;
}

static rl_adapt_callback *schedule(rl_loop *loop, rl_adapt_kind kind, const char *detail) {
  require(loop, kind);
  rl_adapt_callback *callback = new_callback(loop, kind);
  request(loop, rl_adapt_features[kind], callback, detail);
  return callback;
}

static rl_adapt_callback *callback_of(const rl_link *subject) {
  return RL_CONTAINER(subject->next, rl_adapt_callback, link);
}

static void cancel(rl_loop *loop, const rl_link *subject) {
  callback_of(subject)->state = RL_ADAPT_CANCELLED;
  request(loop, "cancel", callback_of(subject), "");
}

static void set_ref(rl_loop *loop, const rl_link *subject, bool referenced) {
  require(loop, RL_ADAPT_REF);
  request(loop, referenced ? "ref" : "unref", callback_of(subject), "");
}

static int next_tick(rl_loop *loop, rl_callback function, void *data) {
  schedule(loop, RL_ADAPT_TICK, "")->tick = (rl_task){function, data};
  return 0;
}

/* The delay goes as the program gave it: rounding and clamping it are the adapter's business. */
static int start_timer(rl_loop *loop, rl_timer *timer, rl_timer_callback function, double delay_ms,
                       bool repeats) {
  JSContext *ctx = rl_adapt_of(loop)->js->ctx;
  const char *delay = JS_ToCString(ctx, JS_NewFloat64(ctx, delay_ms));
  rl_adapt_callback *callback =
      schedule(loop, repeats ? RL_ADAPT_INTERVAL : RL_ADAPT_TIMEOUT, delay);
  JS_FreeCString(ctx, delay);
  callback->timer = timer;
  *timer = (rl_timer){.link.next = &callback->link,
                      .callback = function,
                      .repeats = repeats,
                      .referenced = true,
                      .pending = true};
  return 0;
}

static int set_timeout(rl_loop *loop, rl_timer *timer, rl_timer_callback function, double ms) {
  return start_timer(loop, timer, function, ms, false);
}

static int set_interval(rl_loop *loop, rl_timer *timer, rl_timer_callback function, double ms) {
  return start_timer(loop, timer, function, ms, true);
}

static void timer_clear(rl_loop *loop, rl_timer *timer) {
  bool is_running = rl_adapt_of(loop)->running == callback_of(&timer->link);
  if (timer->cleared || !(timer->pending || is_running))
    return;
  timer->pending = false;
  timer->cleared = true;
  cancel(loop, &timer->link);
}

static void timer_refresh(rl_loop *loop, rl_timer *timer) {
  require(loop, RL_ADAPT_REFRESH);
  if (timer->cleared)
    return;
  timer->pending = true;
  callback_of(&timer->link)->state = RL_ADAPT_WAITING;
  request(loop, "refresh", callback_of(&timer->link), "");
}

static void timer_set_ref(rl_loop *loop, rl_timer *timer, bool referenced) {
  if (timer->referenced != referenced && !timer->cleared)
    set_ref(loop, &timer->link, referenced);
  timer->referenced = referenced;
}

static int set_immediate(rl_loop *loop, rl_immediate *immediate, rl_immediate_callback function) {
  rl_adapt_callback *callback = schedule(loop, RL_ADAPT_IMMEDIATE, "");
  callback->immediate = immediate;
  *immediate = (rl_immediate){
      .link.next = &callback->link, .callback = function, .referenced = true, .pending = true};
  return 0;
}

static void immediate_clear(rl_loop *loop, rl_immediate *immediate) {
  immediate->pending = immediate->referenced = false;
  cancel(loop, &immediate->link);
}

static void immediate_set_ref(rl_loop *loop, rl_immediate *immediate, bool referenced) {
  if (!immediate->pending || immediate->referenced == referenced)
    return;
  immediate->referenced = referenced;
  set_ref(loop, &immediate->link, referenced);
}

/* A rejection is never released, since Node reports some that have been handled meanwhile. */
static void rejection_add(rl_loop *loop, rl_rejection *rejection) {
  rl_adapt_callback *callback = schedule(loop, RL_ADAPT_REJECTION, "");
  callback->rejection = rejection;
  rejection->link.next = &callback->link;
}

static void rejection_handle(rl_loop *loop, rl_rejection *rejection) {
  rl_adapt_callback *callback = callback_of(&rejection->link);
  if (callback->state == RL_ADAPT_WAITING) {
    cancel(loop, &rejection->link);
    return;
  }
  callback->kind = RL_ADAPT_LATE_HANDLER;
  callback->state = RL_ADAPT_WAITING;
  request(loop, "handled", callback, "");
}

/* The work is done at once, as a quick pool would do it. Doing it at delivery could show it what an
 * earlier callback of the same batch wrote, which Node cannot. */
static void job_submit(rl_loop *loop, rl_job *job) {
  static const char *const classes[] = {
      [RL_JOB_QUICK] = "quick", [RL_JOB_COMPUTE] = "compute", [RL_JOB_LOOKUP] = "lookup"};
  require(loop, RL_ADAPT_JOB);
  loop->driver->job_run_now(loop, job);
  schedule(loop, RL_ADAPT_JOB, classes[job->job_class])->job = job;
}

static rl_wakeup *refuse_port(rl_loop *loop, rl_wakeup_callback on_wake, void *data) {
  (void)on_wake, (void)data;
  refuse(loop, "ports");
}

static rl_socket *refuse_socket(rl_loop *loop) {
  refuse(loop, "sockets");
}

/* The listeners hear of the exception only when the adapter runs its id. */
static bool keep_exception(void *data) {
  rl_js *js = data;
  rl_adapt_callback *callback = new_callback(js->loop, RL_ADAPT_EXCEPTION);
  callback->exception = JS_DupValue(js->ctx, js->slots[RL_JS_THROWN]);
  callback->thrown_by_promise = js->thrown_by_promise;
  js->thrown_by_promise = false;
  rl_adapt_of(js->loop)->thrown = callback;
  return true;
}

void rl_adapt_attach(rl_adapt *adapt, rl_js *js) {
  static const rl_js_scheduler scheduler = {
      .next_tick = next_tick,
      .set_timeout = set_timeout,
      .set_interval = set_interval,
      .timer_clear = timer_clear,
      .timer_refresh = timer_refresh,
      .timer_set_ref = timer_set_ref,
      .set_immediate = set_immediate,
      .immediate_clear = immediate_clear,
      .immediate_set_ref = immediate_set_ref,
      .rejection_add = rejection_add,
      .rejection_handle = rejection_handle,
  };
  static const struct rl_tcp_driver no_sockets = {.open = refuse_socket};
  rl_loop *loop = js->loop;
  adapt->js = js;
  adapt->driver = *loop->driver;
  adapt->driver.job_submit = job_submit;
  adapt->driver.wakeup_open = refuse_port;
  adapt->driver.tcp = &no_sockets;
  loop->driver = &adapt->driver;
  js->scheduler = &scheduler;
  /* With no tick and no microtask in sight, the engine's loop has nothing to drain. */
  loop->hooks.has_microtasks = NULL;
  loop->hooks.on_uncaught = keep_exception;
}
