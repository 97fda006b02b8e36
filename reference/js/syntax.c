#include "syntax.h"

static bool is(const rl_js_token *tokens, int at, const char *words) {
  return rl_js_token_is(&tokens[at], words);
}

static bool ends_group(const rl_js_token *token) {
  return token->kind == RL_JS_TOKEN_EDGE || token->kind == RL_JS_TOKEN_CLOSE ||
         token->kind == RL_JS_TOKEN_BETWEEN_HOLES;
}

int rl_js_skip_group(const rl_js_token *tokens, int at) {
  if (ends_group(&tokens[at]))
    return at;
  return (tokens[at].kind == RL_JS_TOKEN_OPEN ? tokens[at].partner : at) + 1;
}

static bool is_template(const rl_js_token *token) {
  return token->length && *token->text == '`';
}

static int skip_primary(const rl_js_token *tokens, int at) {
  if (is(tokens, at, "async") && is(tokens, at + 1, "function"))
    at++;
  if (is(tokens, at, "function class")) {
    while (!ends_group(&tokens[at]) && !is(tokens, at, "{"))
      at = rl_js_skip_group(tokens, at);
  }
  return rl_js_skip_group(tokens, at);
}

int rl_js_skip_unary(const rl_js_token *tokens, int at) {
  while (is(tokens, at, "await delete new typeof void ! ~ + - ++ --"))
    at++;
  at = skip_primary(tokens, at);
  while (is(tokens, at, ". ?. ( [") || tokens[at].kind == RL_JS_TOKEN_PROPERTY ||
         is_template(&tokens[at]))
    at = rl_js_skip_group(tokens, at);
  return at + (is(tokens, at, "++ --") && !tokens[at].starts_line);
}

/* Whether a semicolon is implied before the token. */
static bool starts_statement(const rl_js_token *tokens, int at) {
  const rl_js_token *token = &tokens[at];
  if (!token->starts_line)
    return false;
  if (is(tokens, at - 1, "yield"))
    return true;
  if (!rl_js_token_ends_operand(token - 1) || is_template(token))
    return false;
  if (token->kind == RL_JS_TOKEN_PUNCTUATOR || token->kind == RL_JS_TOKEN_OPEN)
    return is(tokens, at, "{ ++ -- ! ~");
  return !is(tokens, at, "in instanceof");
}

int rl_js_skip_expression(const rl_js_token *tokens, int at, bool commas) {
  int conditionals = 0;
  for (const int first = at; !ends_group(&tokens[at]); at = skip_primary(tokens, at)) {
    if (is(tokens, at, commas ? ";" : "; ,") || (at > first && starts_statement(tokens, at)))
      break;
    conditionals += is(tokens, at, "?") - is(tokens, at, ":");
    if (conditionals < 0)
      break;
  }
  return at;
}

static int skip_semicolon(const rl_js_token *tokens, int at) {
  return at + is(tokens, at, ";");
}

static int skip_try(const rl_js_token *tokens, int at) {
  do {
    at += 1;
    if (is(tokens, at, "("))
      at = rl_js_skip_group(tokens, at);
    at = rl_js_skip_group(tokens, at);
  } while (is(tokens, at, "catch finally"));
  return at;
}

int rl_js_skip_statement(const rl_js_token *tokens, int at) {
  if (is(tokens, at, "{"))
    return rl_js_skip_group(tokens, at);
  if (is(tokens, at, "try"))
    return skip_try(tokens, at);
  if (is(tokens, at, "if for while with switch")) {
    const int head = at + 1 + is(tokens, at + 1, "await");
    const int end = rl_js_skip_statement(tokens, rl_js_skip_group(tokens, head));
    const bool has_else = is(tokens, at, "if") && is(tokens, end, "else");
    return has_else ? rl_js_skip_statement(tokens, end + 1) : end;
  }
  if (is(tokens, at, "do")) {
    const int head = rl_js_skip_group(tokens, rl_js_skip_statement(tokens, at + 1));
    return skip_semicolon(tokens, rl_js_skip_group(tokens, head));
  }
  if (tokens[at].kind == RL_JS_TOKEN_WORD && is(tokens, at + 1, ":"))
    return rl_js_skip_statement(tokens, at + 2);
  if (is(tokens, at, "return break continue") && tokens[at + 1].starts_line)
    return skip_semicolon(tokens, at + 1);
  return skip_semicolon(tokens, rl_js_skip_expression(tokens, at, true));
}

int rl_js_skip_directives(const rl_js_token *tokens, int at) {
  while (tokens[at].kind == RL_JS_TOKEN_STRING && rl_js_skip_expression(tokens, at, true) == at + 1)
    at = skip_semicolon(tokens, at + 1);
  return at;
}

bool rl_js_opens_class(const rl_js_token *tokens, int at) {
  if (!is(tokens, at, "{"))
    return false;
  for (at--; !is(tokens, at, "class"); at--) {
    if (is(tokens, at, ") ]"))
      at = tokens[at].partner;
    else if (tokens[at].kind != RL_JS_TOKEN_WORD && tokens[at].kind != RL_JS_TOKEN_PROPERTY &&
             !is(tokens, at, "."))
      return false;
  }
  return !is(tokens, at + 1, "(");
}

static bool opens_object(const rl_js_token *tokens, int at) {
  if (!is(tokens, at, "{"))
    return false;
  const int parent = tokens[at].parent;
  /* Among statements, a colon may end a label or a case. */
  if (is(tokens, at - 1, ":"))
    return is(tokens, parent, "( [") || opens_object(tokens, parent);
  if (is(tokens, at - 1, "return yield"))
    return !tokens[at].starts_line;
  return at > 1 && !rl_js_token_ends_operand(&tokens[at - 1]) &&
         !is(tokens, at - 1, "; { => do else ++ --");
}

bool rl_js_is_among_members(const rl_js_token *tokens, int at) {
  return rl_js_opens_class(tokens, tokens[at].parent) || opens_object(tokens, tokens[at].parent);
}

rl_js_body_kind rl_js_body_at(const rl_js_token *tokens, int at) {
  if (!is(tokens, at, "{") || !is(tokens, at - 1, ")"))
    return RL_JS_NOT_A_BODY;
  const int name = tokens[at - 1].partner - 1;
  if (name == 0)
    return RL_JS_NOT_A_BODY;
  int star = name;
  if (!is(tokens, name, "*"))
    star = (is(tokens, name, "]") ? tokens[name].partner : name) - 1;
  if (star > 1 && is(tokens, star, "*") &&
      is(tokens, star - 1 - is(tokens, star - 1, "function"), "async"))
    return RL_JS_ASYNC_GENERATOR_BODY;
  /* A method may be called `catch`, but the statement follows the block of a `try`. */
  if (is(tokens, name, "catch"))
    return is(tokens, name - 1, "}") && is(tokens, tokens[name - 1].partner - 1, "try")
               ? RL_JS_NOT_A_BODY
               : RL_JS_FUNCTION_BODY;
  return is(tokens, name, "if for await while with switch") && !rl_js_is_among_members(tokens, name)
             ? RL_JS_NOT_A_BODY
             : RL_JS_FUNCTION_BODY;
}
