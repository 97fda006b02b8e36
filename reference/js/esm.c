/* The loader of ES modules, and the module records that stand for built-ins and CommonJS files. */
#include "js/modules.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_SCHEME "file://"

/* Specifiers are URLs, so "%20" is a space. */
static void decode_url(const char *url, char path[PATH_MAX]) {
  size_t size = 0;
  if (strncmp(url, FILE_SCHEME, strlen(FILE_SCHEME)) == 0)
    url += strlen(FILE_SCHEME);
  for (; *url && size < PATH_MAX - 1; url++) {
    if (url[0] == '%' && isxdigit((uint8_t)url[1]) && isxdigit((uint8_t)url[2])) {
      path[size++] = (char)strtol((char[]){url[1], url[2], '\0'}, NULL, 16);
      url += 2;
    } else {
      path[size++] = *url;
    }
  }
  path[size] = '\0';
}

static JSValue encode_url(JSContext *ctx, const char *path) {
  char url[sizeof FILE_SCHEME + (size_t)3 * PATH_MAX] = FILE_SCHEME;
  size_t size = strlen(url);
  for (const uint8_t *byte = (const uint8_t *)path; *byte; byte++) {
    if (*byte <= ' ' || *byte >= 0x7F || strchr("\"#%<>?[\\]^`{|}~", *byte))
      size += (size_t)snprintf(url + size, 4, "%%%02X", *byte);
    else
      url[size++] = (char)*byte;
  }
  return JS_NewStringLen(ctx, url, size);
}

static char *normalize(JSContext *ctx, const char *referrer, const char *specifier, void *data) {
  rl_js *js = data;
  char wanted[PATH_MAX], path[PATH_MAX];
  /* No code of the importer is running, so a fault needs to be told where it is. */
  js->importer = js->loading_static_graph ? referrer : NULL;
  js->import_specifier = specifier;
  const char *builtin = rl_js_builtin_name(ctx, specifier);
  if (builtin) {
    js->importer = NULL;
    snprintf(path, sizeof path, "node:%s", builtin);
    return js_strdup(ctx, path);
  }
  if (strpbrk(specifier, "?#"))
    rl_js_refuse(ctx, "a query or fragment in an import specifier");
  decode_url(specifier, wanted);
  if (rl_js_resolve(ctx, referrer, wanted, false, path)) {
    js->importer = NULL;
    return js_strdup(ctx, path);
  }
  if (js->loading_static_graph)
    rl_js_fail(js, RL_FAULT_INPUT, NULL, "cannot find the module '%s'", specifier);
  rl_js_throw_coded(ctx, "ERR_MODULE_NOT_FOUND", "Cannot find module '%s'", specifier);
  return NULL;
}

void rl_js_set_import_meta(JSContext *ctx, JSValueConst module, const char *path) {
  JSValue meta = JS_GetImportMeta(ctx, JS_VALUE_GET_PTR(module));
  JS_SetPropertyStr(ctx, meta, "url", encode_url(ctx, path));
  if (rl_js_loop(ctx)->profile.import_meta_has_filename) {
    size_t directory = (size_t)(strrchr(path, '/') - path);
    JS_SetPropertyStr(ctx, meta, "filename", JS_NewString(ctx, path));
    JS_SetPropertyStr(ctx, meta, "dirname", JS_NewStringLen(ctx, path, directory ? directory : 1));
  }
  if (rl_js_loop(ctx)->profile.import_meta_has_main) {
    const char *main_path = JS_ToCString(ctx, rl_js_of(ctx)->slots[RL_JS_MAIN_PATH]);
    JS_SetPropertyStr(ctx, meta, "main", JS_NewBool(ctx, strcmp(path, main_path) == 0));
    JS_FreeCString(ctx, main_path);
  }
  rl_js_guard(ctx, meta, "import.meta", "resolve");
  JS_FreeValue(ctx, meta);
}

/* A record's private value maps each export to its value, or to undefined until the CommonJS file
 * behind it has run. */
typedef void (*export_visitor)(JSContext *ctx, JSModuleDef *module, JSValueConst source,
                               const char *name);

static void each_name(JSContext *ctx, JSModuleDef *module, JSValueConst names, JSValueConst source,
                      export_visitor visit) {
  JSPropertyEnum *properties = NULL;
  uint32_t count = 0;
  JS_GetOwnPropertyNames(ctx, &properties, &count, names, JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY);
  for (uint32_t i = 0; i < count; i++) {
    const char *name = JS_AtomToCString(ctx, properties[i].atom);
    if (strcmp(name, "default") != 0)
      visit(ctx, module, source, name);
    JS_FreeCString(ctx, name);
  }
  JS_FreePropertyEnum(ctx, properties, count);
}

static void declare(JSContext *ctx, JSModuleDef *module, JSValueConst source, const char *name) {
  (void)source;
  JS_AddModuleExport(ctx, module, name);
}

