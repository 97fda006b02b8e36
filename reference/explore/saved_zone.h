/* Zones as the search stores and compares them. */
#ifndef RL_EXPLORE_SAVED_ZONE_H
#define RL_EXPLORE_SAVED_ZONE_H

#include "sim/zone.h"

typedef struct rl_saved_zone rl_saved_zone;

/* The result is one block from `store`. */
rl_saved_zone *rl__zone_save(const rl_zone *zone, const rl_allocator *store);
void rl__zone_load(rl_zone *zone, const rl_saved_zone *saved);

/* The rest compare two zones over the same reads. */
bool rl__zone_includes(const rl_saved_zone *outer, const rl_saved_zone *inner);
/* The lateness that a run in `outer` needs to reach the earliest clock values of `inner`. It is
 * more than that of `inner` where only `inner` has waited for them. */
int64_t rl__zone_lateness_within(const rl_saved_zone *outer, const rl_saved_zone *inner);

#endif
