/* setImmediate and its Immediate objects. */
#include "js/call.h"

/* The object owns this. While the immediate is pending, it holds a reference to the object. */
typedef struct {
  rl_immediate immediate;
  void *object;
  rl_js_call call;
} queued_call;

static JSClassID immediate_class;

static queued_call *entry_of(JSValueConst value) {
  return JS_GetOpaque(value, immediate_class);
}

static void finalize(JSRuntime *runtime, JSValue value) {
  rl_js_call_release(runtime, &entry_of(value)->call);
  rl__free(((rl_js *)JS_GetRuntimeOpaque(runtime))->loop, entry_of(value));
}

static void mark(JSRuntime *runtime, JSValueConst value, JS_MarkFunc *mark_value) {
  rl_js_call_mark(runtime, &entry_of(value)->call, mark_value);
}

void rl_js_discard_immediate(rl_js *js, rl_immediate *immediate) {
  queued_call *entry = RL_CONTAINER(immediate, queued_call, immediate);
  rl_js_call_drop_function(js->runtime, &entry->call);
  JS_FreeValue(js->ctx, rl_js_object(entry->object));
}

static rl_status fire(rl_loop *loop, rl_immediate *immediate) {
  rl_js *js = loop->hooks.data;
  queued_call *entry = RL_CONTAINER(immediate, queued_call, immediate);
  rl_status status = rl_js_call_run(js, &entry->call, "immediate", rl_js_object(entry->object));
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
    rl__trace(js->loop, (rl_event){.type = RL_EVENT_CANCEL, .id = entry->call.id});
    rl_immediate_clear(js->loop, &entry->immediate);
    rl_js_discard_immediate(js, &entry->immediate);
  }
  return JS_UNDEFINED;
}

enum { REF, UNREF, HAS_REF };

static JSValue method(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int which) {
  (void)argc, (void)argv;
  queued_call *entry = JS_GetOpaque2(ctx, self, immediate_class);
  if (!entry)
    return JS_EXCEPTION;
  if (which == HAS_REF)
    return JS_NewBool(ctx, rl_immediate_has_ref(&entry->immediate));
  rl_immediate_set_ref(rl_js_loop(ctx), &entry->immediate, which == REF);
  return JS_DupValue(ctx, self);
}

RL_JS_NATIVE(set_immediate) {
  static const JSClassDef definition = {"Immediate", .finalizer = finalize, .gc_mark = mark};
  static const JSCFunctionListEntry methods[] = {
      JS_CFUNC_MAGIC_DEF("ref", 0, method, REF),
      JS_CFUNC_MAGIC_DEF("unref", 0, method, UNREF),
      JS_CFUNC_MAGIC_DEF("hasRef", 0, method, HAS_REF),
  };
  rl_js *js = rl_js_of(ctx);
  if (!JS_IsFunction(ctx, argv[0]))
    return rl_js_throw_not_function(ctx, argv[0]);
  rl_js_define_handle_class(ctx, &immediate_class, &definition, methods, RL_COUNT_OF(methods),
                            "_idleNext _idlePrev _onImmediate _argv _destroyed");
  JSValue object = JS_NewObjectClass(ctx, (int)immediate_class);
  uint32_t id = rl_js_note_schedule(js, "immediate", -1);
  queued_call *entry = rl_js_call_new(js, sizeof *entry, id, argv[0], argc - 1, argv + 1);
  entry->object = JS_VALUE_GET_PTR(JS_DupValue(ctx, object));
  JS_SetOpaque(object, entry);
  rl_set_immediate(js->loop, &entry->immediate, fire);
  return object;
}

void rl_js_add_immediate_functions(JSContext *ctx, JSValueConst object) {
  static const JSCFunctionListEntry functions[] = {
      RL_JS_FUNCTION("clearImmediate", 1, clear_immediate),
  };
  JS_SetPropertyFunctionList(ctx, object, functions, RL_COUNT_OF(functions));
  rl_js_add_promisifiable(ctx, object, "setImmediate", set_immediate, 1);
}
