/* Message ports through the C API, on libuv. */
#include "refloop_port.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <string.h>

typedef struct {
  rl_message message;
  char letter;
} note;

static rl_loop *loop;
static rl_port ports[4];
static note notes[8];
static size_t notes_used;
static char seen[32];

/* A message is recorded as its letter, a close as the port's digit. */
static void record(char letter) {
  cr_assert_lt(strlen(seen) + 1, sizeof seen);
  seen[strlen(seen)] = letter;
}

static int post(int port, char letter) {
  notes[notes_used].letter = letter;
  return rl_port_post(&ports[port], &notes[notes_used++].message);
}

static rl_status record_tick(rl_loop *unused, void *data) {
  (void)unused, (void)data;
  record('t');
  return RL_OK;
}

static rl_status record_immediate(rl_loop *unused, rl_immediate *immediate) {
  (void)unused, (void)immediate;
  record('i');
  return RL_OK;
}

static size_t reposts;

/* Some letters are orders: queue a tick, throw, or post again until the immediate has run. */
static rl_status on_message(rl_loop *unused, rl_port *port, rl_message *message) {
  (void)unused;
  char letter = ((note *)message)->letter;
  if (letter == 'R' && !strchr(seen, 'i')) {
    reposts++;
    return rl_port_post(port->peer, message) ? RL_THREW : RL_OK;
  }
  record(letter);
  if (letter == 'T')
    rl_next_tick(loop, record_tick, NULL);
  return letter == '!' ? RL_THREW : RL_OK;
}

static rl_status on_close(rl_loop *unused, rl_port *port) {
  (void)unused;
  record((char)('0' + (port - ports)));
  return RL_OK;
}

static const rl_port_events events = {.on_message = on_message, .on_close = on_close};

static void open_channels(void) {
  cr_assert_eq(rl_loop_new(&loop, NULL), 0);
  cr_assert_eq(rl_channel_open(loop, &ports[0], &ports[1], &events), 0);
  cr_assert_eq(rl_channel_open(loop, &ports[2], &ports[3], &events), 0);
  for (size_t i = 0; i < 4; i++)
    rl_port_set_started(&ports[i], true);
}

static void free_loop(void) {
  rl_loop_free(loop);
}

static void run_one_iteration(void) {
  rl_immediate immediate;
  rl_set_immediate(loop, &immediate, record_immediate);
  cr_assert_eq(rl_loop_run(loop), RL_OK);
}

TestSuite(port, .init = open_channels, .fini = free_loop);

Test(port, ports_are_visited_in_creation_order_with_a_drain_after_each_message) {
  post(2, 'z');
  post(0, 'T');
  post(0, 'b');
  run_one_iteration();
  cr_assert_str_eq(seen, "Ttbzi");
}

Test(port, a_port_that_is_not_started_keeps_its_messages) {
  rl_port_set_started(&ports[1], false);
  post(0, 'a');
  run_one_iteration();
  cr_assert_str_eq(seen, "i");
  cr_assert_eq(rl_port_receive(&ports[1]), &notes[0].message);
  cr_assert_null(rl_port_receive(&ports[1]));
}

Test(port, a_busy_port_yields_after_1000_messages) {
  post(0, 'R');
  run_one_iteration();
  cr_assert_eq(reposts, 1000);
}

static bool carry_on(void *data) {
  (void)data;
  return true;
}

Test(port, a_throw_puts_off_the_remaining_messages) {
  rl_loop_set_hooks(loop, &(rl_hooks){.on_uncaught = carry_on});
  post(0, '!');
  post(0, 'a');
  rl_port_set_ref(&ports[1], true);
  rl_port_close(&ports[0]);
  run_one_iteration();
  cr_assert_str_eq(seen, "!i0a1");
}

Test(port, ports_close_last_first_and_their_peers_an_iteration_later) {
  rl_port_set_ref(&ports[1], true);
  rl_port_close(&ports[0]);
  rl_port_close(&ports[2]);
  cr_assert(rl_port_has_ref(&ports[1]));
  run_one_iteration();
  cr_assert_str_eq(seen, "i2031");
  cr_assert_not(rl_port_has_ref(&ports[1]));
}

Test(port, posting_fails_once_either_side_has_closed) {
  rl_port_close(&ports[0]);
  cr_assert_eq(post(0, 'a'), -EBADF);
  cr_assert_eq(rl_loop_run(loop), RL_OK);
  cr_assert_eq(post(1, 'b'), -EPIPE);
}

Test(port, bad_arguments_are_rejected) {
  rl_port port;
  cr_assert_eq(rl_channel_open(loop, &port, &port, &events), -EINVAL);
  cr_assert_eq(rl_port_post(&ports[0], NULL), -EINVAL);
}
