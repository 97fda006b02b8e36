/* An allocator over one stretch of addresses that holds its own books, so that a copy of its bytes
 * is a copy of the whole run. */
#ifndef RL_EXPLORE_ARENA_H
#define RL_EXPLORE_ARENA_H

#include "refloop.h"

/* What QuickJS and the loop take for the smallest program. */
#define RL_SMALL_RUN_BYTES ((size_t)104 << 10)

typedef struct {
  char *base;
  size_t limit;
  /* Called when the limit is reached. Never returns. */
  void (*on_full)(void *data);
  void *data;
} rl_arena;

/* Reserves `limit` bytes of addresses; memory is taken only as it is used, except for the first
 * `expected` bytes, which are cheaper to take at once. */
int rl_arena_open(rl_arena *arena, size_t expected, size_t limit, void (*on_full)(void *data),
                  void *data);
void rl_arena_close(rl_arena *arena);
/* Forgets every block. */
void rl_arena_clear(rl_arena *arena);
/* How many bytes from `base` hold the state. */
size_t rl_arena_used(const rl_arena *arena);
rl_allocator rl_arena_allocator(rl_arena *arena);
size_t rl_arena_block_size(const void *block);

#endif
