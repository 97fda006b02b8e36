/* The search over every choice that the simulated driver offers. */
#ifndef RL_EXPLORE_EXPLORE_H
#define RL_EXPLORE_EXPLORE_H

#include "loop/profile.h"
#include "loop/trace.h"

#define RL_DEFAULT_MAX_STATES 1000000
#define RL_DEFAULT_MAX_SECONDS 20
#define RL_MAX_OUTCOMES 50000
#define RL_MAX_OUTPUT_BYTES (16 << 20)
#define RL_MAX_RUN_BYTES ((size_t)256 << 20)
#define RL_MAX_SEARCH_BYTES ((size_t)1536 << 20)
/* In one run. A unit is a callback, or 40 JavaScript operations. */
#define RL_MAX_RUN_WORK 5000000
#define RL_MAX_BRANCH_DEPTH 100000
#define RL_MAX_REASONS 8
#define RL_ANY_EXIT (-1)

typedef struct rl_search rl_search;

/* A program must keep all its state in the loop's allocator, act only on what the loop tells it,
 * and report each of its callbacks with rl__note_entry. */
typedef struct {
  void *data;
  /* Runs the main script. The result is handed to `finish`. */
  void *(*start)(void *data, rl_search *search, rl_loop *loop);
  /* The loop has ended. Returns the exit code. */
  int (*finish)(void *started);
} rl_program;

typedef struct {
  const char *text;
  size_t size;
} rl_line;

typedef struct {
  rl_profile_choice profiles;
  uint32_t workers;
  size_t max_states;
  double max_seconds;
  /* To judge one output rather than list them all. */
  bool judging;
  const rl_line *expected;
  size_t expected_count;
  int expected_exit;
  /* To replay one schedule and report its events. */
  const char *schedule;
  rl_tracer tracer;
} rl_search_options;

typedef struct {
  /* When judging, `first_line` lines were as expected and are left out, and a run that departs from
   * them is cut short after the line that does. */
  rl_line *lines;
  size_t first_line, line_count;
  bool cut_short;
  int exit_code;
  int64_t lateness; /* in ticks of the loop's clock */
  size_t rank;
  char *schedule;
} rl_outcome;

typedef enum {
  RL_SEARCH_DONE,
  RL_SEARCH_CANCELLED,
  RL_SEARCH_BAD_SCHEDULE,
} rl_search_status;

typedef struct {
  rl_search_status status;
  /* Likeliest first. When judging: the one that matches, or else those that got furthest. */
  rl_outcome **outcomes;
  size_t outcome_count;
  bool matched;
  size_t matched_lines;
  /* Why the set is incomplete, if it is. */
  char reasons[RL_MAX_REASONS][160];
  size_t reason_count;
  size_t schedules, states;
} rl_search_result;

/* A search can be used for one program after another. */
rl_search *rl_search_new(void);
void rl_search_free(rl_search *search);
/* The result is valid until the next call. */
const rl_search_result *rl_search_run(rl_search *search, const rl_program *program,
                                      const rl_search_options *options);

/* A tick of the clock can be microseconds away, so the first costs no time. */
static inline int64_t rl_outcome_stall_ms(const rl_outcome *outcome) {
  return outcome->lateness > 0 ? outcome->lateness - 1 : 0;
}

/* For the program, while it runs. Each takes the rl_search, so that it can serve as a callback. */
void rl_search_print(void *search, const char *text, size_t size);
_Noreturn void rl_search_exit(void *search, int code);
void rl_search_incomplete(void *search, const char *reason);
_Noreturn void rl_search_give_up(void *search, const char *reason);
/* Ends the whole search with RL_SEARCH_CANCELLED. */
_Noreturn void rl_search_cancel(void *search);
int rl_search_variation(void *search, const char *input);
void rl_search_count_work(void *search, size_t amount);

#endif
