/* Splits JavaScript into tokens and pairs its brackets, for rewrite.c and survey.c. */
#ifndef RL_JS_LEXER_H
#define RL_JS_LEXER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
  RL_JS_TOKEN_EDGE, /* Stands before the first token and after the last. */
  RL_JS_TOKEN_WORD,
  RL_JS_TOKEN_PROPERTY, /* A word after a dot, which is never a keyword. */
  RL_JS_TOKEN_STRING,
  RL_JS_TOKEN_LITERAL, /* A number, a regular expression or a template without holes. */
  RL_JS_TOKEN_PUNCTUATOR,
  RL_JS_TOKEN_OPEN,  /* A bracket, or a template up to its first hole. */
  RL_JS_TOKEN_CLOSE, /* A bracket, or a template from its last hole. */
  RL_JS_TOKEN_BETWEEN_HOLES,
} rl_js_token_kind;

typedef struct {
  const char *text;
  size_t length;
  rl_js_token_kind kind;
  int line;
  int partner; /* For a bracket, the index of the other one. */
  int parent;  /* The index of the enclosing open bracket, or 0. */
  bool starts_line;
} rl_js_token;

/* Returns the tokens, allocated with malloc. Those of the source have the indices 1 to `*count`,
 * with an edge on each side. Returns NULL if the brackets or quotes do not pair. */
rl_js_token *rl_js_tokenize(const char *source, size_t length, int *count);

/* Whether the token is spelled as one of the space-separated `words`. */
bool rl_js_token_spells(const rl_js_token *token, const char *words);

/* The same, but false for a property name. */
bool rl_js_token_is(const rl_js_token *token, const char *words);

/* Whether an operand is complete after this token, so that an operator may follow. */
bool rl_js_token_ends_operand(const rl_js_token *token);

#endif
