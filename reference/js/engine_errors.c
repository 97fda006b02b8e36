/* The messages of QuickJS's own errors, which V8 words differently. They get stand-ins, so that a
 * program which tests one or prints a part of it has an incomplete set. */
#include "js/engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* QuickJS formats each message with vsnprintf, which the linker sends here (--wrap). The size of
 * the buffer tells that call from others. */
#define MESSAGE_BYTES 256
#define NATIVE_FRAMES 3

/* The second has what programs look for in V8's messages. */
static const char *const stand_ins[] = {
    "unknown",
    "Cannot read properties of undefined (reading) null, Cannot set properties of, Cannot access "
    "before initialization, Cannot assign to read only, is not a function, is not defined, is not "
    "iterable, constant variable, Unexpected token JSON, circular, Invalid",
};

/* The library provokes errors too, to tell one kind of object from another. */
static bool program_is_running(JSContext *ctx) {
  JSAtom file = JS_ATOM_NULL;
  for (int level = 0; level <= NATIVE_FRAMES && file == JS_ATOM_NULL; level++)
    file = JS_GetScriptOrModuleName(ctx, level);
  if (file == JS_ATOM_NULL)
    return false;
  const char *name = JS_AtomToCString(ctx, file);
  bool is_program = name && *name == '/';
  JS_FreeCString(ctx, name);
  JS_FreeAtom(ctx, file);
  return is_program;
}

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker's names
int __real_vsnprintf(char *text, size_t size, const char *format, va_list arguments);
int __wrap_vsnprintf(char *text, size_t size, const char *format, va_list arguments);

int __wrap_vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
  rl_js *js = rl_js_simulated();
  /* The pieces of a stack trace start with a space, and their buffer has any size. */
  if (js && size == MESSAGE_BYTES && *format != ' ' && program_is_running(js->ctx)) {
    if (strstr(format, "too many arguments"))
      rl_js_incomplete(js, "a call has more arguments than QuickJS takes");
    int variation = rl_js_variation(js, "the wording of an engine error");
    if (variation > 0)
      return snprintf(text, size, "%s", stand_ins[variation - 1]);
  }
  return __real_vsnprintf(text, size, format, arguments);
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)
