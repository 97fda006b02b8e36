/* Reads the plan from LOOPCHECK_STEER: "SEED" or "SEED:SCRIPT". */
#include "steer.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLAN_VARIABLE "LOOPCHECK_STEER"

/* EX_CONFIG. Node uses no such code, so a failure here cannot pass for the program's. */
enum { EXIT_STEERING_FAILED = 78 };

_Thread_local const struct steer_policy *steer;

void steer_fail(const char *what, const char *detail) {
  (void)fprintf(stderr, "libsteer: %s: %.60s\n", what, detail);
  _exit(EXIT_STEERING_FAILED);
}

void *steer_next_symbol(const char *name) {
  void *symbol = dlsym(RTLD_NEXT, name);
  if (symbol == NULL)
    steer_fail("missing symbol", name);
  return symbol;
}

__attribute__((constructor)) static void read_plan(void) {
  const char *plan = getenv(PLAN_VARIABLE);
  if (plan == NULL)
    return;
  const char *colon = strchr(plan, ':');
  char *seed_end;
  errno = 0;
  uint64_t seed = strtoull(plan, &seed_end, 10);
  if (strspn(plan, "0123456789") == 0 || errno != 0 ||
      seed_end != (colon != NULL ? colon : strchr(plan, '\0')))
    steer_fail(PLAN_VARIABLE " must be SEED or SEED:SCRIPT", plan);
  steer = colon != NULL ? steer_scripted(seed, colon + 1) : steer_seeded(seed);
  unsetenv(PLAN_VARIABLE); /* The plan is for this process, not for its children. */
}
