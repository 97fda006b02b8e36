/* Library modules that must run before a file that may notice their absence. The signs are found
 * in the plain text, since a false one costs only the time to load the module. */
#include "js/library.h"
#include "js/modules.h"

#include <ctype.h>
#include <string.h>

static const char *skip_word(const char *at) {
  while (isalnum((uint8_t)*at) || *at == '_' || *at == '$')
    at++;
  return at;
}

static const char *skip_spaces(const char *at) {
  return at + strspn(at, " \t");
}

/* Whether the expression that ends here is passed on, stored or indexed, instead of being called
 * or having a named member read. */
static bool escapes(const char *end) {
  return strchr(",;)]}[\r\n", *skip_spaces(end)) != NULL;
}

static bool escapes_or_has_member_assigned(const char *end) {
  if (*end != '.')
    return escapes(end);
  const char *after = skip_spaces(skip_word(end + 1));
  return after[0] == '=' && after[1] != '=';
}

static bool has_word(const char *text, const char *word, bool (*is_followed)(const char *end)) {
  for (const char *at = text; (at = strstr(at, word)); at++) {
    bool starts_word = at == text || skip_word(at - 1) == at - 1;
    if (starts_word && is_followed(at + strlen(word)))
      return true;
  }
  return false;
}

static bool may_replace_methods(const char *text) {
  static const char *const owners[] = {RL_LIBRARY_GLOBALS};
  if (strstr(text, "prototype") || strstr(text, "getPrototypeOf") || strstr(text, "__proto__"))
    return true;
  for (size_t i = 0; i < RL_COUNT_OF(owners); i++)
    if (has_word(text, owners[i], escapes_or_has_member_assigned))
      return true;
  return false;
}

static void add_own_members(JSContext *ctx, const char *function) {
  JS_FreeValue(ctx, rl_js_call_library(ctx, "internal/own_members", function, 0, NULL));
}

void rl_js_take_precautions(rl_js *js, const char *text) {
  if (may_replace_methods(text))
    JS_FreeValue(js->ctx, rl_js_require_library(js->ctx, RL_LIBRARY_PRISTINE));
  if (has_word(text, "console", escapes))
    add_own_members(js->ctx, "ofConsole");
  if (has_word(text, "globalThis", escapes) || has_word(text, "global", escapes))
    add_own_members(js->ctx, "ofGlobal");
}
