#include "survey.h"

#include "library.h"

#define CORRECTED_BUILTINS                                                                         \
  "try escape getOrInsert getOrInsertComputed difference intersection isDisjointFrom isSubsetOf "  \
  "isSupersetOf symmetricDifference union drop take toArray toReversed toSorted toSpliced with "   \
  "isWellFormed toWellFormed "                                                                     \
  "any fromAsync withResolvers groupBy isError captureStackTrace stackTraceLimit "                 \
  "prepareStackTrace dispose asyncDispose WeakRef FinalizationRegistry Atomics Iterator "          \
  "rawJSON isRawJSON toLocaleString toLocaleDateString toLocaleTimeString localeCompare "          \
  "fromBase64 fromHex toBase64 toHex setFromBase64 setFromHex toTemporalInstant $1 $2 $3 $4 $5 "   \
  "$6 $7 $8 $9 lastMatch lastParen leftContext rightContext caller InternalError sumPrecise"

/* A word, or the key in `owner['name']`. The tests of a correction are given only such tokens. */
static bool is_name(const rl_js_token *token) {
  return token->kind == RL_JS_TOKEN_WORD || token->kind == RL_JS_TOKEN_PROPERTY ||
         (token->kind == RL_JS_TOKEN_STRING && rl_js_token_is(token - 1, "["));
}

static bool names(const rl_js_token *token, const char *words) {
  if (token->kind == RL_JS_TOKEN_STRING)
    return rl_js_token_spells(&(rl_js_token){.text = token->text + 1, .length = token->length - 2},
                              words);
  return rl_js_token_spells(token, words);
}

static bool names_builtin(const rl_js_token *token) {
  return !rl_js_token_is(token, "try") && names(token, CORRECTED_BUILTINS);
}

static bool names_sort(const rl_js_token *token) {
  return names(token, "sort toSorted");
}

static bool names_stack(const rl_js_token *token) {
  return names(token, "stack");
}

static bool may_make_date(const rl_js_token *token) {
  return names(token, "Date") &&
         !(rl_js_token_is(token + 1, ".") && rl_js_token_spells(token + 2, "now"));
}

static bool names_math(const rl_js_token *token) {
  return names(token, "Math");
}

/* Whether the value is passed on, stored or indexed, instead of being called, tested against or
 * having a named member read. */
static bool escapes(const rl_js_token *token) {
  return !rl_js_token_is(token + 1, ". ?. (") && !rl_js_token_is(token - 1, "instanceof extends");
}

static bool has_member_changed(const rl_js_token *token) {
  if (!rl_js_token_is(token + 1, ".") || token[2].kind == RL_JS_TOKEN_EDGE)
    return false;
  return rl_js_token_is(token - 1, "delete") ||
         (rl_js_token_is(token + 3, "=") && !rl_js_token_is(token + 4, "="));
}

static bool names_library_global(const rl_js_token *token) {
  static const char *const globals[] = {RL_LIBRARY_GLOBALS};
  /* Every name comes here, and few get past their first letter. */
  const char initial = token->text[token->kind == RL_JS_TOKEN_STRING];
  for (size_t i = 0; i < sizeof globals / sizeof *globals; i++)
    if (*globals[i] == initial && names(token, globals[i]))
      return true;
  return false;
}

static bool may_replace_methods(const rl_js_token *token) {
  return names(token, "prototype getPrototypeOf __proto__") ||
         (names_library_global(token) && (escapes(token) || has_member_changed(token)));
}

static bool may_list_console(const rl_js_token *token) {
  return names(token, "console") && escapes(token);
}

static bool may_list_globals(const rl_js_token *token) {
  return names(token, "globalThis global") && escapes(token);
}

static const struct {
  const char *module;
  bool (*is_needed_by)(const rl_js_token *token);
} corrections[RL_JS_CORRECTIONS] = {
    {RL_LIBRARY_PRISTINE, may_replace_methods},
    {"internal/console_members", may_list_console},
    {"internal/global_members", may_list_globals},
    {"internal/builtins", names_builtin},
    {"internal/sort", names_sort},
    {"internal/error_classes", names_stack},
    {"internal/dates", may_make_date},
    {"internal/math", names_math},
};

static bool any_name(const rl_js_token *tokens, int count, bool (*test)(const rl_js_token *token)) {
  for (int at = 1; at <= count; at++)
    if (is_name(&tokens[at]) && test(&tokens[at]))
      return true;
  return false;
}

static bool may_evaluate_text(const rl_js_token *token) {
  return names(token, "eval") || (names(token, "Function") && rl_js_token_is(token + 1, "("));
}

static bool spells_any(const rl_js_token *tokens, int at, int end, const char *words) {
  while (at < end && !rl_js_token_spells(&tokens[at], words))
    at++;
  return at < end;
}

static bool has_effect(const rl_js_token *tokens, int at) {
  return rl_js_token_is(&tokens[at], "++ -- ,") ||
         (rl_js_token_is(&tokens[at], "=") && !rl_js_token_is(&tokens[at - 1], "< > = !=") &&
          !rl_js_token_is(&tokens[at + 1], "="));
}

static bool only_waits(const rl_js_token *tokens, int keyword) {
  const int body = tokens[keyword + 1].partner + 1;
  for (int at = keyword + 2; at < body; at++)
    if (has_effect(tokens, at))
      return false;
  if (rl_js_token_is(&tokens[body], "{"))
    return tokens[body].partner == body + 1;
  return rl_js_token_is(&tokens[body], ";");
}

/* The `while` of a `do` looks like an empty loop, so the `do` speaks for it. */
static bool is_working_loop(const rl_js_token *tokens, int at) {
  if (rl_js_token_is(&tokens[at], "do"))
    return true;
  if (!rl_js_token_is(&tokens[at], "for while") || !rl_js_token_is(&tokens[at + 1], "("))
    return false;
  if (rl_js_token_is(&tokens[at], "while"))
    return !only_waits(tokens, at);
  /* A `for` that compares its counter and names no clock is bounded by that counter. */
  const int body = tokens[at + 1].partner + 1;
  return !spells_any(tokens, at, body, "< > of in") ||
         spells_any(tokens, at, body, "now hrtime uptime Date");
}

static bool may_count_turns(const rl_js_token *tokens, int count) {
  for (int at = 1; at <= count; at++)
    if (tokens[at].kind == RL_JS_TOKEN_WORD && is_working_loop(tokens, at))
      return true;
  return false;
}

rl_js_survey rl_js_take_survey(const rl_js_token *tokens, int count) {
  rl_js_survey survey = {.may_count_turns = !tokens || may_count_turns(tokens, count)};
  const bool needs_all = !tokens || any_name(tokens, count, may_evaluate_text);
  size_t needed = 0;
  for (size_t i = 0; i < RL_JS_CORRECTIONS; i++)
    if (needs_all || any_name(tokens, count, corrections[i].is_needed_by))
      survey.modules[needed++] = corrections[i].module;
  return survey;
}
