/* Takes async iteration and import() away from QuickJS, whose hop counts for them are not V8's.
 * Text is put around tokens or in their place, and statements keep their line numbers.
 * lib/internal/async_iteration.js shows the forms that come out. */
#include "rewrite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "syntax.h"

#define ITERATION "__refloop('internal/async_iteration')"
#define AWAIT_IN_GENERATOR " __refloop_g.pass(yield __refloop_g.wait(("

typedef struct {
  const rl_js_token *tokens;
  FILE *out;
  const char *copied; /* The source has been written up to here. */
  bool has_async_generator;
  rl_js_rewrite_problem *problem;
} rewriter;

static void rewrite_range(rewriter *r, int at, int end, bool in_generator);

static bool is(const rewriter *r, int at, const char *words) {
  return rl_js_token_is(&r->tokens[at], words);
}

static void insert_at(rewriter *r, const char *position, const char *text) {
  if (position > r->copied) {
    (void)fwrite(r->copied, 1, (size_t)(position - r->copied), r->out);
    r->copied = position;
  }
  (void)fputs(text, r->out);
}

static void insert_before(rewriter *r, int at, const char *text) {
  insert_at(r, r->tokens[at].text, text);
}

static void insert_after(rewriter *r, int at, const char *text) {
  insert_at(r, r->tokens[at].text + r->tokens[at].length, text);
}

static void replace(rewriter *r, int at, const char *text) {
  insert_before(r, at, text);
  r->copied = r->tokens[at].text + r->tokens[at].length;
}

static void refuse(rewriter *r, int at, const char *what) {
  if (!r->problem->what)
    *r->problem = (rl_js_rewrite_problem){what, r->tokens[at].line};
}

/* Rewrites the tokens from `at` to `end` inside an async generator and appends `closing`. */
static int enclose(rewriter *r, int at, int end, const char *closing) {
  rewrite_range(r, at, end, true);
  insert_after(r, end - 1, closing);
  return end;
}

static bool are_spelled_alike(const rl_js_token *one, const rl_js_token *other) {
  return one->length == other->length && memcmp(one->text, other->text, one->length) == 0;
}

static bool is_named_in_parameters(const rewriter *r, int body, const rl_js_token *name) {
  for (int at = r->tokens[body - 1].partner; at < body; at++) {
    if (are_spelled_alike(&r->tokens[at], name))
      return true;
  }
  return false;
}

static void check_declaration(rewriter *r, int body, int at) {
  do {
    const int target = at + 1;
    for (at = target; at < rl_js_skip_group(r->tokens, target); at++) {
      if (r->tokens[at].kind == RL_JS_TOKEN_WORD && is_named_in_parameters(r, body, &r->tokens[at]))
        refuse(r, at, "a var named like a parameter of its async generator");
    }
    at = rl_js_skip_expression(r->tokens, target, false);
  } while (is(r, at, ","));
}

/* The body moves into a function of its own, where `var` would hide a parameter and not share it.
 */
static void check_variables(rewriter *r, int body) {
  for (int at = body; at < r->tokens[body].partner; at++) {
    if (is(r, at, "var") && !is(r, at + 1, "( :"))
      check_declaration(r, body, at);
  }
}

static int rewrite_async_generator(rewriter *r, int body) {
  const int first = rl_js_skip_directives(r->tokens, body + 1);
  const int last = r->tokens[body].partner;
  check_variables(r, body);
  insert_after(r, first - 1, ";const __refloop_g=" ITERATION ";__refloop_g.adopt(function*(){");
  rewrite_range(r, first, last, true);
  insert_before(r, last, "}.apply(this,arguments))");
  return last + 1;
}

static int skip_labels(const rewriter *r, int at) {
  while (r->tokens[at].kind == RL_JS_TOKEN_WORD && is(r, at + 1, ":") && !is(r, at, "default") &&
         !is(r, at - 1, "case ?"))
    at += 2;
  return at;
}

static void insert_await(rewriter *r, const char *operand, bool in_generator) {
  (void)fprintf(r->out, in_generator ? AWAIT_IN_GENERATOR "%s)))" : "await %s", operand);
}

static bool suspends(const rewriter *r, int at, int end) {
  while (at < end && !is(r, at, "await yield"))
    at++;
  return at < end;
}

/* The `of` in the head of a loop, or 0. */
static int find_of(const rewriter *r, int head) {
  int at = rl_js_skip_group(r->tokens, head + 1 + is(r, head + 1, "const let var"));
  while (at < r->tokens[head].partner && !is(r, at, "of ; in ="))
    at = rl_js_skip_group(r->tokens, at);
  return is(r, at, "of") ? at : 0;
}

