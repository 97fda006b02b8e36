/* The main thread's virtual time: that of a very fast machine which pauses when told to.
 * One counter feeds the monotonic and the wall clock, so the two cannot drift apart. */
#include "steer.h"

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* A read costs 1 ns, until so many come with no read by the loop between them that the program
 * must be busy-waiting. V8 reads the clock too, whenever it compiles or collects. */
enum { READS_BEFORE_BUSY_WAIT = 10000 };
#define BUSY_WAIT_STEP (20 * STEER_US)

static int64_t now;
static int64_t wall_offset;
static long reads_since_loop_read;

static int64_t next_real_millisecond(clockid_t clock) {
  struct timespec time;
  syscall(SYS_clock_gettime, clock, &time);
  return (time.tv_sec * 1000 + time.tv_nsec / STEER_MS + 1) * STEER_MS;
}

void steer_clock_start(int64_t wall_lead_ns) {
  now = next_real_millisecond(CLOCK_MONOTONIC);
  wall_offset = next_real_millisecond(CLOCK_REALTIME) + wall_lead_ns - now;
}

int64_t steer_clock_now(void) {
  return now;
}

void steer_clock_pause(int64_t ns) {
  now += ns;
}

void steer_clock_pause_until(int64_t ns) {
  if (ns > now)
    now = ns;
}

int64_t steer_clock_read_loop(enum steer_read read) {
  reads_since_loop_read = 0;
  steer->before_read(read);
  return ++now;
}

int64_t steer_clock_read_precise(void) {
  now += ++reads_since_loop_read > READS_BEFORE_BUSY_WAIT ? BUSY_WAIT_STEP : 1;
  return now;
}

int64_t steer_clock_read_wall(void) {
  steer->before_read(STEER_READ_WALL);
  return steer_clock_read_precise() + wall_offset;
}
