/* Loads the modules of js/lib, each on first use. */
#include "js/library.h"

#include "js/engine.h"

#include <string.h>

static const char *const global_names[] = {RL_LIBRARY_GLOBALS};

static const rl_library_module *find(const char *name) {
  for (const rl_library_module *module = rl_library_modules; module->name; module++)
    if (strcmp(module->name, name) == 0)
      return module;
  return NULL;
}

bool rl_js_has_library(const char *name) {
  return find(name) != NULL;
}

static JSValueConst method_keys(rl_js *js) {
  JSValue *keys = &js->slots[RL_JS_METHOD_KEYS];
  if (JS_IsUndefined(*keys)) {
    *keys = JS_NewObjectProto(js->ctx, JS_NULL);
    for (const char *const *name = rl_library_methods; *name; name++)
      JS_SetPropertyStr(js->ctx, *keys, *name, JS_NewAtomString(js->ctx, *name));
  }
  return *keys;
}

static JSValue run_module(rl_js *js, const rl_library_module *found, JSValueConst module) {
  JSContext *ctx = js->ctx;
  JSValue body = JS_EvalFunction(ctx, JS_ReadObject(ctx, found->bytecode, found->size,
                                                    JS_READ_OBJ_BYTECODE | JS_READ_OBJ_ROM_DATA));
  JSValue exports = JS_NewObject(ctx);
  JS_SetPropertyStr(ctx, module, "exports", JS_DupValue(ctx, exports));
  enum { FIRST_GLOBAL = 5 };
  JSValue arguments[FIRST_GLOBAL + RL_COUNT_OF(global_names)] = {
      exports, js->slots[RL_JS_LIBRARY_REQUIRE], module, rl_js_binding(js), method_keys(js)};
  for (uint32_t i = 0; i < RL_COUNT_OF(global_names); i++)
    arguments[FIRST_GLOBAL + i] = JS_GetPropertyUint32(ctx, js->slots[RL_JS_LIBRARY_GLOBALS], i);
  JSValue result = JS_Call(ctx, body, JS_UNDEFINED, RL_COUNT_OF(arguments), arguments);
  for (size_t i = FIRST_GLOBAL; i < RL_COUNT_OF(arguments); i++)
    JS_FreeValue(ctx, arguments[i]);
  JS_FreeValue(ctx, exports);
  JS_FreeValue(ctx, body);
  return result;
}

JSValue rl_js_require_library(JSContext *ctx, const char *name) {
  rl_js *js = rl_js_of(ctx);
  JSValue module = JS_GetPropertyStr(ctx, js->slots[RL_JS_LIBRARY_CACHE], name);
  if (JS_IsUndefined(module)) {
    const rl_library_module *found = find(name);
    if (!found)
      rl_js_refuse(ctx, "the module '%s'", name);
    js->process_extended |= strcmp(name, RL_JS_PROCESS_MODULE) == 0;
    module = JS_NewObjectProto(ctx, JS_NULL);
    JS_SetPropertyStr(ctx, js->slots[RL_JS_LIBRARY_CACHE], name, JS_DupValue(ctx, module));
    JSValue result = run_module(js, found, module);
    /* A program that has broken a built-in can make this fail, and must not get the blame. */
    if (JS_IsException(result))
      rl_js_fail(js, RL_FAULT_REFUSAL, NULL, "the built-in module '%s' failed to load: %s", name,
                 JS_ToCString(ctx, JS_GetException(ctx)));
    JS_FreeValue(ctx, result);
  }
  JSValue exports = JS_GetPropertyStr(ctx, module, "exports");
  JS_FreeValue(ctx, module);
  return exports;
}

JSValue rl_js_call_library(JSContext *ctx, const char *module, const char *function, int argc,
                           JSValueConst *argv) {
  JSValue exports = rl_js_require_library(ctx, module);
  JSAtom name = JS_NewAtom(ctx, function);
  JSValue result = JS_Invoke(ctx, exports, name, argc, argv);
  JS_FreeAtom(ctx, name);
  JS_FreeValue(ctx, exports);
  return result;
}

JSValue rl_js_throw_not_function(JSContext *ctx, JSValueConst value) {
  JSValue arguments[] = {JS_NewString(ctx, "callback"), JS_NewString(ctx, "function"), value};
  JSValue error = rl_js_call_library(ctx, "internal/errors", "invalidArgType", 3, arguments);
  JS_FreeValue(ctx, arguments[0]);
  JS_FreeValue(ctx, arguments[1]);
  return JS_IsException(error) ? error : JS_Throw(ctx, error);
}

RL_JS_NATIVE(library_require) {
  const char *name = JS_ToCString(ctx, argv[0]);
  JSValue exports = name ? rl_js_require_library(ctx, name) : JS_EXCEPTION;
  JS_FreeCString(ctx, name);
  return exports;
}

void rl_js_library_init(rl_js *js, JSValueConst global) {
  JSContext *ctx = js->ctx;
  JSValue originals = js->slots[RL_JS_LIBRARY_GLOBALS] = JS_NewArray(ctx);
  for (uint32_t i = 0; i < RL_COUNT_OF(global_names); i++)
    JS_SetPropertyUint32(ctx, originals, i, JS_GetPropertyStr(ctx, global, global_names[i]));
  js->slots[RL_JS_LIBRARY_CACHE] = JS_NewObjectProto(ctx, JS_NULL);
  js->slots[RL_JS_LIBRARY_REQUIRE] = JS_NewCFunction(ctx, library_require, "require", 1);
  JS_DefinePropertyValueStr(ctx, global, "__refloop",
                            JS_DupValue(ctx, js->slots[RL_JS_LIBRARY_REQUIRE]), 0);
}
