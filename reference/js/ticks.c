/* process.nextTick and the microtask queue, which is QuickJS's own. */
#include "js/call.h"

/* The usual tick has no arguments and needs no id, so the queue holds just its function. Anything
 * else is an rl_js_call, marked by the pointer's lowest bit. */
static bool is_call(const void *tick) {
  return (uintptr_t)tick & 1;
}

static rl_js_call *call_of(void *tick) {
  return (rl_js_call *)(void *)((char *)tick - 1);
}

void rl_js_discard_tick(rl_js *js, void *tick) {
  if (is_call(tick)) {
    rl_js_call_release(js->runtime, call_of(tick));
    rl__free(js->loop, call_of(tick));
  } else {
    JS_FreeValue(js->ctx, rl_js_object(tick));
  }
}

static rl_status run_tick(rl_loop *loop, void *tick) {
  rl_js *js = loop->hooks.data;
  rl_status status = is_call(tick)
                         ? rl_js_call_run(js, call_of(tick), "tick", JS_UNDEFINED)
                         : rl_js_enter(js, 0, "tick", rl_js_object(tick), JS_UNDEFINED, 0, NULL);
  rl_js_discard_tick(js, tick);
  return status;
}

JSValue rl_js_next_tick(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self;
  rl_js *js = rl_js_of(ctx);
  if (!JS_IsFunction(ctx, argv[0]))
    return rl_js_throw_not_function(ctx, argv[0]);
  if (js->exiting)
    return JS_UNDEFINED;
  void *tick = NULL;
  if (argc == 1 && !rl__is_simulated(js->loop)) {
    tick = JS_VALUE_GET_PTR(JS_DupValue(ctx, argv[0]));
  } else {
    uint32_t id = rl_js_note_schedule(js, "tick", -1);
    tick = (char *)rl_js_call_new(js, sizeof(rl_js_call), id, argv[0], argc - 1, argv + 1) + 1;
  }
  js->scheduler->next_tick(js->loop, run_tick, tick);
  return JS_UNDEFINED;
}

static JSValue run_queued_microtask(JSContext *ctx, int argc, JSValueConst *argv) {
  (void)argc;
  rl__trace(rl_js_loop(ctx),
            (rl_event){.type = RL_EVENT_IDENTIFY, .id = (uint32_t)JS_VALUE_GET_INT(argv[1])});
  return JS_Call(ctx, argv[0], JS_UNDEFINED, 0, NULL);
}

JSValue rl_js_queue_microtask(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self, (void)argc;
  if (!JS_IsFunction(ctx, argv[0]))
    return rl_js_throw_not_function(ctx, argv[0]);
  uint32_t id = rl_js_note_schedule(rl_js_of(ctx), "microtask", -1);
  JS_EnqueueJob(ctx, run_queued_microtask, 2, (JSValue[]){argv[0], JS_NewInt32(ctx, (int32_t)id)});
  return JS_UNDEFINED;
}

static JSValue take_hop(JSContext *ctx, int argc, JSValueConst *argv) {
  (void)argc;
  return rl_js_after_hops(ctx, JS_VALUE_GET_INT(argv[0]), argv[1], argv[2]);
}

JSValue rl_js_after_hops(JSContext *ctx, int hops, JSValueConst function, JSValueConst value) {
  if (hops <= 0)
    return JS_Call(ctx, function, JS_UNDEFINED, JS_IsUndefined(value) ? 0 : 1, &value);
  JS_EnqueueJob(ctx, take_hop, 3, (JSValue[]){JS_NewInt32(ctx, hops - 1), function, value});
  return JS_UNDEFINED;
}

bool rl_js_has_microtasks(void *data) {
  return JS_IsJobPending(((rl_js *)data)->runtime);
}

void rl_js_run_microtask(rl_js *js) {
  rl_js_note_entry(js, 0, "microtask");
  JSContext *ctx = NULL;
  if (JS_ExecutePendingJob(js->runtime, &ctx) < 0 && rl_js_settle(js, JS_EXCEPTION) == RL_THREW)
    rl_report_uncaught(js->loop);
}

/* Unlike a tick, a microtask that throws does not end the drain. */
void rl_js_run_microtasks(void *data) {
  while (rl_js_has_microtasks(data))
    rl_js_run_microtask(data);
}
