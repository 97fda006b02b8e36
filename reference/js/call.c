#include "js/call.h"

void *rl_js_call_new(rl_js *js, size_t size, uint32_t id, JSValueConst function, int argc,
                     JSValueConst *argv) {
  argc = argc > 0 ? argc : 0;
  char *holder = rl__resize(js->loop, NULL, size + (size_t)argc * sizeof(JSValue));
  rl_js_call *call = (rl_js_call *)(void *)(holder + size) - 1;
  *call = (rl_js_call){JS_VALUE_GET_PTR(JS_DupValue(js->ctx, function)), id, argc};
  for (int i = 0; i < argc; i++)
    rl_js_call_arguments(call)[i] = JS_DupValue(js->ctx, argv[i]);
  return holder;
}

rl_status rl_js_call_run(rl_js *js, rl_js_call *call, const char *kind, JSValueConst self) {
  if (!call->function)
    return RL_OK;
  /* The function may clear its own timer. */
  JSValue function = JS_DupValue(js->ctx, rl_js_object(call->function));
  rl_status status =
      rl_js_enter(js, call->id, kind, function, self, call->argc, rl_js_call_arguments(call));
  JS_FreeValue(js->ctx, function);
  return status;
}

void rl_js_call_drop_function(JSRuntime *runtime, rl_js_call *call) {
  void *function = call->function;
  call->function = NULL;
  if (function)
    JS_FreeValueRT(runtime, rl_js_object(function));
}

void rl_js_call_release(JSRuntime *runtime, rl_js_call *call) {
  rl_js_call_drop_function(runtime, call);
  for (int i = 0; i < call->argc; i++)
    JS_FreeValueRT(runtime, rl_js_call_arguments(call)[i]);
}

void rl_js_call_mark(JSRuntime *runtime, rl_js_call *call, JS_MarkFunc *mark) {
  if (call->function)
    JS_MarkValue(runtime, rl_js_object(call->function), mark);
  for (int i = 0; i < call->argc; i++)
    JS_MarkValue(runtime, rl_js_call_arguments(call)[i], mark);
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

void rl_js_define_handle_class(JSContext *ctx, JSClassID *id, const JSClassDef *definition,
                               const JSCFunctionListEntry *methods, size_t count,
                               const char *unmodelled) {
  JSRuntime *runtime = JS_GetRuntime(ctx);
  if (*id != 0 && JS_IsRegisteredClass(runtime, *id))
    return;
  JS_NewClass(runtime, JS_NewClassID(id), definition);
  JSValue prototype = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, prototype, methods, (int)count);
  JSValue constructor = JS_NewCFunction2(ctx, refuse_constructor, definition->class_name, 0,
                                         JS_CFUNC_constructor, 0);
  JS_SetConstructor(ctx, constructor, prototype);
  JS_FreeValue(ctx, constructor);
  JSAtom opaque = registered_symbol(ctx, "refloop.opaque");
  JS_DefinePropertyValue(ctx, prototype, opaque, JS_TRUE, 0);
  JS_FreeAtom(ctx, opaque);
  rl_js_guard(ctx, prototype, definition->class_name, unmodelled);
  JS_SetClassProto(ctx, *id, prototype);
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
