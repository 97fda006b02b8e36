/* cc order.c $(pkg-config --cflags --libs refloop) */
#include <refloop.h>

#include <stdio.h>

static rl_timer timeout;
static rl_immediate immediate;

static rl_status on_tick(rl_loop *loop, void *text) {
  (void)loop;
  puts(text);
  return RL_OK;
}

static rl_status on_timeout(rl_loop *loop, rl_timer *timer) {
  (void)timer;
  return on_tick(loop, "timeout");
}

static rl_status on_immediate(rl_loop *loop, rl_immediate *which) {
  (void)which;
  return on_tick(loop, "immediate");
}

/* In the poll phase, as in an I/O callback, the order is fixed: tick, immediate, timeout. */
static rl_status on_job_done(rl_loop *loop, rl_job *job) {
  (void)job;
  rl_set_timeout(loop, &timeout, on_timeout, 0);
  rl_set_immediate(loop, &immediate, on_immediate);
  rl_next_tick(loop, on_tick, "tick");
  return RL_OK;
}

int main(void) {
  rl_loop *loop = NULL;
  if (rl_loop_new(&loop, NULL) != 0)
    return 1;
  rl_job job = {.done = on_job_done};
  rl_job_submit(loop, &job);
  rl_status status = rl_loop_run(loop);
  rl_loop_free(loop);
  return status != RL_OK;
}
