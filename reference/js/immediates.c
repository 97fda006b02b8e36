/* setImmediate and its Immediate objects. */
#include "js/timer_object.h"

typedef struct {
  rl_immediate immediate;
  rl_js_timer_object handle;
} queued_call;

enum { REF, UNREF, HAS_REF };

static JSValue method(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int which);
static JSValue dispose(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv);

static const JSCFunctionListEntry methods[] = {
    JS_CFUNC_MAGIC_DEF("ref", 0, method, REF),
    JS_CFUNC_MAGIC_DEF("unref", 0, method, UNREF),
    JS_CFUNC_MAGIC_DEF("hasRef", 0, method, HAS_REF),
};

static rl_js_timer_class immediate_class = {
    .name = "Immediate",
    .newest = RL_JS_NEWEST_IMMEDIATE,
    .unmodelled = "_idleNext _idlePrev _onImmediate _argv _destroyed toJSON",
    .dispose = dispose,
    .methods = methods,
    .method_count = RL_COUNT_OF(methods),
};

static queued_call *entry_of(JSValueConst value) {
  rl_js_timer_object *handle = JS_GetOpaque(value, immediate_class.id);
  return handle ? RL_CONTAINER(handle, queued_call, handle) : NULL;
}

void rl_js_discard_immediate(rl_js *js, rl_immediate *immediate) {
  queued_call *entry = RL_CONTAINER(immediate, queued_call, immediate);
  rl_js_call_drop_function(js->runtime, &entry->handle.call);
  rl_js_timer_object_drop(js, &entry->handle);
}

static rl_status fire(rl_loop *loop, rl_immediate *immediate) {
  rl_js *js = loop->hooks.data;
  queued_call *entry = RL_CONTAINER(immediate, queued_call, immediate);
  rl_status status = rl_js_timer_object_run(js, &entry->handle, &immediate_class, "immediate");
  rl_js_discard_immediate(js, immediate);
  return status;
}

RL_JS_NATIVE(clear_immediate) {
  rl_js *js = rl_js_of(ctx);
  queued_call *entry = entry_of(argv[0]);
  /* Before Node 24 this corrupts the count of immediates, and nothing says how that ends. */
  if (!entry && JS_IsObject(argv[0]) && !js->loop->profile.clear_immediate_checks_its_argument)
    rl_js_refuse(ctx, "clearImmediate of an object that is not an Immediate");
  if (entry && rl_immediate_is_pending(&entry->immediate)) {
    rl__trace(js->loop, (rl_event){.type = RL_EVENT_CANCEL, .id = entry->handle.call.id});
    js->scheduler->immediate_clear(js->loop, &entry->immediate);
    rl_js_discard_immediate(js, &entry->immediate);
  }
  return JS_UNDEFINED;
}

RL_JS_NATIVE(dispose) {
  return clear_immediate(ctx, JS_UNDEFINED, 1, &self);
}

static JSValue method(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int which) {
  (void)argc, (void)argv;
  queued_call *entry = entry_of(self);
  if (!entry)
    rl_js_refuse(ctx, "a method of Immediate on another object");
  if (which == HAS_REF)
    return JS_NewBool(ctx, rl_immediate_has_ref(&entry->immediate));
  rl_js *js = rl_js_of(ctx);
  js->scheduler->immediate_set_ref(js->loop, &entry->immediate, which == REF);
  return JS_DupValue(ctx, self);
}

RL_JS_NATIVE(set_immediate) {
  rl_js *js = rl_js_of(ctx);
  if (!JS_IsFunction(ctx, argv[0]))
    return rl_js_throw_not_function(ctx, argv[0]);
  JSValue object;
  queued_call *entry = rl_js_timer_object_new(ctx, &immediate_class, sizeof *entry, argv[0],
                                              argc - 1, argv + 1, &object);
  entry->handle.call.id = rl_js_note_schedule(js, "immediate", -1);
  js->scheduler->set_immediate(js->loop, &entry->immediate, fire);
  return object;
}

void rl_js_add_immediate_functions(JSContext *ctx, JSValueConst object) {
  static const JSCFunctionListEntry functions[] = {
      RL_JS_FUNCTION("clearImmediate", 1, clear_immediate),
  };
  JS_SetPropertyFunctionList(ctx, object, functions, RL_COUNT_OF(functions));
  rl_js_add_promisifiable(ctx, object, "setImmediate", set_immediate, 1);
}
