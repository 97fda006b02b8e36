#include "wording.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

/* Pieces of QuickJS's messages that V8 words otherwise. */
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
    "private class field",
    "cannot create numeric index",
    "cannot have setter/getter",
    "cannot invoke a running",
    "cannot define variable",
    "could not delete property",
    "class constructors must be invoked",
    "constructor requires 'new'",
    "abstract class not constructable",
    "derived class constructor must return",
    "parent class must be constructor",
    "parent prototype must be",
    "'this' can be initialized only once",
    "invalid brand on object",
    "private method is already present",
    "undefined private field",
    " object expected",
    "not a Date object",
    "not a generator",
    "not a TypedArray",
    "not a DataView",
    "not a BigInt",
    "not an integral number",
    "iterator must return an object",
    "iterator does not have a throw method",
    "null or undefined are forbidden",
    "value has no property",
    "property is not configurable",
    "prototype is immutable",
    "circular prototype chain",
    "revoked proxy",
    "invalid getter",
    "invalid setter",
    "invalid value used as",
    "empty array",
    "empty iterator",
    "invalid array index",
    "invalid array buffer",
    "invalid typed array",
    "out-of-bound ",
    "ArrayBuffer is detached",
    "invalid string length",
    "invalid code point",
    "bad normalization form",
    "Date value is NaN",
    "BigInt division by zero",
    "BigInt negative exponent",
    "BigInt is too large",
    "invalid bigint literal",
    "bigint operands are forbidden",
    "expecting hex digit",
    "expecting surrogate pair",
    "expecting %",
    "malformed UTF-8",
    "Unexpected token '",
    "Unexpected number",
    "unexpected character",
    "unexpected end of string",
    "Bad escaped character",
    "Bad Unicode escape",
    "Bad control character",
    "Unterminated fractional number",
    "Exponent part is missing",
    "invalid regular expression flags",
    "regexp must have the 'g' flag",
    "nothing to repeat",
    "invalid class range",
    "invalid group",
    "invalid repetition count",
    " in regular expression",
    "extraneous characters at the end",
    "    [native code]",
};

static bool follows(const char *start, const char *at, const char *word) {
  const size_t length = strlen(word);
  return (size_t)(at - start) >= length && memcmp(at - length, word, length) == 0;
}

/* "x is not a function" is V8's wording, and "got an empty array" the program's own. */
static bool has_phrase(const char *text, size_t length, const char *phrase) {
  const char *end = text + length;
  for (const char *at = text; (at = memmem(at, (size_t)(end - at), phrase, strlen(phrase))); at++)
    if (!follows(text, at, " is ") && !follows(text, at, " an "))
      return true;
  return false;
}

static bool is_spelled_with(const bool present[static UCHAR_MAX + 1], const char *phrase) {
  while (*phrase && present[(unsigned char)*phrase])
    phrase++;
  return !*phrase;
}

const char *rl_js_engine_wording(const char *text, size_t length) {
  if (length < strlen("    at "))
    return NULL;
  if (memmem(text, length, "    at ", strlen("    at ")))
    return "a stack trace is printed, which depends on the machine";
  /* Every line comes here, and its letters rule out nearly every phrase without a search. */
  bool present[UCHAR_MAX + 1] = {false};
  for (size_t i = 0; i < length; i++)
    present[(unsigned char)text[i]] = true;
  for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++)
    if (is_spelled_with(present, phrases[i]) && has_phrase(text, length, phrases[i]))
      return "a message of the JavaScript engine is printed, which V8 words differently";
  return NULL;
}
