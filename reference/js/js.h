/* Runs a Node program on an rl_loop, with QuickJS. */
#ifndef RL_JS_JS_H
#define RL_JS_JS_H

#include "refloop.h"

#include <limits.h>

#define RL_MAX_SOURCE_BYTES (16 << 20)

typedef struct rl_js rl_js;

typedef enum { RL_FAULT_REFUSAL, RL_FAULT_SYNTAX, RL_FAULT_INPUT, RL_FAULT_LIMIT } rl_fault_kind;

/* A place in the program. `line` is 0 if unknown, and `file` empty if that is too. */
typedef struct {
  char file[PATH_MAX];
  int line;
} rl_site;

typedef struct {
  rl_fault_kind kind;
  char message[1024];
  rl_site site;
} rl_fault;

/* `exit` and `fail` never return, which is why no program can catch a refusal. */
typedef struct {
  void *data;
  void (*write)(void *data, int descriptor, const char *text, size_t size);
  void (*exit)(void *data, int code);
  void (*fail)(void *data, const rl_fault *fault);
  /* The rest are NULL on a real loop. See rl_sim_host for the first two. */
  void (*incomplete)(void *data, const char *reason);
  int (*variation)(void *data, const char *input);
  /* Lets the host stop an endless program. A callback counts 1, as do about 40 operations. */
  void (*count_work)(void *data, size_t amount);
  /* The size of a block from the loop's allocator, which the engine also uses. */
  size_t (*block_size)(const void *block);
} rl_js_host;

rl_js *rl_js_new(rl_loop *loop, const rl_js_host *host);
/* Runs or schedules the main module, as `node path` would. The caller then runs the loop. */
void rl_js_start(rl_js *js, const char *path);
/* Emits `exit` once the loop has ended, and returns the exit code. */
int rl_js_finish(rl_js *js);
/* Frees the engine and what it has pending. The loop can then only be freed. */
void rl_js_free(rl_js *js);

/* The innermost line of the program that is executing. */
void rl_js_current_site(rl_js *js, rl_site *site);

#endif
