/* The modules of js/lib, as the bytecode that tools/embed_library.c makes of them. */
#ifndef RL_JS_LIBRARY_H
#define RL_JS_LIBRARY_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  const char *name;
  const uint8_t *bytecode;
  size_t size;
} rl_library_module;

/* Ends with an entry whose name is NULL. */
extern const rl_library_module rl_library_modules[];

#endif
