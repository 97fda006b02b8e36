/* Usage: million timeouts|immediates|ticks. Schedules a million, all with one callback. */
#include <refloop.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define COUNT 1000000
#define HUGE_PAGE ((size_t)2 << 20)
#define BYTES ((COUNT * sizeof(rl_timer) / HUGE_PAGE + 1) * HUGE_PAGE)

static int calls;

static rl_status on_tick(rl_loop *loop, void *data) {
  (void)loop, (void)data;
  calls++;
  return RL_OK;
}

static rl_status on_timer(rl_loop *loop, rl_timer *timer) {
  return on_tick(loop, timer);
}

static rl_status on_immediate(rl_loop *loop, rl_immediate *immediate) {
  return on_tick(loop, immediate);
}

int main(int argc, char **argv) {
  rl_loop *loop = NULL;
  if (argc != 2 || rl_loop_new(&loop, NULL) != 0)
    return 2;
  /* On huge pages, as refloop's own heap is: page faults would be a third of the time. */
  void *memory = aligned_alloc(HUGE_PAGE, BYTES);
  madvise(memory, BYTES, MADV_HUGEPAGE);
  bool timeouts = strcmp(argv[1], "timeouts") == 0, immediates = strcmp(argv[1], "immediates") == 0;
  for (int i = 0; memory && i < COUNT; i++) {
    if (timeouts)
      rl_set_timeout(loop, (rl_timer *)memory + i, on_timer, 1);
    else if (immediates)
      rl_set_immediate(loop, (rl_immediate *)memory + i, on_immediate);
    else
      rl_next_tick(loop, on_tick, NULL);
  }
  rl_loop_run(loop);
  rl_loop_free(loop);
  free(memory);
  return calls != COUNT;
}
