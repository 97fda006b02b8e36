/* Refusals and other faults, which void the run, and errors that the program can catch. */
#include "js/engine.h"

#include <stdarg.h>
#include <stdio.h>

void rl_js_fail(rl_js *js, rl_fault_kind kind, const rl_site *site, const char *format, ...) {
  rl_fault fault = {.kind = kind};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(fault.message, sizeof fault.message, format, arguments);
  va_end(arguments);
  if (site)
    fault.site = *site;
  else
    rl_js_current_site(js, &fault.site);
  js->host.fail(js->host.data, &fault);
  __builtin_unreachable();
}

void rl_js_refuse(JSContext *ctx, const char *format, ...) {
  char what[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(what, sizeof what, format, arguments);
  va_end(arguments);
  rl_js_fail(rl_js_of(ctx), RL_FAULT_REFUSAL, NULL, "%s is not modelled", what);
}

JSValue rl_js_throw_coded(JSContext *ctx, const char *code, const char *format, ...) {
  char message[PATH_MAX + 256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  JSValue error = JS_NewError(ctx);
  JS_DefinePropertyValueStr(ctx, error, "message", JS_NewString(ctx, message),
                            JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  JS_SetPropertyStr(ctx, error, "code", JS_NewString(ctx, code));
  return JS_Throw(ctx, error);
}
