/* setTimeout, setInterval and their Timeout objects. */
#include "js/timer_object.h"

#include <math.h>
#include <stdio.h>

typedef struct {
  rl_timer timer;
  rl_js_timer_object handle;
} timeout;

enum { REF, UNREF, HAS_REF, REFRESH, CLOSE, TO_PRIMITIVE };

static JSValue method(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int which);

static JSValue dispose(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  JS_FreeValue(ctx, method(ctx, self, argc, argv, CLOSE));
  return JS_UNDEFINED;
}

static const JSCFunctionListEntry methods[] = {
    JS_CFUNC_MAGIC_DEF("refresh", 0, method, REFRESH),
    JS_CFUNC_MAGIC_DEF("unref", 0, method, UNREF),
    JS_CFUNC_MAGIC_DEF("ref", 0, method, REF),
    JS_CFUNC_MAGIC_DEF("hasRef", 0, method, HAS_REF),
    JS_CFUNC_MAGIC_DEF("close", 0, method, CLOSE),
    JS_CFUNC_MAGIC_DEF("[Symbol.toPrimitive]", 0, method, TO_PRIMITIVE),
};

static rl_js_timer_class timeout_class = {
    .name = "Timeout",
    .newest = RL_JS_NEWEST_TIMEOUT,
    .unmodelled = "_idleTimeout _idlePrev _idleNext _idleStart _onTimeout _timerArgs _repeat "
                  "_destroyed toJSON",
    .dispose = dispose,
    .methods = methods,
    .method_count = RL_COUNT_OF(methods),
};

static timeout *timeout_of(JSValueConst value) {
  rl_js_timer_object *handle = JS_GetOpaque(value, timeout_class.id);
  return handle ? RL_CONTAINER(handle, timeout, handle) : NULL;
}

/* Node's number is an async id, which its own start-up and every other resource draw on too. */
static uint32_t public_id(rl_js *js, const timeout *entry) {
  uint32_t variation = (uint32_t)rl_js_variation(js, "the id of a timer");
  return (entry->handle.call.id << variation) + variation * 1001;
}

static void forget_id(rl_js *js, const timeout *entry) {
  if (JS_IsObject(js->slots[RL_JS_TIMERS_BY_ID])) {
    JSAtom id = JS_NewAtomUInt32(js->ctx, public_id(js, entry));
    JS_DeleteProperty(js->ctx, js->slots[RL_JS_TIMERS_BY_ID], id, 0);
    JS_FreeAtom(js->ctx, id);
  }
}

void rl_js_discard_timer(rl_js *js, rl_timer *timer) {
  rl_js_timer_object_drop(js, &RL_CONTAINER(timer, timeout, timer)->handle);
}

static rl_status fire(rl_loop *loop, rl_timer *timer) {
  rl_js *js = loop->hooks.data;
  timeout *entry = RL_CONTAINER(timer, timeout, timer);
  /* A timeout has just stopped being pending, and the loop's hold passes to this call. */
  if (timer->repeats)
    rl_js_timer_object_hold(js, &entry->handle);
  rl_status status = rl_js_timer_object_run(js, &entry->handle, &timeout_class,
                                            timer->repeats ? "interval" : "timeout");
  if (!rl_timer_is_pending(timer))
    forget_id(js, entry);
  rl_js_timer_object_drop(js, &entry->handle);
  return status;
}

static void clear(rl_js *js, timeout *entry) {
  bool was_pending = rl_timer_is_pending(&entry->timer);
  if (was_pending)
    rl__trace(js->loop, (rl_event){.type = RL_EVENT_CANCEL, .id = entry->handle.call.id});
  js->scheduler->timer_clear(js->loop, &entry->timer);
  forget_id(js, entry);
  rl_js_call_drop_function(js->runtime, &entry->handle.call);
  if (was_pending)
    rl_js_discard_timer(js, &entry->timer);
}

RL_JS_NATIVE(clear_timeout) {
  rl_js *js = rl_js_of(ctx);
  JSValue object = JS_DupValue(ctx, argv[0]);
  if ((JS_IsNumber(object) || JS_IsString(object)) && JS_IsObject(js->slots[RL_JS_TIMERS_BY_ID])) {
    JSAtom id = JS_ValueToAtom(ctx, object);
    JS_FreeValue(ctx, object);
    object = JS_GetProperty(ctx, js->slots[RL_JS_TIMERS_BY_ID], id);
    JS_FreeAtom(ctx, id);
  }
  if (timeout_of(object))
    clear(js, timeout_of(object));
  JS_FreeValue(ctx, object);
  return JS_UNDEFINED;
}

