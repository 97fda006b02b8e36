#include "lexer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *at;
  const char *end;
  rl_js_token *tokens;
  int count;
  int capacity;
  int open; /* The innermost bracket still open. */
  int line;
  bool broken;
} lexer;

bool rl_js_token_spells(const rl_js_token *token, const char *words) {
  const size_t length = token->length;
  if (length == 0 || *token->text == '\0')
    return false;
  for (const char *at = strchr(words, *token->text); at; at = strchr(at + 1, *token->text)) {
    if ((at == words || at[-1] == ' ') && strcspn(at, " ") == length &&
        memcmp(at, token->text, length) == 0)
      return true;
  }
  return false;
}

bool rl_js_token_is(const rl_js_token *token, const char *words) {
  return token->kind != RL_JS_TOKEN_PROPERTY && rl_js_token_spells(token, words);
}

bool rl_js_token_ends_operand(const rl_js_token *token) {
  switch (token->kind) {
  case RL_JS_TOKEN_WORD:
    return !rl_js_token_is(token, "await case const delete do else extends in instanceof let "
                                  "new return throw typeof var void yield");
  case RL_JS_TOKEN_PUNCTUATOR:
    return rl_js_token_is(token, "++ --") && !token->starts_line &&
           rl_js_token_ends_operand(token - 1);
  case RL_JS_TOKEN_EDGE:
  case RL_JS_TOKEN_OPEN:
  case RL_JS_TOKEN_BETWEEN_HOLES:
    return false;
  default:
    return true;
  }
}

static bool looking_at(const lexer *in, const char *text) {
  const size_t length = strlen(text);
  return (size_t)(in->end - in->at) >= length && memcmp(in->at, text, length) == 0;
}

static void advance(lexer *in, size_t bytes) {
  for (; bytes > 0 && in->at < in->end; bytes--)
    in->line += *in->at++ == '\n';
}

static size_t space_length(const lexer *in) {
  if (*in->at == ' ' || (*in->at >= '\t' && *in->at <= '\r'))
    return 1;
  if (looking_at(in, "\xC2\xA0"))
    return 2;
  return looking_at(in, "\xEF\xBB\xBF") ? 3 : 0;
}

static void skip_until(lexer *in, const char *text) {
  while (in->at < in->end && !looking_at(in, text))
    advance(in, 1);
  advance(in, strlen(text));
}

static void skip_space_and_comments(lexer *in) {
  while (in->at < in->end) {
    if (space_length(in) > 0) {
      advance(in, space_length(in));
    } else if (looking_at(in, "//") || looking_at(in, "#!")) {
      skip_until(in, "\n");
    } else if (looking_at(in, "/*")) {
      advance(in, 2);
      skip_until(in, "*/");
    } else {
      return;
    }
  }
}

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static bool is_word_byte(char c) {
  const int lower = c | 0x20;
  return is_digit(c) || (lower >= 'a' && lower <= 'z') || (c & 0x80) || c == '_' || c == '$' ||
         c == '#' || c == '\\';
}

static void skip_word(lexer *in, bool number) {
  while (in->at < in->end && (is_word_byte(*in->at) || (number && *in->at == '.')) &&
         space_length(in) == 0)
    in->at++;
}

/* Skips a string, a regular expression or a piece of a template. Returns true at a hole. */
static bool skip_quoted(lexer *in, char quote) {
  bool in_class = false;
  for (advance(in, 1); in->at < in->end; advance(in, *in->at == '\\' ? 2 : 1)) {
    const bool hole = quote == '`' && looking_at(in, "${");
    if (hole || (*in->at == quote && !in_class)) {
      advance(in, hole ? 2 : 1);
      return hole;
    }
    if (quote == '/' && (*in->at == '[' || *in->at == ']'))
      in_class = *in->at == '[';
  }
  in->broken = true;
  return false;
}

