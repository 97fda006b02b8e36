#include "survey.h"

#define CORRECTED_BUILTINS                                                                         \
  "try escape getOrInsert getOrInsertComputed difference intersection isDisjointFrom isSubsetOf "  \
  "isSupersetOf symmetricDifference union drop take toArray toReversed toSorted toSpliced with "   \
  "isWellFormed toWellFormed "                                                                     \
  "any fromAsync withResolvers groupBy isError captureStackTrace stackTraceLimit "                 \
  "prepareStackTrace dispose asyncDispose WeakRef FinalizationRegistry Atomics Iterator "          \
  "rawJSON isRawJSON toLocaleString toLocaleDateString toLocaleTimeString localeCompare "          \
  "fromBase64 fromHex toBase64 toHex setFromBase64 setFromHex toTemporalInstant $1 $2 $3 $4 $5 "   \
  "$6 $7 $8 $9 lastMatch lastParen leftContext rightContext caller InternalError sumPrecise"
#define APPROXIMATED_MATH                                                                          \
  "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 sin " \
  "sinh tan tanh"

static bool names_builtin(const rl_js_token *token) {
  return !rl_js_token_is(token, "try") && rl_js_token_spells(token, CORRECTED_BUILTINS);
}

static bool names_sort(const rl_js_token *token) {
  return rl_js_token_spells(token, "sort toSorted");
}

static bool names_stack(const rl_js_token *token) {
  return rl_js_token_spells(token, "stack");
}

static bool may_make_date(const rl_js_token *token) {
  return rl_js_token_spells(token, "Date") &&
         !(rl_js_token_is(token + 1, ".") && rl_js_token_spells(token + 2, "now"));
}

static bool may_approximate(const rl_js_token *token) {
  return rl_js_token_spells(token, "Math") &&
         (!rl_js_token_is(token + 1, ".") || rl_js_token_spells(token + 2, APPROXIMATED_MATH));
}

static const struct {
  const char *module;
  bool (*is_needed_by)(const rl_js_token *token);
} corrections[] = {
    {"builtins", names_builtin}, {"sort", names_sort},      {"error_classes", names_stack},
    {"dates", may_make_date},    {"math", may_approximate},
};

static bool is_name(const rl_js_token *token) {
  return token->kind == RL_JS_TOKEN_WORD || token->kind == RL_JS_TOKEN_PROPERTY;
}

const char *rl_js_next_correction(const rl_js_token *tokens, int count, size_t *next) {
  while (*next < sizeof corrections / sizeof *corrections) {
    const size_t i = (*next)++;
    for (int at = 1; at <= count; at++)
      if (is_name(&tokens[at]) && corrections[i].is_needed_by(&tokens[at]))
        return corrections[i].module;
  }
  return NULL;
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

bool rl_js_may_count_turns(const rl_js_token *tokens, int count) {
  for (int at = 1; at <= count; at++)
    if (tokens[at].kind == RL_JS_TOKEN_WORD && is_working_loop(tokens, at))
      return true;
  return false;
}
