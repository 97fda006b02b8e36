/* refloop FILE */
#include "cli/cli.h"

#include "explore/arena.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_RUN_BYTES ((size_t)2 << 30)

/* Under a sanitizer every block is malloc's and is freed at the end, so that faults and leaks
 * show. Otherwise the arena is much faster, and the kernel frees it at once. */
#ifdef __SANITIZE_ADDRESS__
#define CHECKS_MEMORY true
#else
#define CHECKS_MEMORY false
#endif

static void on_write(void *file, int descriptor, const char *text, size_t size) {
  while (size > 0) {
    ssize_t written = write(descriptor, text, size);
    if (written >= 0) {
      text += written;
      size -= (size_t)written;
    } else if (errno == EAGAIN) {
      poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
    } else if (errno != EINTR && descriptor == STDOUT_FILENO) {
      rl_cli_die("%s: cannot write to stdout: %s", (const char *)file, strerror(errno));
    } else if (errno != EINTR) {
      return;
    }
  }
}

static void on_exit_call(void *file, int code) {
  (void)file;
  _exit(code);
}

static void on_fault(void *file, const rl_fault *fault) {
  rl_cli_print_fault(fault, file);
  _exit(RL_EXIT_BAD_INPUT);
}

static void on_full(void *file) {
  rl_cli_die("%s: the program ran out of memory (the limit is 2 GiB)", (const char *)file);
}

static size_t malloc_block_size(const void *block) {
  return malloc_usable_size((void *)block);
}

int rl_cli_run(const char *file) {
  rl_js_host host = {.data = (void *)file,
                     .write = on_write,
                     .exit = on_exit_call,
                     .fail = on_fault,
                     .block_size = CHECKS_MEMORY ? malloc_block_size : rl_arena_block_size};
  rl_arena arena;
  rl_allocator allocator = rl_arena_allocator(&arena);
  rl_loop *loop = NULL;
  int error = rl_arena_open(&arena, RL_SMALL_RUN_BYTES, MAX_RUN_BYTES, on_full, host.data);
  if (error || (error = rl_loop_new(&loop, CHECKS_MEMORY ? NULL : &allocator)))
    rl_cli_die("cannot start the loop: %s", strerror(-error));

  rl_js *js = rl_js_new(loop, &host);
  rl_js_start(js, file);
  rl_loop_run(loop);
  int code = rl_js_finish(js);
  if (!CHECKS_MEMORY)
    _exit(code);
  rl_js_free(js);
  rl_loop_free(loop);
  return code;
}
