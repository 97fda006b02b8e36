/* Explores a state by restoring it once for each combination of choices in its next step, and
 * running on to the next branch. A run ends by a long jump: all that it owns is in the arena. */
#include "explore/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* How many states a judge spends on finding a witness at once, and on lowering its stall. */
#define GREEDY_STATES 3000
#define POLISH_STATES 2000

void rl__end_run(rl_search *search) {
  longjmp(search->end_of_run, 1);
}

void rl__end_search(rl_search *search, rl_search_status status) {
  search->result.status = status;
  longjmp(search->end_of_search, 1);
}

void rl_search_incomplete(void *data, const char *reason) {
  rl_search_result *result = &((rl_search *)data)->result;
  for (size_t i = 0; i < result->reason_count; i++)
    if (strncmp(result->reasons[i], reason, sizeof result->reasons[i] - 1) == 0)
      return;
  if (result->reason_count < RL_MAX_REASONS)
    snprintf(result->reasons[result->reason_count++], sizeof result->reasons[0], "%s", reason);
}

void rl__exhaust(rl_search *search, const char *reason) {
  rl_search_incomplete(search, reason);
  rl__end_search(search, RL_SEARCH_DONE);
}

void rl_search_give_up(void *search, const char *reason) {
  rl_search_incomplete(search, reason);
  rl__end_run(search);
}

void rl_search_cancel(void *search) {
  rl__end_search(search, RL_SEARCH_CANCELLED);
}

int rl_search_variation(void *data, const char *input) {
  rl_search *search = data;
  size_t i = 0;
  while (i < search->input_count && strncmp(search->inputs[i], input, RL_INPUT_NAME_SIZE - 1) != 0)
    i++;
  if (i == search->input_count && i < RL_MAX_INPUTS)
    snprintf(search->inputs[search->input_count++], RL_INPUT_NAME_SIZE, "%s", input);
  return (int)(search->pass % RL_VARIATIONS);
}

static uint64_t now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void rl_search_count_work(void *data, size_t amount) {
  rl_search *search = data;
  search->run->work += amount;
  if (search->run->work > RL_MAX_RUN_WORK)
    rl__exhaust(search, "a run did not end within its budget of 5 million callbacks or 200 million "
                        "operations");
  if (++search->work % 256 == 0 && now_ns() > search->deadline_ns)
    rl__exhaust(search, "the search ran out of time (--max-seconds)");
}

static size_t choose(void *data, size_t count) {
  rl_search *search = data;
  size_t choice = 0;
  if (search->options->schedule) {
    if (!rl__schedule_read_choice(&search->schedule_left, &choice) || choice >= count)
      rl__end_search(search, RL_SEARCH_BAD_SCHEDULE);
    return choice;
  }
  if (search->choices_replayed == search->choice_count) {
    if (search->choice_count == RL_MAX_CHOICES_PER_STEP || count > UINT16_MAX)
      rl__exhaust(search, "one callback races in too many ways");
    search->choices[search->choice_count++] = (rl_choice){0, (uint16_t)count};
  }
  const rl_choice *recorded = &search->choices[search->choices_replayed++];
  if (recorded->count != count)
    rl__exhaust(search, "the program did not repeat itself: did a file that it reads change?");
  return recorded->taken;
}

/* Moves on to the next combination of choices; false after the last. */
static bool advance_choices(rl_search *search) {
  while (search->choice_count > 0) {
    rl_choice *last = &search->choices[search->choice_count - 1];
    if (++last->taken < last->count)
      return true;
    search->choice_count--;
  }
  return false;
}

static size_t peak_bytes(void *search) {
  return rl_arena_used(&((rl_search *)search)->run_arena);
}

static void start_run(rl_search *search) {
  const rl_search_options *options = search->options;
  rl_arena_clear(&search->run_arena);
  rl__zone_reset(&search->zone, options->tracer);
  rl_allocator allocator = rl_arena_allocator(&search->run_arena);
  rl_sim_host host = {
      search, choose, rl_search_incomplete, rl_search_give_up, rl_search_variation, peak_bytes};
  /* As the first block, this has the same address in every run. */
  rl_run *run = search->run = allocator.resize(allocator.data, NULL, sizeof *run);
  const rl_profile *profile = &options->profiles.variants[search->pass / RL_VARIATIONS];
  *run = (rl_run){.sim = rl_sim_new(&allocator, profile, &search->zone, &host, options->workers)};
  run->started = search->program->start(search->program->data, search, &run->sim->loop);
}

static void run_to_branch(rl_search *search) {
  rl_run *run = search->run;
  do {
    rl_search_count_work(search, 0);
    if (!rl_sim_step(run->sim))
      rl_search_exit(search, search->program->finish(run->started));
  } while (!rl_sim_at_branch(run->sim));
}

