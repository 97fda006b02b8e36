/* Small programs as data, which the tests run on any driver. */
#ifndef RL_TESTS_SCRIPT_H
#define RL_TESTS_SCRIPT_H

#include "explore/explore.h"
#include "loop/loop.h"

#define MAX_STEPS 12
#define MAIN (-1)
#define SET_SIZE 8192

typedef enum {
  END,
  TICK,
  MICROTASK,
  TIMEOUT,
  INTERVAL, /* fires twice */
  IMMEDIATE,
  JOB,
  CLEAR,
  REFRESH,
  UNREF,
  THROW,
} step_kind;

/* Step i is taken by the first call of callback `parent`. Its own callback prints letter i. */
typedef struct {
  step_kind kind;
  int parent;
  int value; /* a delay, or the step to act on */
} step;

typedef struct script_run script_run;

/* `search` is NULL unless the run is under one. The result comes from the loop's allocator. */
script_run *script_start(rl_loop *loop, const step *steps, rl_search *search);
const char *script_output(const script_run *run);

/* Sets of outputs are their sorted members, each followed by a space. */
void set_add(char set[SET_SIZE], const char *output);
rl_search_options options_for(const char *profile);
const rl_search_result *script_search(const step *steps, const rl_search_options *options);
/* Fails the test if the set is incomplete. The result is valid until the next call. */
const char *script_allowed(const step *steps, const char *profile);

#endif
