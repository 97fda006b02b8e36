/* Saved copies of an arena. A step changes little, so each copy shares the chunks that it has in
 * common with the one it came from. */
#ifndef RL_EXPLORE_SNAPSHOT_H
#define RL_EXPLORE_SNAPSHOT_H

#include "explore/arena.h"

typedef struct rl_snapshot rl_snapshot;

/* `parent` may be NULL. */
rl_snapshot *rl__snapshot_take(const rl_allocator *store, const rl_arena *arena,
                               const rl_snapshot *parent);
void rl__snapshot_restore(const rl_snapshot *snapshot, rl_arena *arena);
void rl__snapshot_free(const rl_allocator *store, rl_snapshot *snapshot);

#endif
