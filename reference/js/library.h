/* The modules of js/lib, as the bytecode that tools/embed_library.c makes of them. */
#ifndef RL_JS_LIBRARY_H
#define RL_JS_LIBRARY_H

#include <stddef.h>
#include <stdint.h>

/* Every module gets these as parameters, so a program that replaces a global does not reach it. */
#define RL_LIBRARY_GLOBALS                                                                         \
  "AggregateError", "Array", "ArrayBuffer", "BigInt", "DataView", "Date", "Error", "Function",     \
      "JSON", "Map", "Math", "Number", "Object", "Promise", "Proxy", "RangeError", "Reflect",      \
      "RegExp", "Set", "String", "Symbol", "TypeError", "Uint8Array", "WeakMap", "WeakSet",        \
      "parseFloat", "parseInt"

/* The module that keeps the program's changes to built-in methods from the others. */
#define RL_LIBRARY_PRISTINE "internal/pristine"

typedef struct {
  const char *name;
  const uint8_t *bytecode;
  size_t size;
} rl_library_module;

/* Ends with an entry whose name is NULL. */
extern const rl_library_module rl_library_modules[];

/* The names of built-in methods that the modules call, up to a NULL. Each such `x.name()` has been
 * compiled as `x[methodKeys.name]()`. */
extern const char *const rl_library_methods[];

#endif