static bool slash_starts_pattern(const lexer *in) {
  const rl_js_token *last = &in->tokens[in->count];
  if (last->partner > 0 && rl_js_token_is(last, ")"))
    return rl_js_token_is(&in->tokens[last->partner - 1], "if for while");
  return rl_js_token_is(last, "}") || !rl_js_token_ends_operand(last);
}

/* Longer operators may come out in pieces: only the ones here change how a program nests. */
static rl_js_token_kind scan_punctuator(lexer *in) {
  static const char *const long_ones[] = {"...", "=>", "++", "--", "??", "**", "!="};
  const char first = *in->at;
  size_t length = 1;
  for (size_t i = 0; i < sizeof long_ones / sizeof *long_ones; i++) {
    if (looking_at(in, long_ones[i]))
      length = strlen(long_ones[i]);
  }
  if (looking_at(in, "?.") && in->end - in->at > 2 && !is_digit(in->at[2]))
    length = 2;
  advance(in, length);
  if (first == '(' || first == '[' || first == '{')
    return RL_JS_TOKEN_OPEN;
  if (first == ')' || first == ']' || first == '}')
    return RL_JS_TOKEN_CLOSE;
  return RL_JS_TOKEN_PUNCTUATOR;
}

static rl_js_token_kind scan(lexer *in) {
  const char first = *in->at;
  if (is_digit(first) || (first == '.' && in->end - in->at > 1 && is_digit(in->at[1]))) {
    skip_word(in, true);
    return RL_JS_TOKEN_LITERAL;
  }
  if (is_word_byte(first)) {
    skip_word(in, false);
    const bool after_dot = rl_js_token_is(&in->tokens[in->count], ". ?.");
    return after_dot ? RL_JS_TOKEN_PROPERTY : RL_JS_TOKEN_WORD;
  }
  if (first == '"' || first == '\'') {
    skip_quoted(in, first);
    return RL_JS_TOKEN_STRING;
  }
  if (first == '`')
    return skip_quoted(in, '`') ? RL_JS_TOKEN_OPEN : RL_JS_TOKEN_LITERAL;
  if (first == '}' && in->open > 0 && *in->tokens[in->open].text == '`')
    return skip_quoted(in, '`') ? RL_JS_TOKEN_BETWEEN_HOLES : RL_JS_TOKEN_CLOSE;
  if (first == '/' && slash_starts_pattern(in)) {
    skip_quoted(in, '/');
    skip_word(in, false);
    return RL_JS_TOKEN_LITERAL;
  }
  return scan_punctuator(in);
}

static void append(lexer *in, rl_js_token token) {
  if (in->count + 1 == in->capacity) {
    in->capacity = (in->capacity * 2) + 256;
    rl_js_token *grown = realloc(in->tokens, (size_t)in->capacity * sizeof *grown);
    if (!grown)
      abort();
    in->tokens = grown;
  }
  const int index = ++in->count;
  if (token.kind == RL_JS_TOKEN_CLOSE) {
    in->broken |= in->open == 0;
    token.partner = in->open;
    in->tokens[in->open].partner = index;
    in->open = in->tokens[in->open].parent;
  }
  token.parent = in->open;
  in->tokens[index] = token;
  if (token.kind == RL_JS_TOKEN_OPEN)
    in->open = index;
}

rl_js_token *rl_js_tokenize(const char *source, size_t length, int *count) {
  lexer in = {.at = source, .end = source + length, .count = -1, .line = 1};
  append(&in, (rl_js_token){.text = source});
  while (!in.broken) {
    const int previous_line = in.line;
    skip_space_and_comments(&in);
    if (in.at == in.end)
      break;
    rl_js_token token = {.text = in.at, .line = in.line};
    token.starts_line = in.line > previous_line;
    token.kind = scan(&in);
    token.length = (size_t)(in.at - token.text);
    append(&in, token);
  }
  *count = in.count;
  append(&in, (rl_js_token){.text = in.end, .line = in.line});
  if (!in.broken && in.open == 0)
    return in.tokens;
  free(in.tokens);
  return NULL;
}
