/* Hooks on the C library: the clocks and epoll. These work on a static libuv too. */
#include "steer.h"

#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#define SECOND (1000 * STEER_MS)

/* The kernel keeps real time, and may hold a small segment back for a delayed ACK of 40 ms. */
enum { SOCKET_PATIENCE_MS = 50 };
/* With libuv linked in, the pool runs free. Without a real wait every job would seem to hang. */
enum { FREE_POOL_PATIENCE_MS = 3 };

static bool has_connected;
static bool just_polled;
static bool wake_descriptor_is_unread;

static struct timespec to_timespec(int64_t ns) {
  return (struct timespec){.tv_sec = ns / SECOND, .tv_nsec = ns % SECOND};
}

static bool is_wake_descriptor(int descriptor) {
  const uv_loop_t *loop = steer_main_loop();
  return loop != NULL && descriptor == loop->async_io_watcher.fd;
}

static enum steer_read classify_loop_read(void) {
  if (steer_node_is_reading_clock())
    return STEER_READ_NODE;
  bool woke = just_polled;
  just_polled = false;
  return woke ? STEER_READ_WAKE : STEER_READ_PASS;
}

/* How long to wait in real time before the rest of a poll's timeout passes in virtual time. */
static int patience_ms(void) {
  if (has_connected)
    return SOCKET_PATIENCE_MS;
  return steer_main_loop() != NULL ? 0 : FREE_POOL_PATIENCE_MS;
}

/* libuv takes the coarse clock for the loop if it is fine enough, and nothing else in Node does.
 * Saying that it is makes the loop's reads recognisable. */
STEER_HOOK int clock_getres(clockid_t clock, struct timespec *resolution) {
  STEER_REAL(clock_getres);
  return real(steer != NULL && clock == CLOCK_MONOTONIC_COARSE ? CLOCK_MONOTONIC : clock,
              resolution);
}

STEER_HOOK int clock_gettime(clockid_t clock, struct timespec *time) {
  STEER_REAL(clock_gettime);
  if (steer != NULL && clock == CLOCK_MONOTONIC_COARSE)
    *time = to_timespec(steer_clock_read_loop(classify_loop_read()));
  else if (steer != NULL && clock == CLOCK_MONOTONIC)
    *time = to_timespec(steer_clock_read_precise());
  else if (steer != NULL && clock == CLOCK_REALTIME)
    *time = to_timespec(steer_clock_read_wall());
  else
    return real(clock, time);
  return 0;
}

STEER_HOOK int gettimeofday(struct timeval *restrict time, void *restrict zone) {
  STEER_REAL(gettimeofday);
  if (steer == NULL)
    return real(time, zone);
  struct timespec wall = to_timespec(steer_clock_read_wall());
  *time = (struct timeval){.tv_sec = wall.tv_sec, .tv_usec = wall.tv_nsec / STEER_US};
  return 0;
}

STEER_HOOK int epoll_pwait(int epoll, struct epoll_event *events, int capacity, int timeout_ms,
                           const sigset_t *mask) {
  STEER_REAL(epoll_pwait);
  if (steer == NULL)
    return real(epoll, events, capacity, timeout_ms, mask);

  /* Node has libuv measure idle time, so each poll phase opens with one call that cannot block. */
  if (timeout_ms == 0)
    steer->before_poll();
  int ready = real(epoll, events, capacity, 0, mask);
  if (ready == 0 && timeout_ms != 0) {
    if (steer_pool_held() > 0)
      steer->while_blocked(timeout_ms);
    int patience = patience_ms();
    ready = real(epoll, events, capacity, timeout_ms < patience ? timeout_ms : patience, mask);
    if (ready == 0)
      steer_clock_pause(timeout_ms * STEER_MS);
  }
  for (int index = 0; index < ready; index++)
    wake_descriptor_is_unread |= is_wake_descriptor(events[index].data.fd);
  just_polled = true;
  return ready;
}

STEER_HOOK int epoll_wait(int epoll, struct epoll_event *events, int capacity, int timeout_ms) {
  return epoll_pwait(epoll, events, capacity, timeout_ms, NULL);
}

/* libuv takes the list of finished jobs straight after it reads the wake-up descriptor. */
STEER_HOOK ssize_t read(int descriptor, void *buffer, size_t size) {
  STEER_REAL(read);
  if (steer != NULL && is_wake_descriptor(descriptor))
    wake_descriptor_is_unread = false;
  return real(descriptor, buffer, size);
}

STEER_HOOK int connect(int socket, __CONST_SOCKADDR_ARG address, socklen_t length) {
  STEER_REAL(connect);
  if (steer != NULL) {
    has_connected = true;
    steer->race();
  }
  return real(socket, address, length);
}

bool steer_poll_is_collecting(void) {
  return wake_descriptor_is_unread;
}
