/* Source corrections for the places where QuickJS orders jobs differently from V8. */
#ifndef RL_JS_REWRITE_H
#define RL_JS_REWRITE_H

#include "lexer.h"

typedef struct {
  const char *what; /* A static string naming a construct to refuse, or NULL. */
  int line;
} rl_js_rewrite_problem;

/* Returns the corrected text, allocated with malloc and NUL-terminated, with every line under its
 * old number. Returns NULL when the source needs no correction or when `problem->what` is set.
 * Corrected code calls the global `__refloop(name)`, which must load an internal module.
 * `tokens` and `count` are what rl_js_tokenize made of the source. */
char *rl_js_rewrite(const char *source, size_t length, const rl_js_token *tokens, int count,
                    size_t *out_length, rl_js_rewrite_problem *problem);

#endif
