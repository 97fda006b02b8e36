/* What is known about the clock reads of a run: a closed matrix of bounds on their differences. */
#ifndef RL_SIM_ZONE_H
#define RL_SIM_ZONE_H

#include "loop/trace.h"

#define RL_ZONE_MAX_READS 1024
#define RL_UNBOUNDED (INT64_MAX / 4)

/* Two pseudo-reads come first. Nothing bounds them from below, so they never constrain real reads:
 * they only measure them, from the start of the run and on the program's own clock. */
enum { RL_READ_ORIGIN, RL_READ_PROGRAM_ORIGIN, RL_FIRST_READ };

/* Reads are numbered in the order they happen, so the last one is the latest. */
typedef struct {
  uint32_t count, capacity;
  int64_t *bounds; /* [i * capacity + j] is the most that read i can exceed read j by */
  int64_t explained[RL_ZONE_MAX_READS]; /* time spent waiting or spinning before each read */
  uint32_t serial[RL_ZONE_MAX_READS];   /* each read's number in the trace */
  uint32_t next_serial;
  rl_tracer tracer;
} rl_zone;

void rl__zone_reset(rl_zone *zone, rl_tracer tracer);
void rl__zone_release(rl_zone *zone);
void rl__zone_reserve(rl_zone *zone, uint32_t count);

static inline int64_t *rl__zone_row(const rl_zone *zone, uint32_t read) {
  return zone->bounds + (size_t)read * zone->capacity;
}

/* Adds a read that is no earlier than the latest. There must be room for it. */
uint32_t rl__zone_add_read(rl_zone *zone);
/* Keeps the reads whose entry in `renumbered` is not 0, and stores their new numbers there. */
void rl__zone_keep(rl_zone *zone, uint32_t *renumbered);

/* The least that `later - earlier` can be; very negative if nothing bounds it. */
static inline int64_t rl__zone_least_gap(const rl_zone *zone, rl_instant earlier,
                                         rl_instant later) {
  return later.ms - earlier.ms - rl__zone_row(zone, earlier.read)[later.read];
}

static inline int64_t rl__zone_least_time(const rl_zone *zone, uint32_t read) {
  return -rl__zone_row(zone, RL_READ_ORIGIN)[read];
}

/* Whether instants[first] can precede the instants before it and follow none of those after. */
bool rl__zone_can_be_first(const rl_zone *zone, const rl_instant *instants, size_t count,
                           size_t first);
/* Makes that so. It must be possible. */
void rl__zone_put_first(rl_zone *zone, const rl_instant *instants, size_t count, size_t first);

/* The most that any read must lag behind the time explained before it. */
int64_t rl__zone_lateness(const rl_zone *zone);

#endif