static void try_choices(rl_search *search) {
  const rl_state *origin = search->origin;
  search->choices_replayed = 0;
  if (setjmp(search->end_of_run))
    return;
  if (origin) {
    rl__snapshot_restore(origin->snapshot, &search->run_arena);
    rl__zone_load(&search->zone, origin->zone);
  } else {
    start_run(search);
  }
  run_to_branch(search);
  rl__frontier_offer(search);
}

static void explore_state(rl_search *search, rl_state *state) {
  search->origin = state;
  search->choice_count = 0;
  do
    try_choices(search);
  while (advance_choices(search));
  if (state) {
    rl__snapshot_free(&search->store, state->snapshot);
    state->snapshot = NULL;
  }
}

static bool judge_is_done(const rl_search *search) {
  return search->match && (rl_outcome_stall_ms(search->match) == 0 ||
                           search->result.states > search->states_at_match + POLISH_STATES);
}

static void run_pass(rl_search *search) {
  rl__store(search, search->visited.slots, 0);
  search->visited = (rl_table){0};
  search->frontier.deepest_first = true;
  size_t states_before = search->result.states;
  explore_state(search, NULL);

  rl_state *state = NULL;
  while (!judge_is_done(search) && (state = rl__frontier_pop(search))) {
    if (search->result.states > search->options->max_states)
      rl__exhaust(search, "the search met too many states (--max-states)");
    if (state->depth > RL_MAX_BRANCH_DEPTH)
      rl__exhaust(search, "a run did not end within its budget of 100000 races");
    explore_state(search, state);
    if (search->options->judging && search->frontier.deepest_first && !search->match &&
        search->result.states > states_before + GREEDY_STATES)
      rl__frontier_reorder(search, false);
  }
}

static void run_passes(rl_search *search) {
  size_t passes = search->options->profiles.count * RL_VARIATIONS;
  for (search->pass = 0; search->pass < passes && !search->match; search->pass++)
    if (search->pass % RL_VARIATIONS == 0 || search->input_count > 0)
      run_pass(search);
}

static void replay(rl_search *search) {
  search->schedule_left = search->options->schedule;
  if (!rl__schedule_read_pass(&search->schedule_left, &search->pass) ||
      search->pass >= search->options->profiles.count * RL_VARIATIONS)
    rl__end_search(search, RL_SEARCH_BAD_SCHEDULE);
  if (setjmp(search->end_of_run) == 0) {
    start_run(search);
    for (size_t depth = 0; depth <= RL_MAX_BRANCH_DEPTH; depth++) {
      run_to_branch(search);
      rl_sim_settle(search->run->sim);
    }
    rl__exhaust(search, "a run did not end within its budget of 100000 races");
  }
  if (search->schedule_left[strspn(search->schedule_left, "0")] != '\0')
    search->result.status = RL_SEARCH_BAD_SCHEDULE;
}

static void on_run_full(void *search) {
  rl__exhaust(search, "a run needed over 256 MiB of memory");
}

static void on_store_full(void *search) {
  rl__exhaust(search, "the search needed over 1.5 GiB of memory");
}

rl_search *rl_search_new(void) {
  rl_search *search = calloc(1, sizeof *search);
  if (!search)
    return NULL;
  if (rl_arena_open(&search->run_arena, RL_SMALL_RUN_BYTES, RL_MAX_RUN_BYTES, on_run_full,
                    search) == 0) {
    if (rl_arena_open(&search->store_arena, 0, RL_MAX_SEARCH_BYTES, on_store_full, search) == 0) {
      search->store = rl_arena_allocator(&search->store_arena);
      return search;
    }
    rl_arena_close(&search->run_arena);
  }
  free(search);
  return NULL;
}

void rl_search_free(rl_search *search) {
  rl__zone_release(&search->zone);
  rl_arena_close(&search->run_arena);
  rl_arena_close(&search->store_arena);
  free(search);
}

const rl_search_result *rl_search_run(rl_search *search, const rl_program *program,
                                      const rl_search_options *options) {
  rl_arena_clear(&search->store_arena);
  search->program = program;
  search->options = options;
  search->result = (rl_search_result){0};
  search->deadline_ns = now_ns() + (uint64_t)(options->max_seconds * 1e9);
  search->visited = search->outcomes = search->lines = (rl_table){0};
  search->frontier = (rl_frontier){0};
  search->match = NULL;
  search->origin = NULL;
  search->input_count = search->choice_count = 0;

  if (setjmp(search->end_of_search) == 0) {
    if (options->schedule)
      replay(search);
    else
      run_passes(search);
  }
  rl__outcomes_publish(search);
  return &search->result;
}
