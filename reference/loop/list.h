/* Intrusive circular lists. A head is an rl_link; an unlinked entry points to itself. */
#ifndef RL_LOOP_LIST_H
#define RL_LOOP_LIST_H

#include "refloop.h"

#define RL_CONTAINER(pointer, type, member)                                                        \
  ((type *)(void *)((char *)(pointer) - offsetof(type, member)))

#define RL_EACH(link, head)                                                                        \
  for (rl_link * (link) = (head)->next; (link) != (head); (link) = (link)->next)

static inline void rl__list_init(rl_link *link) {
  link->next = link->previous = link;
}

static inline bool rl__list_empty(const rl_link *head) {
  return head->next == head;
}

static inline void rl__list_append(rl_link *head, rl_link *link) {
  link->next = head;
  link->previous = head->previous;
  head->previous->next = link;
  head->previous = link;
}

static inline void rl__list_prepend(rl_link *head, rl_link *link) {
  rl__list_append(head->next, link);
}

static inline void rl__list_remove(rl_link *link) {
  link->previous->next = link->next;
  link->next->previous = link->previous;
  rl__list_init(link);
}

/* Unlinks and returns the first entry, or NULL. */
static inline rl_link *rl__list_shift(rl_link *head) {
  rl_link *first = head->next;
  if (first == head)
    return NULL;
  head->next = first->next;
  head->next->previous = head;
  rl__list_init(first);
  return first;
}

/* Moves every entry of `from` to the end of `to`. */
static inline void rl__list_move(rl_link *from, rl_link *to) {
  if (rl__list_empty(from))
    return;
  from->next->previous = to->previous;
  to->previous->next = from->next;
  from->previous->next = to;
  to->previous = from->previous;
  rl__list_init(from);
}

#endif