static void close_async_loop(rewriter *r, bool in_generator) {
  (void)fputs("}catch(e){__refloop_l.threw=true;throw e}"
              "finally{try{if(__refloop_l.close())__refloop_l.check(",
              r->out);
  insert_await(r, "__refloop_l.closing", in_generator);
  (void)fputs(")}catch(e){if(!__refloop_l.threw)throw e}}", r->out);
}

/* Rewrites a `for await`, or a plain `for…of` that suspends in its head, where QuickJS cannot
 * compile a yield. The iterable moves in front of the loop, whose first label is at `at`. */
static int rewrite_loop(rewriter *r, int at, int keyword, bool in_generator) {
  const bool asynchronous = is(r, keyword + 1, "await");
  const int head = keyword + 1 + asynchronous;
  const int of = is(r, head, "(") ? find_of(r, head) : 0;
  const int body = rl_js_skip_group(r->tokens, head);
  if (!of || !(asynchronous || (in_generator && suspends(r, head, body))))
    return head;
  if (in_generator && suspends(r, head, of))
    refuse(r, head, "await or yield in the pattern of a loop in an async generator");

  insert_before(r, at,
                asynchronous ? "{const __refloop_l=" ITERATION ".loop((" : "{const __refloop_l=((");
  r->copied = r->tokens[of + 1].text;
  rewrite_range(r, of + 1, body - 1, in_generator);
  insert_before(r, body - 1, "));");
  if (asynchronous) {
    (void)fputs("try{while(!__refloop_l.left&&__refloop_l.accept(", r->out);
    insert_await(r, "__refloop_l.request()", in_generator);
    (void)fputs("))", r->out);
  }

  r->copied = r->tokens[at].text;
  if (asynchronous)
    replace(r, keyword + 1, "");
  rewrite_range(r, head + 1, of, in_generator);
  insert_before(r, of + 1, " __refloop_l");
  r->copied = r->tokens[body - 1].text;

  const int end = rl_js_skip_statement(r->tokens, body);
  rewrite_range(r, body, end, in_generator);
  insert_after(r, end - 1, "");
  if (asynchronous)
    close_async_loop(r, in_generator);
  (void)fputs("}", r->out);
  return end;
}

/* A keyword followed by a colon, or by parameters and a body, is the name of a property. */
static bool names_property(const rewriter *r, int at) {
  if (!is(r, at + 1, "("))
    return is(r, at + 1, ":");
  const int after = r->tokens[at + 1].partner + 1;
  return is(r, after, "{") &&
         (!r->tokens[after].starts_line || rl_js_is_among_members(r->tokens, at));
}

static bool is_in_class(const rewriter *r, int at) {
  return rl_js_opens_class(r->tokens, r->tokens[at].parent);
}

/* QuickJS takes `async` for the start of a method even where nothing follows it. */
static bool is_field_named_async(const rewriter *r, int at) {
  const rl_js_token *token = &r->tokens[at];
  return is(r, at, "async") && is(r, at + 1, "; = }") && is_in_class(r, at) &&
         (is(r, at - 1, "{ ; } static") ||
          (token->starts_line && rl_js_token_ends_operand(token - 1)));
}

static int rewrite_in_generator(rewriter *r, int at) {
  const rl_js_token *tokens = r->tokens;
  if (is(r, at, "super"))
    refuse(r, at, "super in an async generator");
  if (!is(r, at, "await yield return") || names_property(r, at) || is_in_class(r, at))
    return at + 1;
  if (is(r, at, "await")) {
    replace(r, at, AWAIT_IN_GENERATOR);
    return enclose(r, at + 1, rl_js_skip_unary(tokens, at + 1), ")))");
  }
  if (is(r, at, "yield") && is(r, at + 1, "*")) {
    insert_after(r, at + 1, "__refloop_g.delegate((");
    return enclose(r, at + 2, rl_js_skip_expression(tokens, at + 2, false), "))");
  }
  if (is(r, at, "return") && !tokens[at + 1].starts_line && !is(r, at + 1, "; }")) {
    insert_after(r, at, AWAIT_IN_GENERATOR);
    return enclose(r, at + 1, rl_js_skip_expression(tokens, at + 1, true), ")))");
  }
  return at + 1;
}

/* Rewrites the construct that starts at `at`, and returns the next token to look at. */
static int rewrite_one(rewriter *r, int at, bool in_generator) {
  const rl_js_token *tokens = r->tokens;
  const rl_js_body_kind body = rl_js_body_at(tokens, at);
  if (body == RL_JS_ASYNC_GENERATOR_BODY)
    return rewrite_async_generator(r, at);
  if (in_generator && (body == RL_JS_FUNCTION_BODY || is(r, at, "=>"))) {
    const int first = at + is(r, at, "=>");
    const int end =
        is(r, first, "{") ? tokens[first].partner : rl_js_skip_expression(tokens, first, false);
    rewrite_range(r, at + 1, end, false);
    return end;
  }
  if (tokens[at].kind != RL_JS_TOKEN_WORD)
    return at + 1;
  if (is_field_named_async(r, at))
    replace(r, at, "'async'");
  const int keyword = skip_labels(r, at);
  if (is(r, keyword, "for"))
    return rewrite_loop(r, at, keyword, in_generator);
  if (is(r, at, "import") && is(r, at + 1, "(") && !names_property(r, at)) {
    replace(r, at, "__refloop('internal/dynamic_import').load");
    insert_after(r, at + 1, "(s,o)=>import(s,o),");
    return at + 2;
  }
  return in_generator ? rewrite_in_generator(r, at) : at + 1;
}

