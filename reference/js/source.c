/* From a path to compiled code. */
#include "js/modules.h"

#include "js/rewrite.h"
#include "js/survey.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WRAPPER_HEAD "(function (exports, require, module, __filename, __dirname) {"
#define WRAPPER_TAIL "\n})"

static rl_site site_at(const char *path, int line) {
  rl_site site = {.line = line};
  snprintf(site.file, sizeof site.file, "%s", path);
  return site;
}

static _Noreturn void reject(rl_js *js, const char *path, const char *cause) {
  rl_site site = site_at(path, 0);
  rl_js_fail(js, RL_FAULT_INPUT, &site, "%s", cause);
}

static rl_source read_file(rl_js *js, const char *path) {
  int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0)
    reject(js, path, strerror(errno));
  struct stat status = {0};
  fstat(file, &status);
  if (!S_ISREG(status.st_mode) || status.st_size > RL_MAX_SOURCE_BYTES) {
    close(file);
    reject(js, path, S_ISREG(status.st_mode) ? "the file is over 16 MiB" : "not a regular file");
  }
  char *text = rl__alloc(js->loop, (size_t)status.st_size + 1);
  ssize_t size = read(file, text, (size_t)status.st_size);
  int error = errno;
  close(file);
  if (size < 0)
    reject(js, path, strerror(error));
  return (rl_source){text, (size_t)size};
}

rl_source rl_js_read_source(rl_js *js, const char *path) {
  rl_source source = read_file(js, path);
  if (strncmp(source.text, "\xFF\xFE", 2) == 0 || strncmp(source.text, "\xFE\xFF", 2) == 0)
    reject(js, path, "the file is UTF-16; Node reads only UTF-8");
  if (strncmp(source.text, "\xEF\xBB\xBF", 3) == 0) {
    source.size -= 3;
    memmove(source.text, source.text + 3, source.size + 1);
  }
  if (strncmp(source.text, "#!", 2) == 0)
    source.text[0] = source.text[1] = '/';
  return source;
}

void rl_js_fail_to_load(rl_js *js, const char *path) {
  JSValue error = JS_GetException(js->ctx);
  rl_site site;
  rl_js_site_of_error(js->ctx, error, &site);
  if (site.line == 0)
    site = site_at(path, 0);
  rl_js_fail(js, RL_FAULT_SYNTAX, &site, "%s", JS_ToCString(js->ctx, error));
}

static rl_module_kind declared_kind(rl_js *js, const char *manifest_path) {
  JSContext *ctx = js->ctx;
  rl_source source = rl_js_read_source(js, manifest_path);
  JSValue manifest = JS_ParseJSON(ctx, source.text, source.size, manifest_path);
  if (JS_IsException(manifest))
    rl_js_fail_to_load(js, manifest_path);
  JSValue type = JS_IsObject(manifest) ? JS_GetPropertyStr(ctx, manifest, "type") : JS_UNDEFINED;
  const char *name = JS_IsString(type) ? JS_ToCString(ctx, type) : NULL;
  rl_module_kind kind = RL_MODULE_UNDECLARED;
  if (name && strcmp(name, "module") == 0)
    kind = RL_MODULE_ES;
  else if (name && strcmp(name, "commonjs") == 0)
    kind = RL_MODULE_COMMONJS;
  JS_FreeCString(ctx, name);
  JS_FreeValue(ctx, type);
  JS_FreeValue(ctx, manifest);
  rl__free(js->loop, source.text);
  return kind;
}

rl_module_kind rl_js_module_kind(rl_js *js, const char *path) {
  const char *extension = strrchr(strrchr(path, '/'), '.');
  extension = extension ? extension + 1 : "";
  if (strcmp(extension, "cjs") == 0)
    return RL_MODULE_COMMONJS;
  if (strcmp(extension, "mjs") == 0)
    return RL_MODULE_ES;
  if (strcmp(extension, "json") == 0)
    return RL_MODULE_JSON;
  if (strcmp(extension, "ts") == 0 || strcmp(extension, "mts") == 0 ||
      strcmp(extension, "cts") == 0) {
    rl_site site = site_at(path, 0);
    rl_js_fail(js, RL_FAULT_REFUSAL, &site, "TypeScript is not modelled");
  }
  for (const char *end = strrchr(path, '/'); end; end = memrchr(path, '/', (size_t)(end - path))) {
    char manifest[PATH_MAX + sizeof "/package.json"];
    snprintf(manifest, sizeof manifest, "%.*s/package.json", (int)(end - path), path);
    if (access(manifest, F_OK) == 0)
      return declared_kind(js, manifest);
  }
  return RL_MODULE_UNDECLARED;
}

static JSValue compile_commonjs(rl_js *js, rl_source source, const char *path) {
  size_t head = sizeof WRAPPER_HEAD - 1, size = head + source.size + sizeof WRAPPER_TAIL - 1;
  char *wrapped = rl__alloc(js->loop, size + 1);
  memcpy(wrapped, WRAPPER_HEAD, head + 1);
  memcpy(wrapped + head, source.text, source.size);
  memcpy(wrapped + head + source.size, WRAPPER_TAIL, sizeof WRAPPER_TAIL);
  JSValue body = JS_Eval(js->ctx, wrapped, size, path, JS_EVAL_TYPE_GLOBAL);
  rl__free(js->loop, wrapped);
  return body;
}

static void correct_for_engine(rl_js *js, rl_source *source, const char *path) {
  rl_js_rewrite_problem problem = {0};
  size_t size = 0;
  int count = 0;
  rl_js_token *tokens = rl_js_tokenize(source->text, source->size, &count);
  const rl_js_survey survey = rl_js_take_survey(tokens, count);
  char *corrected = rl_js_rewrite(source->text, source->size, tokens, count, &size, &problem);
  free(tokens);
  if (problem.what) {
    rl_site site = site_at(path, problem.line);
    rl_js_fail(js, RL_FAULT_REFUSAL, &site, "%s is not modelled", problem.what);
  }
  if (corrected) {
    source->text = memcpy(rl__resize(js->loop, source->text, size + 1), corrected, size + 1);
    source->size = size;
    free(corrected);
  }
  js->loop->may_count_turns |= survey.may_count_turns;
  for (const char *const *module = survey.modules; *module; module++)
    JS_FreeValue(js->ctx, rl_js_require_library(js->ctx, *module));
}

static JSValue compile_module(rl_js *js, rl_source source, const char *path) {
  return JS_Eval(js->ctx, source.text, source.size, path,
                 JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
}

JSValue rl_js_compile(rl_js *js, const char *path, rl_module_kind *kind) {
  rl_source source = rl_js_read_source(js, path);
  correct_for_engine(js, &source, path);
  js->may_track_identity |= strstr(source.text, "Weak") != NULL;
  js->names_stdio |= strstr(source.text, "stdout") || strstr(source.text, "stderr");
  bool may_be_module = *kind == RL_MODULE_UNDECLARED && js->loop->profile.detects_module_syntax;
  JSValue compiled = JS_EXCEPTION;
  if (*kind != RL_MODULE_ES) {
    *kind = RL_MODULE_COMMONJS;
    compiled = compile_commonjs(js, source, path);
    if (JS_IsException(compiled) && may_be_module) {
      JS_FreeValue(js->ctx, JS_GetException(js->ctx));
      *kind = RL_MODULE_ES;
    }
  }
  if (*kind == RL_MODULE_ES)
    compiled = compile_module(js, source, path);
  rl__free(js->loop, source.text);
  if (JS_IsException(compiled))
    rl_js_fail_to_load(js, path);
  return compiled;
}
