/* Build tool: compiles the modules of js/lib to bytecode and prints them as C.
 * Usage: embed_library LIB_DIRECTORY FILE... */
#include <quickjs/quickjs-libc.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int print_module(JSContext *ctx, const char *path, const char *name, int index) {
  size_t size = 0;
  uint8_t *source = js_load_file(ctx, &size, path);
  char *wrapped = NULL;
  if (!source ||
      asprintf(&wrapped, "(function (exports, require, module, binding) {'use strict';%s\n})",
               (const char *)source) < 0) {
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
  puts("#include \"js/library.h\"");
  for (int i = 2; i < argc; i++) {
    const char *relative = argv[i] + strlen(argv[1]) + 1;
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)(strlen(relative) - strlen(".js")), relative);
    if (print_module(ctx, argv[i], name, i) != 0)
      return 1;
  }
  puts("const rl_library_module rl_library_modules[] = {");
  for (int i = 2; i < argc; i++)
    printf("ENTRY_%d,\n", i);
  puts("{0}};");
  return fflush(stdout) != 0;
}
