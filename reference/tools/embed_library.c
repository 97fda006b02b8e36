/* Build tool: compiles the modules of js/lib to bytecode and prints them as C.
 * Usage: embed_library LIB_DIRECTORY FILE... */
#include "js/lexer.h"
#include "js/library.h"

#include <quickjs/quickjs-libc.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const globals[] = {RL_LIBRARY_GLOBALS};
#define GLOBAL_COUNT (sizeof globals / sizeof *globals)

static bool is_builtin_member(JSContext *ctx, JSAtom name) {
  JSValue global = JS_GetGlobalObject(ctx);
  for (size_t i = 0; i < GLOBAL_COUNT; i++) {
    JSValue owner = JS_GetPropertyStr(ctx, global, globals[i]);
    JSValue prototype = JS_GetPropertyStr(ctx, owner, "prototype");
    if (JS_HasProperty(ctx, owner, name) > 0 || JS_HasProperty(ctx, prototype, name) > 0)
      return true;
  }
  return false;
}

/* `x.name(`, `x.name.call(` or `x.name.apply(`. */
static bool is_called_member(const rl_js_token *token) {
  if (token->kind != RL_JS_TOKEN_PROPERTY || *token->text == '#' ||
      rl_js_token_is(token - 2, "super"))
    return false;
  return rl_js_token_is(token + 1, "(") ||
         (rl_js_token_is(token + 1, ".") && rl_js_token_spells(token + 2, "call apply"));
}

/* Copies the source, with each call of a built-in method going through `methodKeys`. The names
 * become keys of `methods`. */
static void write_redirected(JSContext *ctx, FILE *out, const char *source, JSValueConst methods) {
  int count = 0;
  rl_js_token *tokens = rl_js_tokenize(source, strlen(source), &count);
  if (!tokens)
    fputs("unpaired brackets or quotes;", out);
  for (int at = 2; tokens && at <= count; at++) {
    const rl_js_token *token = &tokens[at], *dot = token - 1;
    JSAtom name = JS_NewAtomLen(ctx, token->text, token->length);
    if (!is_called_member(token) || !is_builtin_member(ctx, name))
      continue;
    JS_SetProperty(ctx, methods, name, JS_TRUE);
    const char *kept_until = rl_js_token_is(dot, ".") ? dot->text : token->text;
    fprintf(out, "%.*s[methodKeys.%.*s]", (int)(kept_until - source), source, (int)token->length,
            token->text);
    source = token->text + token->length;
  }
  fputs(source, out);
  free(tokens);
}

static char *wrap(JSContext *ctx, const char *source, const char *name, JSValueConst methods) {
  char *wrapped = NULL;
  size_t size = 0;
  FILE *out = open_memstream(&wrapped, &size);
  if (!out)
    return NULL;
  fputs("(function (exports, require, module, binding, methodKeys", out);
  for (size_t i = 0; i < GLOBAL_COUNT; i++)
    fprintf(out, ", %s", globals[i]);
  fputs(") {'use strict';", out);
  if (strcmp(name, RL_LIBRARY_PRISTINE) == 0)
    fputs(source, out);
  else
    write_redirected(ctx, out, source, methods);
  fputs("\n})", out);
  fclose(out);
  return wrapped;
}

static void print_methods(JSContext *ctx, JSValueConst methods) {
  JSPropertyEnum *names = NULL;
  uint32_t count = 0;
  JS_GetOwnPropertyNames(ctx, &names, &count, methods, JS_GPN_STRING_MASK);
  puts("const char *const rl_library_methods[] = {");
  for (uint32_t i = 0; i < count; i++)
    printf("\"%s\",\n", JS_AtomToCString(ctx, names[i].atom));
  puts("0};");
}

static int print_module(JSContext *ctx, const char *path, const char *name, int index,
                        JSValueConst methods) {
  size_t size = 0;
  const char *source = (const char *)js_load_file(ctx, &size, path);
  char *wrapped = source ? wrap(ctx, source, name, methods) : NULL;
  if (!wrapped) {
    perror(path);
    return 1;
  }
  JSValue code = JS_Eval(ctx, wrapped, strlen(wrapped), name, JS_EVAL_FLAG_COMPILE_ONLY);
  free(wrapped);
  if (JS_IsException(code)) {
    js_std_dump_error(ctx);
    return 1;
  }
  const uint8_t *bytecode = JS_WriteObject(ctx, &size, code, JS_WRITE_OBJ_BYTECODE);
  printf("static const uint8_t module_%d[] = {", index);
  for (size_t i = 0; i < size; i++)
    printf("%s%u,", i % 32 ? "" : "\n", bytecode[i]);
  printf("};\n#define ENTRY_%d {\"%s\", module_%d, %zu}\n", index, name, index, size);
  return 0;
}

int main(int argc, char **argv) {
  JSRuntime *runtime = JS_NewRuntime();
  JS_SetStripInfo(runtime, JS_STRIP_SOURCE);
  JSContext *ctx = JS_NewContext(runtime);
  JSValue methods = JS_NewObjectProto(ctx, JS_NULL);
  puts("#include \"js/library.h\"");
  for (int i = 2; i < argc; i++) {
    const char *relative = argv[i] + strlen(argv[1]) + 1;
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)(strlen(relative) - strlen(".js")), relative);
    if (print_module(ctx, argv[i], name, i, methods) != 0)
      return 1;
  }
  puts("const rl_library_module rl_library_modules[] = {");
  for (int i = 2; i < argc; i++)
    printf("ENTRY_%d,\n", i);
  puts("{0}};");
  print_methods(ctx, methods);
  return fflush(stdout) != 0;
}
