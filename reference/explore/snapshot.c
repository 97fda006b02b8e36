#include "explore/snapshot.h"

#include <string.h>

#define CHUNK_BYTES 2048

typedef struct {
  size_t holders;
  char *bytes;
} chunk;

struct rl_snapshot {
  size_t count;
  chunk *chunks[];
};

rl_snapshot *rl__snapshot_take(const rl_allocator *store, const rl_arena *arena,
                               const rl_snapshot *parent) {
  size_t count = (rl_arena_used(arena) + CHUNK_BYTES - 1) / CHUNK_BYTES;
  rl_snapshot *snapshot =
      store->resize(store->data, NULL, sizeof *snapshot + count * sizeof(chunk *));
  snapshot->count = count;
  for (size_t i = 0; i < count; i++) {
    const char *bytes = arena->base + i * CHUNK_BYTES;
    chunk *shared = parent && i < parent->count ? parent->chunks[i] : NULL;
    if (!shared || memcmp(shared->bytes, bytes, CHUNK_BYTES) != 0) {
      shared = store->resize(store->data, NULL, sizeof *shared);
      *shared = (chunk){0, store->resize(store->data, NULL, CHUNK_BYTES)};
      memcpy(shared->bytes, bytes, CHUNK_BYTES);
    }
    shared->holders++;
    snapshot->chunks[i] = shared;
  }
  return snapshot;
}

void rl__snapshot_restore(const rl_snapshot *snapshot, rl_arena *arena) {
  for (size_t i = 0; i < snapshot->count; i++)
    memcpy(arena->base + i * CHUNK_BYTES, snapshot->chunks[i]->bytes, CHUNK_BYTES);
}

void rl__snapshot_free(const rl_allocator *store, rl_snapshot *snapshot) {
  for (size_t i = 0; snapshot && i < snapshot->count; i++) {
    chunk *held = snapshot->chunks[i];
    if (--held->holders == 0) {
      store->resize(store->data, held->bytes, 0);
      store->resize(store->data, held, 0);
    }
  }
  store->resize(store->data, snapshot, 0);
}
