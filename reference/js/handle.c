#include "js/handle.h"

void rl_js_handle_class(JSContext *ctx, JSClassID *id, const JSClassDef *definition) {
  JS_NewClass(JS_GetRuntime(ctx), JS_NewClassID(id), definition);
}

JSValue rl_js_handle_new(JSContext *ctx, JSClassID id, size_t size) {
  JSValue object = JS_NewObjectClass(ctx, (int)id);
  rl_js_handle *handle = js_mallocz(ctx, size);
  handle->ctx = ctx;
  JS_SetOpaque(object, handle);
  return object;
}

/* `held` is the owner, and then the handle's object, which is there only to be kept alive. */
static JSValue call_owner(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv,
                          int magic, JSValue *held) {
  (void)self, (void)argc, (void)magic;
  JSAtom method = JS_ValueToAtom(ctx, argv[0]);
  JSValue result = JS_Invoke(ctx, held[0], method, 1, argv + 1);
  JS_FreeAtom(ctx, method);
  return result;
}

void rl_js_handle_own(JSContext *ctx, JSValueConst object, JSValueConst owner, const char *kind) {
  rl_js_handle *handle = JS_GetOpaque(object, JS_GetClassID(object));
  JSValue function = JS_NewCFunctionData(ctx, call_owner, 2, 0, 2, (JSValueConst[]){owner, object});
  rl_js_callback_init(ctx, &handle->callback, function, kind);
  handle->owned = true;
  JS_FreeValue(ctx, function);
}

rl_status rl_js_handle_notify(rl_js_handle *handle, const char *kind, const char *method,
                              JSValue value) {
  JSContext *ctx = handle->ctx;
  JSValue arguments[] = {JS_NewAtomString(ctx, method), value};
  rl_status status = rl_js_callback_call(ctx, &handle->callback, kind, 2, arguments);
  JS_FreeValue(ctx, arguments[0]);
  JS_FreeValue(ctx, value);
  return status;
}

void rl_js_handle_disown(rl_js_handle *handle) {
  if (handle->owned)
    rl_js_callback_release(JS_GetRuntime(handle->ctx), &handle->callback);
}

JSValue rl_js_function_table(JSContext *ctx, const JSCFunctionListEntry *functions, size_t count) {
  JSValue table = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, table, functions, (int)count);
  return table;
}
