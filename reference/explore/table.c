#include "explore/search.h"

#include <string.h>

static struct rl_table_slot *probe(const rl_table *table, rl_digest key) {
  for (size_t i = key.low;; i++) {
    struct rl_table_slot *slot = &table->slots[i & (table->capacity - 1)];
    if (!slot->value || (slot->key.low == key.low && slot->key.high == key.high))
      return slot;
  }
}

static void grow(rl_search *search, rl_table *table) {
  rl_table grown = {.count = table->count, .capacity = table->capacity ? table->capacity * 4 : 64};
  size_t size = grown.capacity * sizeof *grown.slots;
  grown.slots = memset(rl__store(search, NULL, size), 0, size);
  for (size_t i = 0; i < table->capacity; i++)
    if (table->slots[i].value)
      *probe(&grown, table->slots[i].key) = table->slots[i];
  rl__store(search, table->slots, 0);
  *table = grown;
}

void **rl__table_slot(rl_search *search, rl_table *table, rl_digest key) {
  if (table->count * 2 >= table->capacity)
    grow(search, table);
  struct rl_table_slot *slot = probe(table, key);
  if (!slot->value) {
    slot->key = key;
    table->count++;
  }
  return &slot->value;
}
