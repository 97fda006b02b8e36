#include "js/timer_object.h"

static rl_js_timer_object *handle_of(JSValueConst object) {
  return JS_GetOpaque(object, JS_GetClassID(object));
}

static void destroy(rl_js *js, rl_js_timer_object *handle) {
  rl_js_call_release(js->runtime, &handle->call);
  rl__free(js->loop, (char *)handle - handle->call.offset);
}

void rl_js_timer_object_hold(rl_js *js, rl_js_timer_object *handle) {
  if (handle->call.holds++ == 0 && handle->call.pinned)
    JS_DupValue(js->ctx, rl_js_object(handle->object));
}

void rl_js_timer_object_drop(rl_js *js, rl_js_timer_object *handle) {
  if (--handle->call.holds > 0)
    return;
  if (handle->call.pinned)
    JS_FreeValue(js->ctx, rl_js_object(handle->object));
  else if (!handle->object)
    destroy(js, handle);
}

static void pin(JSContext *ctx, rl_js_timer_object *handle) {
  if (!handle->call.pinned && handle->call.holds > 0)
    JS_DupValue(ctx, rl_js_object(handle->object));
  handle->call.pinned = true;
}

static int pin_and_define(JSContext *ctx, JSValueConst object, JSAtom property, JSValueConst value,
                          JSValueConst getter, JSValueConst setter, int flags) {
  pin(ctx, handle_of(object));
  return JS_DefineProperty(ctx, object, property, value, getter, setter, flags | JS_PROP_NO_EXOTIC);
}

static void finalize(JSRuntime *runtime, JSValue object) {
  rl_js_timer_object *handle = handle_of(object);
  handle->object = NULL;
  if (handle->call.holds == 0)
    destroy(JS_GetRuntimeOpaque(runtime), handle);
}

/* While the loop holds the call, its values are roots and not the object's. */
static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_value) {
  if (handle_of(object)->call.holds == 0)
    rl_js_call_mark(runtime, &handle_of(object)->call, mark_value);
}

static JSAtom registered_symbol(JSContext *ctx, const char *name) {
  JSValue global = JS_GetGlobalObject(ctx), key = JS_NewString(ctx, name);
  JSValue constructor = JS_GetPropertyStr(ctx, global, "Symbol");
  JSValue symbol_for = JS_GetPropertyStr(ctx, constructor, "for");
  JSValue symbol = JS_Call(ctx, symbol_for, JS_UNDEFINED, 1, &key);
  JSAtom atom = JS_ValueToAtom(ctx, symbol);
  JSValue used[] = {global, key, constructor, symbol_for, symbol};
  for (size_t i = 0; i < RL_COUNT_OF(used); i++)
    JS_FreeValue(ctx, used[i]);
  return atom;
}

RL_JS_NATIVE(refuse_constructor) {
  rl_js_refuse(ctx, "calling the constructor of a Timeout or Immediate");
}

static void define_class(JSContext *ctx, rl_js_timer_class *class) {
  static JSClassExoticMethods exotic = {.define_own_property = pin_and_define};
  JS_NewClass(JS_GetRuntime(ctx), JS_NewClassID(&class->id),
              &(JSClassDef){class->name, finalize, mark, NULL, &exotic});
  JSValue prototype = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, prototype, class->methods, class->method_count);
  JSValue constructor =
      JS_NewCFunction2(ctx, refuse_constructor, class->name, 0, JS_CFUNC_constructor, 0);
  JS_SetConstructor(ctx, constructor, prototype);
  JS_FreeValue(ctx, constructor);
  JSAtom opaque = registered_symbol(ctx, "refloop.opaque");
  JS_DefinePropertyValue(ctx, prototype, opaque, JS_TRUE, 0);
  JS_FreeAtom(ctx, opaque);
  JSAtom dispose = registered_symbol(ctx, "nodejs.dispose");
  JS_DefinePropertyValue(ctx, prototype, dispose, JS_NewCFunction(ctx, class->dispose, "", 0),
                         JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  JS_FreeAtom(ctx, dispose);
  rl_js_guard(ctx, prototype, class->name, class->unmodelled);
  JS_SetClassProto(ctx, class->id, prototype);
}

/* Whether the program has dropped the newest object as it got it, so that it can serve again. */
static bool is_unused(JSContext *ctx, JSValueConst newest) {
  return JS_IsObject(newest) && ((JSRefCountHeader *)JS_VALUE_GET_PTR(newest))->ref_count == 1 &&
         !handle_of(newest)->call.pinned && JS_IsExtensible(ctx, newest);
}

static JSValue object_of(JSContext *ctx, rl_js_timer_object *handle,
                         const rl_js_timer_class *class) {
  if (handle->object)
    return JS_DupValue(ctx, rl_js_object(handle->object));
  rl_js *js = rl_js_of(ctx);
  JSValue object = js->slots[class->newest];
  if (is_unused(ctx, object)) {
    finalize(js->runtime, object);
  } else {
    object = JS_NewObjectClass(ctx, (int)class->id);
    rl_js_set_slot(js, class->newest, object);
  }
  JS_SetOpaque(object, handle);
  handle->object = JS_VALUE_GET_PTR(object);
  return JS_DupValue(ctx, object);
}

void *rl_js_timer_object_new(JSContext *ctx, rl_js_timer_class *class, size_t size,
                             JSValueConst function, int argc, JSValueConst *argv, JSValue *object) {
  rl_js *js = rl_js_of(ctx);
  if (class->id == 0 || !JS_IsRegisteredClass(js->runtime, class->id))
    define_class(ctx, class);
  char *block = rl_js_call_new(js, size, 0, function, argc, argv);
  rl_js_timer_object *handle = (rl_js_timer_object *)(void *)(block + size) - 1;
  handle->object = NULL;
  handle->call.offset = (uint8_t)(size - sizeof *handle);
  handle->call.holds = 1;
  *object = object_of(ctx, handle, class);
  if (js->may_track_identity)
    pin(ctx, handle);
  return block;
}

rl_status rl_js_timer_object_run(rl_js *js, rl_js_timer_object *handle,
                                 const rl_js_timer_class *class, const char *kind) {
  JSValue object = object_of(js->ctx, handle, class);
  rl_status status = rl_js_call_run(js, &handle->call, kind, object);
  JS_FreeValue(js->ctx, object);
  return status;
}

static JSValue get_promise_twin(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv,
                                int magic, JSValue *name) {
  (void)self, (void)argc, (void)argv, (void)magic;
  JSValue module = rl_js_require_library(ctx, "timers/promises");
  JSAtom atom = JS_ValueToAtom(ctx, *name);
  JSValue twin = JS_GetProperty(ctx, module, atom);
  JS_FreeAtom(ctx, atom);
  JS_FreeValue(ctx, module);
  return twin;
}

void rl_js_add_promisifiable(JSContext *ctx, JSValueConst object, const char *name,
                             JSCFunction *native, int arity) {
  JSValue function = JS_NewCFunction(ctx, native, name, arity);
  JSAtom atom = registered_symbol(ctx, "nodejs.util.promisify.custom");
  JSValue title = JS_NewString(ctx, name);
  JS_DefinePropertyGetSet(ctx, function, atom,
                          JS_NewCFunctionData(ctx, get_promise_twin, 0, 0, 1, &title), JS_UNDEFINED,
                          JS_PROP_ENUMERABLE);
  JS_SetPropertyStr(ctx, object, name, function);
  JS_FreeAtom(ctx, atom);
  JS_FreeValue(ctx, title);
}
