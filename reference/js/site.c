/* Where in the program we are. QuickJS tells that only through an error's stack trace. */
#include "js/modules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A frame reads "at name (/path:line:column)" or "at /path:line:column". Library modules have no
 * absolute path, so their frames are passed over. */
static bool parse_frame(const char *frame, const char *end, rl_site *site) {
  const char *path = memmem(frame, (size_t)(end - frame), "at /", 4);
  if (path)
    path += 3;
  else if ((path = memmem(frame, (size_t)(end - frame), " (/", 3)))
    path += 2;
  const char *column = path ? memrchr(path, ':', (size_t)(end - path)) : NULL;
  const char *line = column ? memrchr(path, ':', (size_t)(column - path)) : NULL;
  if (!line)
    return false;
  snprintf(site->file, sizeof site->file, "%.*s", (int)(line - path), path);
  site->line = (int)strtol(line + 1, NULL, 10);
  return true;
}

static const char *stack_of(JSContext *ctx, JSValueConst error) {
  JSValue stack = JS_GetPropertyStr(ctx, error, "stack");
  const char *text = JS_IsString(stack) ? JS_ToCString(ctx, stack) : NULL;
  JS_FreeValue(ctx, stack);
  return text;
}

void rl_js_site_of_error(JSContext *ctx, JSValueConst error, rl_site *site) {
  site->file[0] = '\0';
  site->line = 0;
  const char *stack = JS_IsObject(error) ? stack_of(ctx, error) : NULL;
  for (const char *frame = stack; frame && *frame;) {
    const char *end = strchrnul(frame, '\n');
    if (parse_frame(frame, end, site))
      break;
    frame = *end ? end + 1 : end;
  }
  JS_FreeCString(ctx, stack);
}

/* The constructor was put aside before the program could replace it. */
static JSValue capture(rl_js *js) {
  return JS_CallConstructor(js->ctx, js->slots[RL_JS_ERROR_CONSTRUCTOR], 0, NULL);
}

static void site_of_import(rl_js *js, rl_site *site) {
  snprintf(site->file, sizeof site->file, "%s", js->importer);
  js->importer = NULL;
  rl_source source = rl_js_read_source(js, site->file);
  const char *found = source.text;
  while ((found = strstr(found + 1, js->import_specifier)) && !strchr("'\"", found[-1]))
    continue;
  site->line = found != NULL;
  for (const char *at = source.text; found && at < found; at++)
    site->line += *at == '\n';
  rl__free(js->loop, source.text);
}

void rl_js_current_site(rl_js *js, rl_site *site) {
  if (js->importer) {
    site_of_import(js, site);
    return;
  }
  JSValue error = capture(js);
  rl_js_site_of_error(js->ctx, error, site);
  JS_FreeValue(js->ctx, error);
}

uint64_t rl_js_call_site(void *data) {
  rl_js *js = data;
  JSValue error = capture(js);
  const char *stack = stack_of(js->ctx, error);
  rl_digest digest = {0};
  rl_digest_add_bytes(&digest, stack, stack ? strlen(stack) : 0);
  JS_FreeCString(js->ctx, stack);
  JS_FreeValue(js->ctx, error);
  return digest.low;
}
