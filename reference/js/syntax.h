/* Finds where expressions, statements and functions end in a list of tokens. Each function takes
 * the index of a construct's first token and returns the index after its last. On text that is not
 * JavaScript the answer is arbitrary, but never beyond the closing edge. */
#ifndef RL_JS_SYNTAX_H
#define RL_JS_SYNTAX_H

#include "lexer.h"

/* One token, or a pair of brackets with its contents. */
int rl_js_skip_group(const rl_js_token *tokens, int at);

/* The operand of `await`. */
int rl_js_skip_unary(const rl_js_token *tokens, int at);

/* An expression, which ends at a comma unless `commas` is set. */
int rl_js_skip_expression(const rl_js_token *tokens, int at, bool commas);

int rl_js_skip_statement(const rl_js_token *tokens, int at);

/* Directives such as 'use strict', which must stay first in a file or function. */
int rl_js_skip_directives(const rl_js_token *tokens, int at);

/* Whether the token opens the body of a class. */
bool rl_js_opens_class(const rl_js_token *tokens, int at);

/* Whether the token stands directly in a class or an object literal. False when in doubt. */
bool rl_js_is_among_members(const rl_js_token *tokens, int at);

typedef enum {
  RL_JS_NOT_A_BODY,
  RL_JS_FUNCTION_BODY,
  RL_JS_ASYNC_GENERATOR_BODY,
} rl_js_body_kind;

/* What the token at `at` opens. Arrow functions are told by their arrow, not here. */
rl_js_body_kind rl_js_body_at(const rl_js_token *tokens, int at);

#endif