static void assign(JSContext *ctx, JSModuleDef *module, JSValueConst source, const char *name) {
  JSValue value = JS_UNDEFINED;
  if (strcmp(name, "module.exports") == 0)
    value = JS_DupValue(ctx, source);
  else if (JS_IsObject(source))
    value = JS_GetPropertyStr(ctx, source, name);
  JS_SetModuleExport(ctx, module, name, JS_IsException(value) ? JS_UNDEFINED : value);
}

static int evaluate_record(JSContext *ctx, JSModuleDef *module) {
  JSAtom atom = JS_GetModuleName(ctx, module);
  const char *path = JS_AtomToCString(ctx, atom);
  JSValue names = JS_GetModulePrivateValue(ctx, module);
  bool is_builtin = path[0] != '/';
  JSValue exports = is_builtin ? rl_js_require_library(ctx, path + strlen("node:"))
                               : rl_js_load_commonjs(rl_js_of(ctx), path, JS_UNDEFINED, false);
  if (!JS_IsException(exports)) {
    each_name(ctx, module, names, is_builtin ? names : exports, assign);
    JS_SetModuleExport(ctx, module, "default", exports);
  }
  JS_FreeValue(ctx, names);
  JS_FreeCString(ctx, path);
  JS_FreeAtom(ctx, atom);
  return JS_IsException(exports) ? -1 : 0;
}

static JSModuleDef *new_record(JSContext *ctx, const char *name, JSValue names) {
  if (JS_IsException(names))
    return NULL;
  JSModuleDef *module = JS_NewCModule(ctx, name, evaluate_record);
  JS_AddModuleExport(ctx, module, "default");
  each_name(ctx, module, names, JS_UNDEFINED, declare);
  JS_SetModulePrivateValue(ctx, module, names);
  return module;
}

static JSValue builtin_exports(JSContext *ctx, const char *name) {
  JSValue exports = rl_js_require_library(ctx, name);
  JSValue arguments[] = {exports, JS_NewString(ctx, name),
                         JS_NewString(ctx, rl_js_guarded_names(ctx, exports))};
  JSValue names = rl_js_call_library(ctx, "internal/export_names", "ofBuiltin", 3, arguments);
  for (size_t i = 0; i < RL_COUNT_OF(arguments); i++)
    JS_FreeValue(ctx, arguments[i]);
  return names;
}

static JSValue commonjs_exports(rl_js *js, const char *path) {
  rl_source source = rl_js_read_source(js, path);
  JSValue text = JS_NewStringLen(js->ctx, source.text, source.size);
  JSValue names = rl_js_call_library(js->ctx, "internal/export_names", "ofCommonJs", 1, &text);
  JS_FreeValue(js->ctx, text);
  rl__free(js->loop, source.text);
  return names;
}

static bool asks_for_json(JSContext *ctx, JSValueConst attributes) {
  JSValue type = JS_IsObject(attributes) ? JS_GetPropertyStr(ctx, attributes, "type") : JS_NULL;
  const char *name = JS_IsString(type) ? JS_ToCString(ctx, type) : NULL;
  bool is_json = name && strcmp(name, "json") == 0;
  JS_FreeCString(ctx, name);
  JS_FreeValue(ctx, type);
  return is_json;
}

/* The older loader, which needs the loop, has changed its mind about `with` and about warning. */
static JSModuleDef *load_json(rl_js *js, const char *path, JSValueConst attributes) {
  if (!js->loading_static_graph || js->loop->profile.import_needs_loop ||
      !asks_for_json(js->ctx, attributes))
    rl_js_refuse(js->ctx, "importing JSON with import(), without its type or before Node 22");
  return new_record(js->ctx, path, JS_NewObject(js->ctx));
}

static JSModuleDef *load(JSContext *ctx, const char *path, void *data, JSValueConst attributes) {
  rl_js *js = data;
  if (path[0] != '/')
    return new_record(ctx, path, builtin_exports(ctx, path + strlen("node:")));
  rl_module_kind kind = rl_js_module_kind(js, path);
  if (kind == RL_MODULE_JSON)
    return load_json(js, path, attributes);
  if (asks_for_json(ctx, attributes))
    rl_js_refuse(ctx, "importing code as JSON");
  JSValue compiled = rl_js_compile(js, path, &kind);
  if (kind == RL_MODULE_ES)
    rl_js_set_import_meta(ctx, compiled, path);
  /* A module record lives on in the context. */
  JS_FreeValue(ctx, compiled);
  if (kind == RL_MODULE_ES)
    return JS_VALUE_GET_PTR(compiled);
  js->imports_commonjs = true;
  return new_record(ctx, path, commonjs_exports(js, path));
}

void rl_js_esm_init(rl_js *js) {
  JS_SetModuleLoaderFunc2(js->runtime, normalize, load, NULL, js);
}
