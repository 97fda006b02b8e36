/* The timer lists, one for each duration, ranked by (expiry, id). */
#ifndef RL_LOOP_TIMER_QUEUE_H
#define RL_LOOP_TIMER_QUEUE_H

#include "refloop.h"

typedef struct rl_timer_list {
  rl_link timers;
  rl_instant expiry;
  uint64_t id;
  struct rl_timer_list *next_in_bucket;
  uint32_t duration, position;
  bool queued;
} rl_timer_list;

/* On a real clock `lists` is a binary heap. On a symbolic one it is in id order, because each
 * comparison may fork the search and so must wait until its answer is needed. */
typedef struct {
  rl_timer_list **lists, **buckets;
  uint32_t count, capacity;
  uint64_t next_id;
} rl_timer_queue;

rl_timer_list *rl__queue_find(const rl_timer_queue *queue, uint32_t duration);
rl_timer_list *rl__queue_add(rl_loop *loop, uint32_t duration, rl_instant expiry);
/* The caller frees the list. */
void rl__queue_remove(rl_loop *loop, rl_timer_list *list);
/* Gives the list a later expiry and a fresh id. */
void rl__queue_rekey(rl_loop *loop, rl_timer_list *list, rl_instant expiry);
/* The first list in rank, if it has expired by `now`. */
rl_timer_list *rl__queue_first_due(rl_loop *loop, rl_instant now);
/* How many entries at the front of `lists` may be the first in rank. */
uint32_t rl__queue_contenders(const rl_loop *loop);

#endif
