/* The natives behind Buffer's UTF-8, the wording of system errors and inspect. */
#include "js/engine.h"

#include <stdint.h>
#include <string.h>
#include <uv.h>

static JSValue encode_utf8(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self, (void)argc;
  size_t length = 0;
  const char *bytes = JS_ToCStringLen(ctx, &length, argv[0]);
  if (!bytes)
    return JS_EXCEPTION;
  JSValue buffer = JS_NewArrayBufferCopy(ctx, (const uint8_t *)bytes, length);
  JS_FreeCString(ctx, bytes);
  return buffer;
}

/* Measures the sequence at `bytes`. A broken one ends before its first impossible byte, which is
 * where V8 resumes after a replacement character; QuickJS alone would resume elsewhere. */
static size_t measure_sequence(const uint8_t *bytes, size_t available, int *whole) {
  const uint8_t lead = bytes[0];
  *whole = lead < 0x80;
  if (lead < 0xC2 || lead > 0xF4)
    return 1;
  const size_t needed = 2U + (lead >= 0xE0) + (lead >= 0xF0);
  uint8_t low = 0x80;
  uint8_t high = 0xBF;
  if (lead == 0xE0 || lead == 0xF0)
    low = lead == 0xE0 ? 0xA0 : 0x90;
  if (lead == 0xED || lead == 0xF4)
    high = lead == 0xED ? 0x9F : 0x8F;
  size_t taken = 1;
  for (; taken < needed && taken < available; taken++, low = 0x80, high = 0xBF) {
    if (bytes[taken] < low || bytes[taken] > high)
      break;
  }
  *whole = taken == needed;
  return taken;
}

static JSValue decode_utf8(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self, (void)argc;
  static const uint8_t replacement[] = {0xEF, 0xBF, 0xBD};
  size_t offset = 0;
  size_t length = 0;
  size_t capacity = 0;
  JSValue buffer = JS_GetTypedArrayBuffer(ctx, argv[0], &offset, &length, NULL);
  if (JS_IsException(buffer))
    return buffer;
  const uint8_t *bytes = JS_GetArrayBuffer(ctx, &capacity, buffer);
  JS_FreeValue(ctx, buffer);
  char *clean = bytes ? js_malloc(ctx, (length * sizeof replacement) + 1) : NULL;
  if (!clean)
    return JS_EXCEPTION;
  bytes += offset;

  size_t used = 0;
  for (size_t at = 0; at < length;) {
    int whole = 0;
    const size_t taken = measure_sequence(bytes + at, length - at, &whole);
    const size_t kept = whole ? taken : sizeof replacement;
    memcpy(clean + used, whole ? bytes + at : replacement, kept);
    used += kept;
    at += taken;
  }
  JSValue string = JS_NewStringLen(ctx, clean, used);
  js_free(ctx, clean);
  return string;
}

static const struct {
  int number;
  const char *name;
  const char *description;
} system_errors[] = {
#define ROW(name, description) {UV_##name, #name, description},
    UV_ERRNO_MAP(ROW)
#undef ROW
};

/* errno(numberOrName) gives [number, name, description], or undefined. */
static JSValue describe_errno(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self, (void)argc;
  int32_t number = 0;
  const char *name = JS_ToInt32(ctx, &number, argv[0]) ? NULL : JS_ToCString(ctx, argv[0]);
  if (!name)
    return JS_EXCEPTION;
  JSValue entry = JS_UNDEFINED;
  for (size_t i = 0; i < sizeof system_errors / sizeof *system_errors; i++) {
    if (system_errors[i].number != number && strcmp(system_errors[i].name, name) != 0)
      continue;
    entry = JS_NewArray(ctx);
    JS_SetPropertyUint32(ctx, entry, 0, JS_NewInt32(ctx, system_errors[i].number));
    JS_SetPropertyUint32(ctx, entry, 1, JS_NewString(ctx, system_errors[i].name));
    JS_SetPropertyUint32(ctx, entry, 2, JS_NewString(ctx, system_errors[i].description));
    break;
  }
  JS_FreeCString(ctx, name);
  return entry;
}

/* The engine's class of an object, which no prototype or proxy trap can disguise. */
static JSValue class_of(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv) {
  (void)self, (void)argc;
  return JS_NewUint32(ctx, JS_GetClassID(argv[0]));
}

JSValue rl_js_text_natives(JSContext *ctx) {
  static const JSCFunctionListEntry functions[] = {
      JS_CFUNC_DEF("encodeUtf8", 1, encode_utf8),
      JS_CFUNC_DEF("decodeUtf8", 1, decode_utf8),
      JS_CFUNC_DEF("errno", 1, describe_errno),
      JS_CFUNC_DEF("classOf", 1, class_of),
  };
  JSValue natives = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, natives, functions, sizeof functions / sizeof *functions);
  return natives;
}
