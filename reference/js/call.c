#include "js/call.h"

void *rl_js_call_new(rl_js *js, size_t size, uint32_t id, JSValueConst function, int argc,
                     JSValueConst *argv) {
  argc = argc > 0 ? argc : 0;
  char *holder = rl__resize(js->loop, NULL, size + (size_t)argc * sizeof(JSValue));
  rl_js_call *call = (rl_js_call *)(void *)(holder + size) - 1;
  *call = (rl_js_call){.function = JS_VALUE_GET_PTR(JS_DupValue(js->ctx, function)),
                       .id = id,
                       .argc = (uint16_t)argc};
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