static JSValue method(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int which) {
  (void)argc, (void)argv;
  rl_js *js = rl_js_of(ctx);
  timeout *entry = timeout_of(self);
  if (!entry)
    rl_js_refuse(ctx, "a method of Timeout on another object");
  bool was_pending = rl_timer_is_pending(&entry->timer);
  switch (which) {
  case HAS_REF:
    return JS_NewBool(ctx, rl_timer_has_ref(&entry->timer));
  case TO_PRIMITIVE:
    if (!JS_IsObject(js->slots[RL_JS_TIMERS_BY_ID]))
      js->slots[RL_JS_TIMERS_BY_ID] = JS_NewObjectProto(ctx, JS_NULL);
    JS_SetPropertyUint32(ctx, js->slots[RL_JS_TIMERS_BY_ID], public_id(js, entry),
                         JS_DupValue(ctx, self));
    return JS_NewUint32(ctx, public_id(js, entry));
  case REFRESH:
    js->scheduler->timer_refresh(js->loop, &entry->timer);
    if (!was_pending && rl_timer_is_pending(&entry->timer))
      rl_js_timer_object_hold(js, &entry->handle);
    break;
  case CLOSE:
    clear(js, entry);
    break;
  default:
    js->scheduler->timer_set_ref(js->loop, &entry->timer, which == REF);
  }
  return JS_DupValue(ctx, self);
}

static void warn_of_delay(JSContext *ctx, double delay) {
  rl_js *js = rl_js_of(ctx);
  const char *type = "TimeoutOverflowWarning", *fault = "does not fit into a 32-bit signed integer";
  if (delay < 0 || isnan(delay)) {
    bool *warned = delay < 0 ? &js->warned_negative : &js->warned_nan;
    if (*warned || !js->loop->profile.warns_of_odd_delay)
      return;
    *warned = true;
    type = delay < 0 ? "TimeoutNegativeWarning" : "TimeoutNaNWarning";
    fault = delay < 0 ? "is a negative number" : "is not a number";
  }
  char message[160];
  const char *number = JS_ToCString(ctx, JS_NewFloat64(ctx, delay));
  snprintf(message, sizeof message, "%s %s.\nTimeout duration was set to 1.", number, fault);
  JS_FreeCString(ctx, number);
  rl_js_warn(ctx, type, message);
}

static JSValue start(JSContext *ctx, int argc, JSValueConst *argv, bool repeats) {
  rl_js *js = rl_js_of(ctx);
  double delay = 1;
  if (!JS_IsFunction(ctx, argv[0]))
    return rl_js_throw_not_function(ctx, argv[0]);
  if (!JS_IsUndefined(argv[1]) && JS_ToFloat64(ctx, &delay, argv[1]) < 0)
    return JS_EXCEPTION;
  if (!(delay >= 0 && delay <= RL_MAX_DELAY_MS))
    warn_of_delay(ctx, delay);

  JSValue object;
  timeout *entry = rl_js_timer_object_new(ctx, &timeout_class, sizeof *entry, argv[0], argc - 2,
                                          argv + 2, &object);
  const rl_js_scheduler *scheduler = js->scheduler;
  (repeats ? scheduler->set_interval : scheduler->set_timeout)(js->loop, &entry->timer, fire,
                                                               delay);
  entry->handle.call.id =
      rl_js_note_schedule(js, repeats ? "interval" : "timeout", entry->timer.duration);
  return object;
}

RL_JS_NATIVE(set_timeout) {
  return start(ctx, argc, argv, false);
}

RL_JS_NATIVE(set_interval) {
  return start(ctx, argc, argv, true);
}

void rl_js_add_timeout_functions(JSContext *ctx, JSValueConst object) {
  static const JSCFunctionListEntry functions[] = {
      RL_JS_FUNCTION("setInterval", 2, set_interval),
      RL_JS_FUNCTION("clearTimeout", 1, clear_timeout),
      RL_JS_FUNCTION("clearInterval", 1, clear_timeout),
  };
  JS_SetPropertyFunctionList(ctx, object, functions, RL_COUNT_OF(functions));
  rl_js_add_promisifiable(ctx, object, "setTimeout", set_timeout, 2);
}
