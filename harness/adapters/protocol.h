/* The adapter's side of the line protocol (docs/adapters.md), shared by the C examples. */
#ifndef ADAPTER_PROTOCOL_H
#define ADAPTER_PROTOCOL_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EVERY_FEATURE "tick timeout interval immediate job rejection ref refresh"

typedef enum { RETURNED, THREW, UNHEARD } ending;

/* Defined by each adapter. `detail` is empty unless the request has one. */
static void on_request(const char *word, size_t id, const char *detail);

/* The id that came with the last THREW or UNHEARD. */
static size_t exception_id;

static inline bool is(const char *word, const char *expected) {
  return strcmp(word, expected) == 0;
}

/* Sends a line, and serves the program's requests until refloop has its answer. */
static inline ending command(const char *text) {
  for (;; text = "ok") {
    char line[256];
    puts(text);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin))
      exit(0);
    char *rest = line;
    const char *word = strsep(&rest, " \n");
    size_t id = strtoul(strsep(&rest, " \n"), NULL, 10);
    if (is(word, "ready") || is(word, "returned"))
      return RETURNED;
    if (is(word, "threw") || is(word, "unheard")) {
      exception_id = id;
      return is(word, "threw") ? THREW : UNHEARD;
    }
    on_request(word, id, strsep(&rest, "\n"));
  }
}

static inline ending run(size_t id) {
  char text[32];
  snprintf(text, sizeof text, "run %zu", id);
  return command(text);
}

/* A zeroed block of `size` bytes for each id. It stays where it is and is never freed. */
static inline void *block_of(size_t id, size_t size) {
  static void **blocks;
  static size_t capacity;
  if (id >= capacity) {
    void **more = (void **)realloc((void *)blocks, 2 * id * sizeof *more);
    if (!more)
      abort();
    for (blocks = more; capacity < 2 * id; capacity++)
      blocks[capacity] = NULL;
  }
  if (!blocks[id] && !(blocks[id] = calloc(1, size)))
    abort();
  return blocks[id];
}

#endif
