/* refloop adapt FILE -- COMMAND... */
#include "adapt/adapt.h"
#include "cli/cli.h"

#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_BYTES ((size_t)2 << 30)

typedef struct {
  rl_adapt adapt;
  const char *file;
  size_t bytes;
} session;

static void print(void *data, int descriptor, const char *text, size_t size) {
  FILE *stream = descriptor == STDOUT_FILENO ? stdout : stderr;
  if ((fwrite(text, 1, size, stream) == size && fflush(stream) == 0) || stream == stderr)
    return;
  const char *cause = strerror(errno);
  rl_adapter_dismiss(&((session *)data)->adapt.channel);
  rl_cli_die("cannot write to stdout: %s", cause);
}

static _Noreturn void leave(void *data, int code) {
  rl_adapter_dismiss(&((session *)data)->adapt.channel);
  _exit(code);
}

static _Noreturn void fail(void *data, const rl_fault *fault) {
  rl_cli_print_fault(fault, ((session *)data)->file);
  leave(data, RL_EXIT_BAD_INPUT);
}

static size_t block_size(const void *block) {
  return malloc_usable_size((void *)block);
}

/* The pipe sets the pace here, so malloc is fast enough, and sanitizers can see into it. */
static void *resize(void *data, void *block, size_t size) {
  session *run = data;
  run->bytes -= block_size(block);
  if (size == 0) {
    free(block);
    return NULL;
  }
  void *resized = run->bytes + size <= MAX_BYTES ? realloc(block, size) : NULL;
  if (!resized)
    fail(run, &(rl_fault){.message = "the program ran out of memory (the limit is 2 GiB)"});
  run->bytes += block_size(resized);
  return resized;
}

int rl_cli_adapt(const char *file, char **command, bool logs) {
  session run = {.adapt.channel = {.die = rl_cli_die, .logs = logs}, .file = file};
  rl_loop *loop = NULL;
  int error = rl_loop_new(&loop, &(rl_allocator){resize, &run});
  if (error)
    rl_cli_die("cannot start the loop: %s", strerror(-error));
  rl_adapter_spawn(&run.adapt.channel, command);
  rl_js_host host = {
      .data = &run, .write = print, .exit = leave, .fail = fail, .block_size = block_size};
  rl_adapt_attach(&run.adapt, rl_js_new(loop, &host));
  leave(&run, rl_adapt_serve(&run.adapt, file));
}
