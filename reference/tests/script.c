#include "tests/script.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  script_run *run;
  int index, calls;
  bool started;
  rl_timer timer;
  rl_immediate immediate;
  rl_job job;
} step_state;

struct script_run {
  const step *steps;
  rl_search *search;
  step_state states[MAX_STEPS];
  char output[64];
};

static rl_status take_steps(rl_loop *loop, script_run *run, int parent);

static rl_status on_call(rl_loop *loop, void *data) {
  step_state *state = data;
  script_run *run = state->run;
  char line[] = {(char)('a' + state->index), '\n'};
  rl__note_entry(loop, (uint64_t)state->index);
  run->output[strlen(run->output)] = line[0];
  if (run->search)
    rl_search_print(run->search, line, sizeof line);
  if (++state->calls == 2 && run->steps[state->index].kind == INTERVAL)
    rl_timer_clear(loop, &state->timer);
  return state->calls == 1 ? take_steps(loop, run, state->index) : RL_OK;
}

static rl_status on_timer(rl_loop *loop, rl_timer *timer) {
  return on_call(loop, RL_CONTAINER(timer, step_state, timer));
}

static rl_status on_immediate(rl_loop *loop, rl_immediate *immediate) {
  return on_call(loop, RL_CONTAINER(immediate, step_state, immediate));
}

static rl_status on_job(rl_loop *loop, rl_job *job) {
  return on_call(loop, RL_CONTAINER(job, step_state, job));
}

static void act_on(rl_loop *loop, step_kind action, step_kind kind, step_state *target) {
  if (!target->started)
    return;
  if (kind == IMMEDIATE && action == CLEAR)
    rl_immediate_clear(loop, &target->immediate);
  if (kind != TIMEOUT && kind != INTERVAL)
    return;
  if (action == CLEAR)
    rl_timer_clear(loop, &target->timer);
  else if (action == REFRESH)
    rl_timer_refresh(loop, &target->timer);
  else
    rl_timer_set_ref(loop, &target->timer, false);
}

static rl_status take_steps(rl_loop *loop, script_run *run, int parent) {
  for (int i = 0; run->steps[i].kind != END; i++) {
    const step *taken = &run->steps[i];
    step_state *state = &run->states[i];
    if (taken->parent != parent)
      continue;
    *state = (step_state){.run = run, .index = i, .started = true, .job.done = on_job};
    switch (taken->kind) {
    case TICK:
      rl_next_tick(loop, on_call, state);
      break;
    case MICROTASK:
      rl_queue_microtask(loop, on_call, state);
      break;
    case TIMEOUT:
      rl_set_timeout(loop, &state->timer, on_timer, taken->value);
      break;
    case INTERVAL:
      rl_set_interval(loop, &state->timer, on_timer, taken->value);
      break;
    case IMMEDIATE:
      rl_set_immediate(loop, &state->immediate, on_immediate);
      break;
    case JOB:
      rl_job_submit(loop, &state->job);
      break;
    case THROW:
      return RL_THREW;
    default:
      act_on(loop, taken->kind, run->steps[taken->value].kind, &run->states[taken->value]);
    }
  }
  return RL_OK;
}

static bool carry_on(void *data) {
  (void)data;
  return true;
}

script_run *script_start(rl_loop *loop, const step *steps, rl_search *search) {
  script_run *run = rl__alloc(loop, sizeof *run);
  *run = (script_run){.steps = steps, .search = search};
  rl_loop_set_hooks(loop, &(rl_hooks){.on_uncaught = carry_on});
  if (take_steps(loop, run, MAIN) == RL_THREW)
    rl_report_uncaught(loop);
  return run;
}

const char *script_output(const script_run *run) {
  return run->output;
}

void set_add(char set[SET_SIZE], const char *output) {
  char member[80];
  size_t size = (size_t)snprintf(member, sizeof member, "%s ", output);
  char *at = set;
  while (*at && strncmp(at, member, size) < 0)
    at = strchr(at, ' ') + 1;
  if (strncmp(at, member, size) == 0)
    return;
  cr_assert_lt(strlen(set) + size, SET_SIZE);
  memmove(at + size, at, strlen(at) + 1);
  memcpy(at, member, size);
}

static void *start(void *steps, rl_search *search, rl_loop *loop) {
  return script_start(loop, steps, search);
}

static int finish(void *run) {
  (void)run;
  return 0;
}

rl_search_options options_for(const char *profile) {
  rl_search_options options = {.workers = 4, .max_states = 100000, .max_seconds = 600};
  cr_assert_eq(rl_profile_choose(profile, &options.profiles), 0);
  return options;
}

const rl_search_result *script_search(const step *steps, const rl_search_options *options) {
  static rl_search *search;
  if (!search)
    search = rl_search_new();
  return rl_search_run(search, &(rl_program){(void *)steps, start, finish}, options);
}

const char *script_allowed(const step *steps, const char *profile) {
  static char set[SET_SIZE];
  rl_search_options options = options_for(profile);
  const rl_search_result *result = script_search(steps, &options);
  cr_assert_eq(result->reason_count, 0, "%s", result->reasons[0]);
  set[0] = '\0';
  for (size_t i = 0; i < result->outcome_count; i++) {
    char output[64] = "";
    for (size_t line = 0; line < result->outcomes[i]->line_count; line++)
      output[line] = result->outcomes[i]->lines[line].text[0];
    set_add(set, output);
  }
  return set;
}
