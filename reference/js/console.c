/* console.log, which is native so that the usual program loads no library module at all. */
#include "js/engine.h"

#include "js/wording.h"

#include <math.h>
#include <string.h>

typedef struct {
  char *bytes;
  size_t size;
} text_buffer;

static void append(rl_js *js, text_buffer *buffer, const char *bytes, size_t size) {
  buffer->bytes = rl__resize(js->loop, buffer->bytes, buffer->size + size + 64);
  memcpy(buffer->bytes + buffer->size, bytes, size);
  buffer->size += size;
}

static void append_value(rl_js *js, text_buffer *buffer, JSValueConst value) {
  size_t size = 0;
  const char *bytes = JS_ToCStringLen(js->ctx, &size, value);
  append(js, buffer, bytes ? bytes : "", size);
  JS_FreeCString(js->ctx, bytes);
}

/* QuickJS encodes a lone surrogate as it is; Node writes U+FFFD, which is as long. */
static void flush(rl_js *js, int descriptor, text_buffer *buffer) {
  for (size_t i = 0; i + 2 < buffer->size; i++)
    if ((uint8_t)buffer->bytes[i] == 0xED && (uint8_t)buffer->bytes[i + 1] >= 0xA0)
      memcpy(buffer->bytes + i, (char[]){'\xEF', '\xBF', '\xBD'}, 3);
  const char *doubt = descriptor == 1 && rl__is_simulated(js->loop)
                          ? rl_js_engine_wording(buffer->bytes, buffer->size)
                          : NULL;
  if (doubt)
    rl_js_incomplete(js, doubt);
  js->host.write(js->host.data, descriptor, buffer->bytes, buffer->size);
  rl__free(js->loop, buffer->bytes);
}

void rl_js_write(JSContext *ctx, int descriptor, JSValueConst text, bool add_newline) {
  rl_js *js = rl_js_of(ctx);
  text_buffer buffer = {0};
  append_value(js, &buffer, text);
  append(js, &buffer, "\n", add_newline);
  flush(js, descriptor, &buffer);
}

/* Whether Node prints the value as String(value) does. */
static bool is_plain(JSValueConst value) {
  if (JS_VALUE_GET_TAG(value) == JS_TAG_FLOAT64)
    return JS_VALUE_GET_FLOAT64(value) != 0 || !signbit(JS_VALUE_GET_FLOAT64(value));
  return JS_IsString(value) || JS_IsNumber(value) || JS_IsBool(value) || JS_IsNull(value) ||
         JS_IsUndefined(value);
}

static bool log_plainly(rl_js *js, int argc, JSValueConst *argv) {
  for (int i = 0; i < argc; i++)
    if (!is_plain(argv[i]))
      return false;
  text_buffer buffer = {0};
  for (int i = 0; i < argc; i++) {
    append(js, &buffer, " ", i > 0);
    append_value(js, &buffer, argv[i]);
    if (i == 0 && argc > 1 && memchr(buffer.bytes, '%', buffer.size)) {
      rl__free(js->loop, buffer.bytes);
      return false;
    }
  }
  append(js, &buffer, "\n", 1);
  flush(js, 1, &buffer);
  return true;
}

JSValue rl_js_console_log(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self;
  rl_js *js = rl_js_of(ctx);
  if (js->names_stdio && !JS_IsObject(js->slots[RL_JS_CONSOLE_ROUTE]))
    JS_FreeValue(ctx, rl_js_require_library(ctx, "internal/stdio"));
  bool routed = JS_IsObject(js->slots[RL_JS_CONSOLE_ROUTE]);
  js->logged_without_tick |= !routed;
  if (!routed && log_plainly(js, argc, argv))
    return JS_UNDEFINED;
  JSValue text = rl_js_call_library(ctx, "internal/format", "format", argc, argv);
  if (JS_IsException(text))
    return text;
  JSValue result = JS_UNDEFINED;
  if (routed) {
    text_buffer line = {0};
    append_value(js, &line, text);
    append(js, &line, "\n", 1);
    JS_FreeValue(ctx, text);
    text = JS_NewStringLen(ctx, line.bytes, line.size);
    rl__free(js->loop, line.bytes);
    result = JS_Call(ctx, js->slots[RL_JS_CONSOLE_ROUTE], JS_UNDEFINED, 1, &text);
  } else {
    rl_js_write(ctx, 1, text, true);
  }
  JS_FreeValue(ctx, text);
  if (JS_IsException(result))
    return result;
  JS_FreeValue(ctx, result);
  return JS_UNDEFINED;
}

void rl_js_console_init(rl_js *js, JSValueConst global) {
  static const JSCFunctionListEntry members[] = {
      RL_JS_FUNCTION("log", 0, rl_js_console_log),
      JS_PROP_STRING_DEF("[Symbol.toStringTag]", "console", JS_PROP_CONFIGURABLE),
  };
  JSContext *ctx = js->ctx;
  JSValue console = js->slots[RL_JS_CONSOLE] = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, console, members, RL_COUNT_OF(members));
  rl_js_extend_lazily(ctx, console, "internal/console");
  JS_DefinePropertyValueStr(ctx, global, "console", JS_DupValue(ctx, console),
                            JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}
