/* Every entry into the program, recorded for the history, the budget and the trace. */
#include "js/engine.h"

#include <string.h>

uint32_t rl_js_note_schedule(rl_js *js, const char *kind, int64_t delay) {
  rl__trace(
      js->loop,
      (rl_event){.type = RL_EVENT_SCHEDULE, .id = js->last_id + 1, .text = kind, .number = delay});
  return ++js->last_id;
}

rl_status rl_js_settle(rl_js *js, JSValue result) {
  if (!JS_IsException(result)) {
    JS_FreeValue(js->ctx, result);
    return RL_OK;
  }
  rl_js_set_slot(js, RL_JS_THROWN, JS_GetException(js->ctx));
  return RL_THREW;
}

void rl_js_note_entry(rl_js *js, uint32_t id, const char *kind) {
  rl__note_entry(js->loop, id);
  if (js->host.count_work) {
    js->host.count_work(js->host.data, 1);
    rl__trace(js->loop, (rl_event){.type = RL_EVENT_CALLBACK, .id = id, .text = kind});
  }
}

rl_status rl_js_enter(rl_js *js, uint32_t id, const char *kind, JSValueConst function,
                      JSValueConst self, int argc, JSValueConst *argv) {
  rl_js_note_entry(js, id, kind);
  return rl_js_settle(js, JS_Call(js->ctx, function, self, argc, argv));
}

void rl_js_callback_init(JSContext *ctx, rl_js_callback *callback, JSValueConst function,
                         const char *kind) {
  rl_js *js = rl_js_of(ctx);
  callback->function = JS_DupValue(ctx, function);
  callback->id = rl_js_note_schedule(js, kind, -1);
  rl__list_append(&js->callbacks, &callback->link);
}

static void note_argument(JSContext *ctx, rl_digest *history, JSValueConst value) {
  if (JS_IsObject(value) || JS_IsSymbol(value))
    return;
  size_t size = 0;
  const char *text = JS_ToCStringLen(ctx, &size, value);
  rl_digest_add_bytes(history, text, size);
  JS_FreeCString(ctx, text);
}

rl_status rl_js_callback_call(JSContext *ctx, rl_js_callback *callback, const char *kind, int argc,
                              JSValueConst *argv) {
  rl_js *js = rl_js_of(ctx);
  if (rl__is_simulated(js->loop)) {
    rl_digest_add_bytes(&js->loop->history, kind, strlen(kind));
    for (int i = 0; i < argc; i++)
      note_argument(ctx, &js->loop->history, argv[i]);
  }
  JSValue function = JS_DupValue(ctx, callback->function);
  rl_status status = rl_js_enter(js, callback->id, kind, function, JS_UNDEFINED, argc, argv);
  JS_FreeValue(ctx, function);
  return status;
}

void rl_js_callback_release(JSRuntime *runtime, rl_js_callback *callback) {
  JSValue function = callback->function;
  if (!JS_IsObject(function))
    return;
  callback->function = JS_UNDEFINED;
  rl__list_remove(&callback->link);
  JS_FreeValueRT(runtime, function);
}
