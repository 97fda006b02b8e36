#include "explore/arena.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

#define WORD sizeof(size_t)
#define LARGEST_EXACT_SIZE 512
#define STEPS_PER_DOUBLING 4
#define CLASS_COUNT (LARGEST_EXACT_SIZE / WORD + 1 + (size_t)32 * STEPS_PER_DOUBLING)
/* Huge pages would slow the start of a small program, and make a large one twice as fast. */
#define SMALL_PAGE_BYTES ((size_t)4 << 20)

typedef struct {
  size_t used;
  void *free_blocks[CLASS_COUNT];
} books;

static books *books_of(const rl_arena *arena) {
  return (books *)(void *)arena->base;
}

int rl_arena_open(rl_arena *arena, size_t expected, size_t limit, void (*on_full)(void *data),
                  void *data) {
  void *base =
      mmap(NULL, limit, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (base == MAP_FAILED)
    return -errno;
  *arena = (rl_arena){base, limit, on_full, data};
  madvise(arena->base + SMALL_PAGE_BYTES, limit - SMALL_PAGE_BYTES, MADV_HUGEPAGE);
  madvise(arena->base, expected, MADV_POPULATE_WRITE);
  rl_arena_clear(arena);
  return 0;
}

void rl_arena_close(rl_arena *arena) {
  munmap(arena->base, arena->limit);
}

void rl_arena_clear(rl_arena *arena) {
  *books_of(arena) = (books){.used = sizeof(books)};
}

size_t rl_arena_used(const rl_arena *arena) {
  return books_of(arena)->used;
}

/* Each block follows a word that holds its size. */
size_t rl_arena_block_size(const void *block) {
  return ((const size_t *)block)[-1];
}

/* Rounds `size` up to that of its class. */
static size_t class_of(size_t *size) {
  if (*size <= LARGEST_EXACT_SIZE) {
    *size = (*size + WORD - 1) & ~(WORD - 1);
    return *size / WORD;
  }
  size_t magnitude = 63 - (size_t)__builtin_clzl(*size - 1), shift = magnitude - 2;
  size_t steps = ((*size - 1) >> shift) + 1;
  *size = steps << shift;
  return LARGEST_EXACT_SIZE / WORD + (magnitude - 9) * STEPS_PER_DOUBLING + steps -
         STEPS_PER_DOUBLING;
}

static void *allocate(rl_arena *arena, size_t size) {
  books *state = books_of(arena);
  if (size > arena->limit)
    arena->on_full(arena->data);
  void **free_block = &state->free_blocks[class_of(&size)];
  void *block = *free_block;
  if (block) {
    *free_block = *(void **)block;
    return block;
  }
  if (state->used + WORD + size > arena->limit)
    arena->on_full(arena->data);
  size_t *header = (size_t *)(void *)(arena->base + state->used);
  *header = size;
  state->used += WORD + size;
  return header + 1;
}

static void release(rl_arena *arena, void *block) {
  size_t size = rl_arena_block_size(block);
  void **free_block = &books_of(arena)->free_blocks[class_of(&size)];
  *(void **)block = *free_block;
  *free_block = block;
}

static void *resize(void *data, void *block, size_t size) {
  rl_arena *arena = data;
  if (!block)
    return size ? allocate(arena, size) : NULL;
  size_t old_size = rl_arena_block_size(block);
  if (size > 0 && size <= old_size)
    return block;
  void *grown = size ? memcpy(allocate(arena, size), block, old_size) : NULL;
  release(arena, block);
  return grown;
}

rl_allocator rl_arena_allocator(rl_arena *arena) {
  return (rl_allocator){resize, arena};
}
