#include "explore/saved_zone.h"

/* Most reads are known only to be in order, so a row is mostly "unbounded" and then "0". Stored as
 * stretches of equal bounds, a zone grows with the number of reads and not with its square. */
typedef struct {
  int64_t bound : 48;
  uint64_t end : 16;
} stretch;

#define STORED_UNBOUNDED (((int64_t)1 << 47) - 1)

typedef struct {
  int64_t least, least_on_program_clock, explained;
} read_times;

/* The stretches of the real reads' rows follow the times. */
struct rl_saved_zone {
  size_t count, stretch_count;
  read_times times[];
};

static stretch *stretches_of(const rl_saved_zone *saved) {
  return (stretch *)(void *)(saved->times + saved->count);
}

static size_t count_stretches(const rl_zone *zone) {
  size_t count = 0;
  for (uint32_t i = RL_FIRST_READ; i < zone->count; i++) {
    const int64_t *row = rl__zone_row(zone, i);
    count++;
    for (uint32_t j = 1; j < zone->count; j++)
      count += row[j] != row[j - 1];
  }
  return count;
}

rl_saved_zone *rl__zone_save(const rl_zone *zone, const rl_allocator *store) {
  size_t stretch_count = count_stretches(zone);
  rl_saved_zone *saved = store->resize(store->data, NULL,
                                       sizeof *saved + zone->count * sizeof(read_times) +
                                           stretch_count * sizeof(stretch));
  *saved = (rl_saved_zone){zone->count, stretch_count};
  stretch *next = stretches_of(saved);
  for (uint32_t i = 0; i < zone->count; i++) {
    saved->times[i] =
        (read_times){rl__zone_least_time(zone, i), -rl__zone_row(zone, RL_READ_PROGRAM_ORIGIN)[i],
                     zone->explained[i]};
    const int64_t *row = rl__zone_row(zone, i);
    for (uint32_t end = 1; i >= RL_FIRST_READ && end <= zone->count; end++)
      if (end == zone->count || row[end] != row[end - 1])
        *next++ = (stretch){row[end - 1] == RL_UNBOUNDED ? STORED_UNBOUNDED : row[end - 1], end};
  }
  return saved;
}

void rl__zone_load(rl_zone *zone, const rl_saved_zone *saved) {
  rl__zone_reserve(zone, (uint32_t)saved->count);
  zone->count = (uint32_t)saved->count;
  const stretch *next = stretches_of(saved);
  for (uint32_t i = 0; i < zone->count; i++) {
    rl__zone_row(zone, RL_READ_ORIGIN)[i] = -saved->times[i].least;
    rl__zone_row(zone, RL_READ_PROGRAM_ORIGIN)[i] = -saved->times[i].least_on_program_clock;
    zone->explained[i] = saved->times[i].explained;
    int64_t *row = rl__zone_row(zone, i);
    for (uint32_t j = 0; i >= RL_FIRST_READ && j < saved->count; next++) {
      int64_t bound = next->bound == STORED_UNBOUNDED ? RL_UNBOUNDED : next->bound;
      for (uint32_t end = next->end; j < end; j++)
        row[j] = bound;
    }
  }
}

bool rl__zone_includes(const rl_saved_zone *outer, const rl_saved_zone *inner) {
  const stretch *wide = stretches_of(outer), *narrow = stretches_of(inner);
  for (const stretch *last = wide + outer->stretch_count; wide < last;) {
    if (wide->bound < narrow->bound)
      return false;
    uint32_t wide_end = wide->end, narrow_end = narrow->end;
    wide += wide_end <= narrow_end;
    narrow += narrow_end <= wide_end;
  }
  return true;
}

int64_t rl__zone_lateness_within(const rl_saved_zone *outer, const rl_saved_zone *inner) {
  /* The two runs may be a shift apart. */
  int64_t shift = -RL_UNBOUNDED, lag = -RL_UNBOUNDED;
  for (size_t read = RL_FIRST_READ; read < outer->count; read++) {
    const read_times *wide = &outer->times[read], *narrow = &inner->times[read];
    if (wide->least - narrow->least > shift)
      shift = wide->least - narrow->least;
    if (narrow->least - wide->explained > lag)
      lag = narrow->least - wide->explained;
  }
  return lag + shift;
}
