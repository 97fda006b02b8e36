/* What the parts of the search share. */
#ifndef RL_EXPLORE_SEARCH_H
#define RL_EXPLORE_SEARCH_H

#include "explore/explore.h"
#include "explore/saved_zone.h"
#include "explore/snapshot.h"
#include "sim/sim.h"

#include <setjmp.h>

/* Each profile variant is searched once, and twice more if the program used an unknown input. */
#define RL_VARIATIONS 3
#define RL_MAX_INPUTS 3
#define RL_INPUT_NAME_SIZE 42
#define RL_MAX_CHOICES_PER_STEP 1024

typedef struct {
  uint16_t taken, count;
} rl_choice;

/* A saved run that is about to branch. */
typedef struct rl_state {
  const struct rl_state *parent;
  struct rl_state *next_alike; /* same digest, another zone */
  rl_snapshot *snapshot;       /* NULL once explored or superseded */
  rl_saved_zone *zone;
  int64_t lateness;
  size_t lines, birth;
  uint32_t depth, choice_count;
  rl_choice choices[]; /* that led here from the parent */
} rl_state;

/* Output is a tree of lines outside the arena, so that saving a run does not copy it. */
typedef struct rl_printed {
  const struct rl_printed *previous;
  size_t size;
  char text[];
} rl_printed;

/* The part of the search that is saved and restored with the run. */
typedef struct {
  rl_sim *sim;
  void *started;
  const rl_printed *last_line;
  size_t line_count, output_bytes, work;
  rl_digest output;
  char *unfinished_line;
  size_t unfinished_size;
} rl_run;

/* A hash table from digests to pointers. */
typedef struct {
  struct rl_table_slot {
    rl_digest key;
    void *value;
  } *slots;
  size_t count, capacity;
} rl_table;

typedef struct {
  rl_state **states;
  size_t count, capacity;
  bool deepest_first;
} rl_frontier;

struct rl_search {
  rl_arena run_arena, store_arena;
  rl_allocator store;
  rl_zone zone;
  jmp_buf end_of_run, end_of_search;

  const rl_program *program;
  const rl_search_options *options;
  rl_search_result result;
  uint64_t deadline_ns;
  size_t work;

  size_t pass;
  char inputs[RL_MAX_INPUTS][RL_INPUT_NAME_SIZE];
  size_t input_count;
  rl_table visited, outcomes, lines;
  rl_frontier frontier;
  rl_outcome *match;
  size_t states_at_match;

  rl_run *run;
  const rl_state *origin;
  rl_choice choices[RL_MAX_CHOICES_PER_STEP];
  size_t choice_count, choices_replayed;
  const char *schedule_left;
};

static inline void *rl__store(rl_search *search, void *block, size_t size) {
  return search->store.resize(search->store.data, block, size);
}

_Noreturn void rl__end_run(rl_search *search);
/* A budget is spent: the search ends with what it has. */
_Noreturn void rl__exhaust(rl_search *search, const char *reason);
_Noreturn void rl__end_search(rl_search *search, rl_search_status status);

/* table.c: the slot for `key`, whose value is NULL if it is new. */
void **rl__table_slot(rl_search *search, rl_table *table, rl_digest key);

/* frontier.c */
void rl__frontier_offer(rl_search *search);
rl_state *rl__frontier_pop(rl_search *search);
void rl__frontier_reorder(rl_search *search, bool deepest_first);

/* outcomes.c */
void rl__outcomes_publish(rl_search *search);

/* schedule.c */
char *rl__schedule_text(rl_search *search);
/* Each reads from the front of `*text`; false if that is malformed. */
bool rl__schedule_read_pass(const char **text, size_t *pass);
bool rl__schedule_read_choice(const char **text, size_t *choice);

#endif
