/* What a specifier names. */
#include "js/modules.h"

#include "loop/fs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *rl_js_builtin_name(JSContext *ctx, const char *specifier) {
  if (specifier[0] == '/' || starts_with(specifier, "./") || starts_with(specifier, "../") ||
      starts_with(specifier, "file://"))
    return NULL;
  const char *name = starts_with(specifier, "node:") ? specifier + strlen("node:") : specifier;
  if (starts_with(name, "internal/") || !rl_js_has_library(name))
    rl_js_refuse(ctx, "the module '%s'", specifier);
  return name;
}

bool rl_js_resolve(JSContext *ctx, const char *referrer, const char *specifier, bool guess,
                   char path[PATH_MAX]) {
  static const char *const suffixes[] = {"", ".js", ".json", "/index.js", "/index.json"};
  rl_loop *loop = rl_js_loop(ctx);
  const char *slash = strrchr(referrer, '/');
  int directory = specifier[0] != '/' && slash ? (int)(slash - referrer) + 1 : 0;
  for (size_t i = 0; i < (guess ? RL_COUNT_OF(suffixes) : 1); i++) {
    char joined[PATH_MAX];
    struct stat file;
    int length =
        snprintf(joined, sizeof joined, "%.*s%s%s", directory, referrer, specifier, suffixes[i]);
    if (loop->driver->fs->require_unchanged)
      loop->driver->fs->require_unchanged(loop, joined);
    if (length < PATH_MAX && stat(joined, &file) == 0 && !S_ISDIR(file.st_mode) &&
        realpath(joined, path))
      return true;
  }
  return false;
}
