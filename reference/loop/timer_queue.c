#include "loop/loop.h"

static rl_timer_list **bucket_of(const rl_timer_queue *queue, uint32_t duration) {
  /* Delays are often round numbers, whose low bits alone would collide. */
  uint64_t scattered = (uint32_t)(duration * 2654435769U);
  return &queue->buckets[(scattered * queue->capacity) >> 32];
}

static void add_to_bucket(rl_timer_queue *queue, rl_timer_list *list) {
  rl_timer_list **bucket = bucket_of(queue, list->duration);
  list->next_in_bucket = *bucket;
  *bucket = list;
}

rl_timer_list *rl__queue_find(const rl_timer_queue *queue, uint32_t duration) {
  rl_timer_list *list = queue->capacity ? *bucket_of(queue, duration) : NULL;
  while (list && list->duration != duration)
    list = list->next_in_bucket;
  return list;
}

static void grow(rl_loop *loop, rl_timer_queue *queue) {
  queue->capacity = queue->capacity ? queue->capacity * 2 : 8;
  size_t size = queue->capacity * sizeof(rl_timer_list *);
  queue->lists = (rl_timer_list **)rl__resize(loop, (void *)queue->lists, size);
  rl__free(loop, (void *)queue->buckets);
  queue->buckets = (rl_timer_list **)rl__alloc(loop, size);
  for (uint32_t i = 0; i < queue->count; i++)
    add_to_bucket(queue, queue->lists[i]);
}

static void place(rl_timer_queue *queue, rl_timer_list *list, uint32_t position) {
  queue->lists[position] = list;
  list->position = position;
}

static bool ranks_before(const rl_timer_list *a, const rl_timer_list *b) {
  return a->expiry.ms != b->expiry.ms ? a->expiry.ms < b->expiry.ms : a->id < b->id;
}

static void sift(rl_timer_queue *queue, rl_timer_list *list, uint32_t hole) {
  while (hole > 0 && ranks_before(list, queue->lists[(hole - 1) / 2])) {
    place(queue, queue->lists[(hole - 1) / 2], hole);
    hole = (hole - 1) / 2;
  }
  for (uint32_t child = 2 * hole + 1; child < queue->count; child = 2 * hole + 1) {
    if (child + 1 < queue->count && ranks_before(queue->lists[child + 1], queue->lists[child]))
      child++;
    if (!ranks_before(queue->lists[child], list))
      break;
    place(queue, queue->lists[child], hole);
    hole = child;
  }
  place(queue, list, hole);
}

static void rank(rl_loop *loop, rl_timer_list *list, rl_instant expiry) {
  rl_timer_queue *queue = &loop->timer_queue;
  list->expiry = expiry;
  list->id = queue->next_id++;
  place(queue, list, queue->count++);
  if (!rl__is_simulated(loop))
    sift(queue, list, list->position);
}

static void unrank(rl_loop *loop, const rl_timer_list *list) {
  rl_timer_queue *queue = &loop->timer_queue;
  queue->count--;
  if (rl__is_simulated(loop)) {
    for (uint32_t i = list->position; i < queue->count; i++)
      place(queue, queue->lists[i + 1], i);
  } else if (list->position < queue->count) {
    sift(queue, queue->lists[queue->count], list->position);
  }
}

rl_timer_list *rl__queue_add(rl_loop *loop, uint32_t duration, rl_instant expiry) {
  rl_timer_queue *queue = &loop->timer_queue;
  if (queue->count == queue->capacity)
    grow(loop, queue);
  rl_timer_list *list = rl__alloc(loop, sizeof *list);
  rl__list_init(&list->timers);
  list->duration = duration;
  list->queued = true;
  add_to_bucket(queue, list);
  rank(loop, list, expiry);
  return list;
}

void rl__queue_remove(rl_loop *loop, rl_timer_list *list) {
  rl_timer_list **slot = bucket_of(&loop->timer_queue, list->duration);
  while (*slot != list)
    slot = &(*slot)->next_in_bucket;
  *slot = list->next_in_bucket;
  list->queued = false;
  unrank(loop, list);
}

void rl__queue_rekey(rl_loop *loop, rl_timer_list *list, rl_instant expiry) {
  unrank(loop, list);
  rank(loop, list, expiry);
}

uint32_t rl__queue_contenders(const rl_loop *loop) {
  uint32_t count = loop->timer_queue.count;
  return rl__is_simulated(loop) || count == 0 ? count : 1;
}

rl_timer_list *rl__queue_first_due(rl_loop *loop, rl_instant now) {
  const rl_timer_queue *queue = &loop->timer_queue;
  if (queue->count == 0)
    return NULL;
  if (!rl__is_simulated(loop))
    return queue->lists[0]->expiry.ms <= now.ms ? queue->lists[0] : NULL;

  /* "None is due" competes as an expiry just after `now`, and wins ties. */
  rl_instant instants[queue->count + 1];
  instants[0] = rl__after(now, 1);
  for (uint32_t i = 0; i < queue->count; i++)
    instants[i + 1] = queue->lists[i]->expiry;
  size_t first = loop->driver->earliest(loop, instants, queue->count + 1);
  return first == 0 ? NULL : queue->lists[first - 1];
}
