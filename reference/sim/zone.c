#include "sim/zone.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void rl__zone_reserve(rl_zone *zone, uint32_t count) {
  if (count <= zone->capacity)
    return;
  uint32_t capacity = 16;
  while (capacity < count)
    capacity *= 2;
  int64_t *bounds = malloc(sizeof *bounds * capacity * capacity);
  if (!bounds) {
    fputs("refloop: out of memory\n", stderr);
    abort();
  }
  for (uint32_t i = 0; i < zone->count; i++)
    memcpy(bounds + (size_t)i * capacity, rl__zone_row(zone, i), zone->count * sizeof *bounds);
  free(zone->bounds);
  zone->bounds = bounds;
  zone->capacity = capacity;
}

static void trace_bound(const rl_zone *zone, uint32_t a, uint32_t b, int64_t most) {
  if (zone->tracer.on_event && a != RL_READ_PROGRAM_ORIGIN)
    zone->tracer.on_event(zone->tracer.data, &(rl_event){.type = RL_EVENT_BOUND,
                                                         .id = zone->serial[a],
                                                         .other = zone->serial[b],
                                                         .number = most});
}

void rl__zone_reset(rl_zone *zone, rl_tracer tracer) {
  zone->count = 0;
  rl__zone_reserve(zone, RL_FIRST_READ + 1);
  zone->count = zone->next_serial = RL_FIRST_READ + 1;
  zone->tracer = tracer;
  for (uint32_t i = 0; i < zone->count; i++) {
    for (uint32_t j = 0; j < zone->count; j++)
      rl__zone_row(zone, i)[j] = i == j ? 0 : RL_UNBOUNDED;
    zone->explained[i] = 0;
    zone->serial[i] = i;
  }
  rl__zone_row(zone, RL_READ_ORIGIN)[RL_FIRST_READ] = 0;
}

void rl__zone_release(rl_zone *zone) {
  free(zone->bounds);
  zone->bounds = NULL;
  zone->count = zone->capacity = 0;
}

uint32_t rl__zone_add_read(rl_zone *zone) {
  rl__zone_reserve(zone, zone->count + 1);
  uint32_t read = zone->count++;
  assert(read >= RL_FIRST_READ && read < RL_ZONE_MAX_READS);
  for (uint32_t i = 0; i < read; i++) {
    rl__zone_row(zone, i)[read] = rl__zone_row(zone, i)[read - 1];
    rl__zone_row(zone, read)[i] = RL_UNBOUNDED;
  }
  rl__zone_row(zone, read)[read] = 0;
  zone->explained[read] = zone->explained[read - 1];
  zone->serial[read] = zone->next_serial++;
  trace_bound(zone, read - 1, read, 0);
  return read;
}

void rl__zone_keep(rl_zone *zone, uint32_t *renumbered) {
  uint32_t kept[RL_ZONE_MAX_READS], count = 0;
  for (uint32_t read = 0; read < zone->count; read++) {
    if (read < RL_FIRST_READ || renumbered[read]) {
      renumbered[read] = count;
      kept[count++] = read;
    }
  }
  for (uint32_t i = 0; i < count; i++) {
    const int64_t *from = rl__zone_row(zone, kept[i]);
    int64_t *to = rl__zone_row(zone, i);
    for (uint32_t j = 0; j < count; j++)
      to[j] = from[kept[j]];
    zone->explained[i] = zone->explained[kept[i]];
    zone->serial[i] = zone->serial[kept[i]];
  }
  zone->count = count;
}

/* An instant must strictly precede those listed before it. */
static int64_t required_gap(size_t first, size_t other) {
  return other < first ? 1 : 0;
}

/* All the new bounds are on one read. A contradiction is a cycle, which passes through that read
 * once and so uses only one of them: they can be tested one at a time. */
bool rl__zone_can_be_first(const rl_zone *zone, const rl_instant *instants, size_t count,
                           size_t first) {
  for (size_t other = 0; other < count; other++)
    if (rl__zone_least_gap(zone, instants[other], instants[first]) > -required_gap(first, other))
      return false;
  return true;
}

static void lower_row(int64_t *row, const int64_t *through, int64_t distance, uint32_t count) {
  for (uint32_t j = 0; j < count; j++) {
    int64_t bound = through[j] == RL_UNBOUNDED ? RL_UNBOUNDED : through[j] + distance;
    row[j] = bound < row[j] ? bound : row[j];
  }
}

void rl__zone_put_first(rl_zone *zone, const rl_instant *instants, size_t count, size_t first) {
  uint32_t read = instants[first].read;
  int64_t *row = rl__zone_row(zone, read);
  bool changed = false;
  for (size_t other = 0; other < count; other++) {
    int64_t most = instants[other].ms - instants[first].ms - required_gap(first, other);
    if (most >= row[instants[other].read])
      continue;
    trace_bound(zone, read, instants[other].read, most);
    lower_row(row, rl__zone_row(zone, instants[other].read), most, zone->count);
    changed = true;
  }
  for (uint32_t i = 0; changed && i < zone->count; i++)
    if (i != read && rl__zone_row(zone, i)[read] != RL_UNBOUNDED)
      lower_row(rl__zone_row(zone, i), row, rl__zone_row(zone, i)[read], zone->count);
}

int64_t rl__zone_lateness(const rl_zone *zone) {
  int64_t most = 0;
  for (uint32_t read = RL_FIRST_READ; read < zone->count; read++) {
    int64_t lateness = rl__zone_least_time(zone, read) - zone->explained[read];
    most = lateness > most ? lateness : most;
  }
  return most;
}