static void rewrite_range(rewriter *r, int at, int end, bool in_generator) {
  while (at < end)
    at = rewrite_one(r, at, in_generator);
}

static bool mentions(const char *text, size_t length, const char *word) {
  const size_t size = strlen(word);
  for (size_t at = 0; at + size <= length; at++) {
    if (text[at] == *word && memcmp(text + at, word, size) == 0)
      return true;
  }
  return false;
}

static bool holds_uncorrected_code(const char *text, size_t length) {
  return mentions(text, length, "for await") || mentions(text, length, "import(") ||
         (mentions(text, length, "async") && mentions(text, length, "yield"));
}

/* V8 copies such a function to the variable outside the block when its declaration is reached,
 * QuickJS at other times. Only an assignment in the block can tell. */
static void check_block_function(rewriter *r, int keyword) {
  const rl_js_token *tokens = r->tokens;
  const int block = tokens[keyword].parent;
  if (!is(r, block, "{") || is(r, block - 1, "=>") ||
      rl_js_body_at(tokens, block) != RL_JS_NOT_A_BODY ||
      tokens[keyword + 1].kind != RL_JS_TOKEN_WORD ||
      !(is(r, keyword - 1, "{ ;") || rl_js_token_ends_operand(&tokens[keyword - 1])) ||
      is(r, keyword - 1, "async"))
    return;
  for (int at = block + 1; at < tokens[block].partner; at++) {
    if (tokens[at].kind == RL_JS_TOKEN_WORD &&
        are_spelled_alike(&tokens[at], &tokens[keyword + 1]) && is(r, at + 1, "=") &&
        !is(r, at + 2, "="))
      refuse(r, at, "assigning to a function in the block that declares it");
  }
}

/* Looks for what is refused, and for async generators, whose module must be loaded first. */
static void inspect_tokens(rewriter *r, int count) {
  int evaluator = 0;
  bool code_in_string = false;
  for (int at = 1; at <= count; at++) {
    const rl_js_token *token = &r->tokens[at];
    if (token->kind == RL_JS_TOKEN_OPEN)
      r->has_async_generator |= rl_js_body_at(r->tokens, at) == RL_JS_ASYNC_GENERATOR_BODY;
    if (token->kind != RL_JS_TOKEN_WORD && token->kind != RL_JS_TOKEN_PROPERTY) {
      code_in_string |= holds_uncorrected_code(token->text, token->length);
      continue;
    }
    if (is(r, at, "using") && token[1].kind == RL_JS_TOKEN_WORD && !token[1].starts_line &&
        is(r, at + 2, "= of"))
      refuse(r, at, "a using declaration");
    if (is(r, at, "function"))
      check_block_function(r, at);
    if (rl_js_token_spells(token, "eval Function AsyncFunction"))
      evaluator = at;
  }
  if (evaluator && code_in_string)
    refuse(r, evaluator, "async iteration or import() in evaluated text");
}

static void rewrite_tokens(rewriter *r, int count) {
  inspect_tokens(r, count);
  const int first = rl_js_skip_directives(r->tokens, 1);
  if (r->has_async_generator)
    insert_before(r, first, ";" ITERATION ";");
  rewrite_range(r, first, count + 1, false);
}

char *rl_js_rewrite(const char *source, size_t length, const rl_js_token *tokens, int count,
                    size_t *out_length, rl_js_rewrite_problem *problem) {
  *problem = (rl_js_rewrite_problem){0};
  char *text = NULL;
  rewriter r = {.tokens = tokens, .copied = source, .problem = problem};
  r.out = open_memstream(&text, out_length);
  if (!r.out)
    abort();
  if (tokens) {
    rewrite_tokens(&r, count);
  } else if (holds_uncorrected_code(source, length)) {
    /* Most likely a syntax error, which the engine reports better before this can run. */
    insert_at(&r, source, ITERATION ".refuseUnscanned();");
  }
  const bool changed = ftell(r.out) > 0 && !problem->what;
  if (changed)
    insert_at(&r, source + length, "");
  if (fclose(r.out) != 0)
    abort();
  if (changed)
    return text;
  free(text);
  return NULL;
}
