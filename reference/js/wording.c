#include "wording.h"

#include <stdbool.h>
#include <string.h>

/* Pieces of QuickJS's messages that V8's lack. */
static const char *const phrases[] = {
    "cannot read property",
    "cannot set property",
    "cannot convert",
    "cannot delete property",
    "' is not defined",
    "is not initialized",
    "' is read-only",
    "value is not iterable",
    "not a function",
    "not a constructor",
    "not an object",
    "not a symbol",
    "object is not extensible",
    "no setter for property",
    "invalid array length",
    "invalid 'in' operand",
    "invalid 'instanceof'",
    "invalid repeat count",
    "invalid number of digits",
    "radix must be",
    "promise self resolution",
    "circular reference",
    "stack overflow",
    "unexpected token",
    "unexpected data at the end",
    "Unexpected end of JSON",
    "expecting '",
    "expecting property name",
    "must be called with new",
    "cannot invoke a running generator",
    "private class field",
};

static bool follows(const char *start, const char *at, const char *word) {
  const size_t length = strlen(word);
  return (size_t)(at - start) >= length && memcmp(at - length, word, length) == 0;
}

const char *rl_js_engine_wording(const char *text, size_t length) {
  if (length < strlen("    at "))
    return NULL;
  if (memmem(text, length, "    at ", strlen("    at ")))
    return "a stack trace is printed, which depends on the machine";
  for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++) {
    const char *found = memmem(text, length, phrases[i], strlen(phrases[i]));
    /* "x is not a function" is V8's wording, or the program's own. */
    if (found && !follows(text, found, " is "))
      return "a message of the JavaScript engine is printed, which V8 words differently";
  }
  return NULL;
}
