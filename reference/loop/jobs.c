/* Pool jobs. Each completion is a scope of its own. */
#include "loop/loop.h"

#include <errno.h>

int rl_job_submit(rl_loop *loop, rl_job *job) {
  if (!job || !job->done)
    return -EINVAL;
  /* A job keeps its id over several trips, so ids depend on the program's history alone. */
  if (job->id == 0)
    job->id = ++loop->last_job_id;
  loop->driver->job_submit(loop, job);
  return 0;
}

void rl_job_run_now(rl_loop *loop, rl_job *job) {
  loop->driver->job_run_now(loop, job);
  rl_digest_add_bytes(&loop->history, &job->digest, sizeof job->digest);
}

void rl__job_finish(rl_loop *loop, rl_job *job) {
  if (!loop->stopped)
    rl__scope_end(loop, job->done(loop, job));
  else if (job->discard)
    job->discard(loop, job);
}
