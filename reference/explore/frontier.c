/* The states still to be explored. A new one is dropped if an earlier one with the same digest
 * allows all of its clock values at no greater stall. */
#include "explore/search.h"

#include <string.h>

/* Listing goes by least stall, so that an outcome is first found by its likeliest schedule. Judging
 * goes by the number of lines matched: forwards to find a witness soon, or backwards so that all
 * the states at one line can merge before any is explored. */
static bool goes_before(const rl_search *search, const rl_state *a, const rl_state *b) {
  if (search->options->judging && a->lines != b->lines)
    return (a->lines > b->lines) == search->frontier.deepest_first;
  if (a->lateness != b->lateness)
    return a->lateness < b->lateness;
  if (a->depth != b->depth)
    return (a->depth > b->depth) == search->frontier.deepest_first;
  return a->birth < b->birth;
}

static void sift_down(rl_search *search, size_t hole, rl_state *state) {
  rl_state **heap = search->frontier.states;
  size_t count = search->frontier.count;
  for (size_t child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
    if (child + 1 < count && goes_before(search, heap[child + 1], heap[child]))
      child++;
    if (!goes_before(search, heap[child], state))
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = state;
}

static void push(rl_search *search, rl_state *state) {
  rl_frontier *frontier = &search->frontier;
  if (frontier->count == frontier->capacity) {
    frontier->capacity = frontier->capacity * 2 + 32;
    frontier->states = (rl_state **)rl__store(search, (void *)frontier->states,
                                              frontier->capacity * sizeof(rl_state *));
  }
  size_t hole = frontier->count++;
  for (; hole > 0 && goes_before(search, state, frontier->states[(hole - 1) / 2]);
       hole = (hole - 1) / 2)
    frontier->states[hole] = frontier->states[(hole - 1) / 2];
  frontier->states[hole] = state;
}

rl_state *rl__frontier_pop(rl_search *search) {
  rl_frontier *frontier = &search->frontier;
  while (frontier->count > 0) {
    rl_state *first = frontier->states[0];
    frontier->count--;
    sift_down(search, 0, frontier->states[frontier->count]);
    if (first->snapshot)
      return first;
  }
  return NULL;
}

void rl__frontier_reorder(rl_search *search, bool deepest_first) {
  search->frontier.deepest_first = deepest_first;
  for (size_t i = search->frontier.count / 2; i-- > 0;)
    sift_down(search, i, search->frontier.states[i]);
}

/* While a judge has no witness, only whether there is one matters, and not its stall. */
static bool covers(const rl_search *search, const rl_saved_zone *outer, int64_t outer_lateness,
                   const rl_saved_zone *inner, int64_t inner_lateness) {
  if (search->frontier.deepest_first &&
      (outer_lateness > inner_lateness || rl__zone_lateness_within(outer, inner) > inner_lateness))
    return false;
  return rl__zone_includes(outer, inner);
}

/* Takes over `zone` from the states that it makes needless. False if it is needless itself. */
static bool admit(rl_search *search, rl_state **alike, const rl_saved_zone *zone,
                  int64_t lateness) {
  for (const rl_state *state = *alike; state; state = state->next_alike)
    if (covers(search, state->zone, state->lateness, zone, lateness))
      return false;
  while (*alike) {
    rl_state *state = *alike;
    if (state == search->origin || !covers(search, zone, lateness, state->zone, state->lateness)) {
      alike = &state->next_alike;
      continue;
    }
    *alike = state->next_alike;
    rl__snapshot_free(&search->store, state->snapshot);
    state->snapshot = NULL;
    state->zone = rl__store(search, state->zone, 0);
  }
  return true;
}

void rl__frontier_offer(rl_search *search) {
  rl_sim *sim = search->run->sim;
  const rl_state *origin = search->origin;
  if (search->match && sim->lateness >= search->match->lateness)
    return;
  rl_state **alike = (rl_state **)rl__table_slot(search, &search->visited, rl_sim_settle(sim));
  rl_saved_zone *zone = rl__zone_save(&search->zone, &search->store);
  if (!admit(search, alike, zone, sim->lateness)) {
    rl__store(search, zone, 0);
    return;
  }

  size_t choices_size = search->choice_count * sizeof(rl_choice);
  rl_state *state = rl__store(search, NULL, sizeof *state + choices_size);
  *state = (rl_state){
      .parent = origin,
      .next_alike = *alike,
      .snapshot =
          rl__snapshot_take(&search->store, &search->run_arena, origin ? origin->snapshot : NULL),
      .zone = zone,
      .lateness = sim->lateness,
      .lines = search->run->line_count,
      .birth = search->result.states++,
      .depth = origin ? origin->depth + 1 : 0,
      .choice_count = (uint32_t)search->choice_count,
  };
  memcpy(state->choices, search->choices, choices_size);
  *alike = state;
  push(search, state);
}
