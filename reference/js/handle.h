/* What the bindings of sockets and ports share. The program's side of a native handle is an opaque
 * object, and its events become method calls on an owner. */
#ifndef RL_JS_HANDLE_H
#define RL_JS_HANDLE_H

#include "js/engine.h"

/* The head of the block behind such an object. */
typedef struct {
  JSContext *ctx;
  rl_js_callback callback;
  bool owned;
} rl_js_handle;

void rl_js_handle_class(JSContext *ctx, JSClassID *id, const JSClassDef *definition);
/* Makes the object, over `size` zeroed bytes that its finalizer must give to js_free_rt. */
JSValue rl_js_handle_new(JSContext *ctx, JSClassID id, size_t size);
/* Keeps `object` and `owner` alive until rl_js_handle_disown. */
void rl_js_handle_own(JSContext *ctx, JSValueConst object, JSValueConst owner, const char *kind);
/* Calls owner[method](value), and takes over `value`. */
rl_status rl_js_handle_notify(rl_js_handle *handle, const char *kind, const char *method,
                              JSValue value);
/* The block may be gone afterwards. */
void rl_js_handle_disown(rl_js_handle *handle);
JSValue rl_js_function_table(JSContext *ctx, const JSCFunctionListEntry *functions, size_t count);

#endif
