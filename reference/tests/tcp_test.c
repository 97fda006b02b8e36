/* Sockets through the C API. The simulated kernel is held against the real one. */
#include "explore/explore.h"
#include "loop/loop.h"
#include "refloop_tcp.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <stdio.h>

enum { SEEDS = 400, CLIENTS = 2, ITERATIONS = 8, MAX_LINES = 200, LINE_SIZE = 40 };

/* A program that answers each event with a few seeded calls, and prints all that it sees. */
typedef struct {
  rl_loop *loop;
  rl_search *search; /* NULL on libuv */
  rl_digest dice;
  rl_tcp server, sockets[2 * CLIENTS];
  bool ended[2 * CLIENTS];
  int socket_count, iteration;
  rl_immediate marker;
} player;

static player *game;
static char real_text[MAX_LINES][LINE_SIZE];
static rl_line real_lines[MAX_LINES];
static size_t real_count, failures_seen;

static void say(const char *what, long who, long value) {
  cr_assert_lt(real_count, MAX_LINES);
  char *text = real_text[game->search ? MAX_LINES - 1 : real_count];
  size_t size = (size_t)snprintf(text, LINE_SIZE, "%s %ld %ld\n", what, who, value);
  if (game->search) {
    rl__note_entry(game->loop, (uint64_t)(who * 1000 + value) << 8 | (uint64_t)what[0]);
    rl_search_print(game->search, text, size);
  } else {
    real_lines[real_count++] = (rl_line){text, size - 1};
    failures_seen += value == -ECONNRESET || value == -EPIPE;
  }
}

static int roll(int count) {
  rl_digest_add(&game->dice, 1);
  return (int)(game->dice.low % (uint64_t)count);
}

static void make_move(void) {
  int who = roll(game->socket_count), move = roll(16);
  rl_tcp *tcp = &game->sockets[who];
  if (move < 6)
    say("write", who, rl_tcp_write(tcp, "data", 4));
  else if (move < 9)
    say("shutdown", who, rl_tcp_shutdown(tcp));
  else if (move < 12 && !game->ended[who])
    say("reading", who, rl_tcp_set_reading(tcp, move > 9));
  else if (move == 12)
    say("reset", who, rl_tcp_reset(tcp));
  else if (move == 13)
    rl_tcp_close(tcp);
  else if (move == 14 && roll(4) == 0)
    rl_tcp_close(&game->server);
}

static rl_status answer(const char *event, rl_tcp *tcp, long value) {
  say(event, tcp - game->sockets, value);
  for (int moves = roll(3); moves > 0; moves--)
    make_move();
  return RL_OK;
}

static rl_status on_connect(rl_loop *loop, rl_tcp *tcp, int status) {
  (void)loop;
  rl_tcp_set_no_delay(tcp, true);
  rl_tcp_set_reading(tcp, true);
  return answer("Open", tcp, status);
}

static rl_status on_data(rl_loop *loop, rl_tcp *tcp, const void *bytes, size_t size) {
  (void)loop;
  cr_assert_arr_eq(bytes, "data", 4);
  return answer("Data", tcp, (long)size);
}

static rl_status on_end(rl_loop *loop, rl_tcp *tcp, int status) {
  (void)loop;
  game->ended[tcp - game->sockets] = true;
  return answer("End", tcp, status);
}

static rl_status on_shutdown(rl_loop *loop, rl_tcp *tcp, int status) {
  (void)loop;
  return answer("Shut", tcp, status);
}

static rl_status on_close(rl_loop *loop, rl_tcp *tcp) {
  (void)loop;
  return answer("Closed", tcp, 0);
}

static rl_status on_connection(rl_loop *loop, rl_tcp *server);

static const rl_tcp_events server_events = {.on_connection = on_connection};
static const rl_tcp_events events = {NULL, on_connect, on_data, on_end, on_shutdown, on_close};

/* Some connections are left unaccepted. */
static rl_status on_connection(rl_loop *loop, rl_tcp *server) {
  if (roll(8) == 0)
    return RL_OK;
  rl_tcp *tcp = &game->sockets[game->socket_count++];
  cr_assert_eq(rl_tcp_accept(server, tcp, &events), 0);
  return on_connect(loop, tcp, 0);
}

static rl_status on_iteration(rl_loop *loop, rl_immediate *marker) {
  if (++game->iteration < ITERATIONS) {
    rl_set_immediate(loop, marker, on_iteration);
    return answer("Iteration", game->sockets, game->iteration);
  }
  rl_tcp_close(&game->server);
  for (int i = 0; i < game->socket_count; i++)
    rl_tcp_close(&game->sockets[i]);
  return RL_OK;
}

static void *start_game(void *seed, rl_search *search, rl_loop *loop) {
  game = rl__alloc(loop, sizeof *game);
  *game = (player){.loop = loop, .search = search, .dice.low = *(uint64_t *)seed};
  cr_assert_eq(rl_tcp_open(loop, &game->server, &server_events), 0);
  cr_assert_eq(rl_tcp_listen(&game->server, 0), 0);
  uint16_t port = rl_tcp_local_port(&game->server);
  for (; game->socket_count < CLIENTS; game->socket_count++) {
    cr_assert_eq(rl_tcp_open(loop, &game->sockets[game->socket_count], &events), 0);
    cr_assert_eq(rl_tcp_connect(&game->sockets[game->socket_count], port), 0);
    if (roll(10) == 0)
      rl_tcp_close(&game->server);
  }
  rl_set_immediate(loop, &game->marker, on_iteration);
  return game;
}

static int finish_game(void *started) {
  return started != game;
}

static rl_loop *real_loop;

static void open_loop(void) {
  cr_assert_eq(rl_loop_new(&real_loop, NULL), 0);
}

static void free_loop(void) {
  rl_loop_free(real_loop);
}

TestSuite(tcp, .init = open_loop, .fini = free_loop);

Test(tcp, the_simulation_allows_what_linux_does) {
  rl_search *search = rl_search_new();
  rl_search_options options = {.workers = 4, .max_states = 100000, .max_seconds = 60};
  options.profiles = (rl_profile_choice){.variants = {real_loop->profile}, .count = 1};
  options.judging = true;
  options.expected = real_lines;
  for (uint64_t seed = 0; seed < SEEDS; seed++) {
    real_count = 0;
    start_game(&seed, NULL, real_loop);
    cr_assert_eq(rl_loop_run(real_loop), RL_OK);
    rl__free(real_loop, game);

    options.expected_count = real_count;
    rl_program program = {.data = &seed, .start = start_game, .finish = finish_game};
    const rl_search_result *result = rl_search_run(search, &program, &options);
    cr_assert(result->matched, "seed %d departs at: %s", (int)seed,
              real_text[result->matched_lines]);
  }
  cr_assert_gt(failures_seen, SEEDS / 4, "the games should reach resets");
  rl_search_free(search);
}

Test(tcp, a_port_takes_one_listener) {
  rl_tcp first, second;
  rl_tcp_open(real_loop, &first, &server_events);
  rl_tcp_open(real_loop, &second, &server_events);
  cr_assert_eq(rl_tcp_listen(&first, 0), 0);
  cr_assert_eq(rl_tcp_listen(&second, rl_tcp_local_port(&first)), -EADDRINUSE);
}

Test(tcp, an_unreferenced_server_lets_the_loop_end) {
  rl_tcp server;
  rl_tcp_open(real_loop, &server, &server_events);
  cr_assert_eq(rl_tcp_listen(&server, 0), 0);
  rl_tcp_set_ref(&server, false);
  cr_assert_eq(rl_loop_run(real_loop), RL_OK);
}

Test(tcp, calls_in_the_wrong_state_fail) {
  rl_tcp tcp, other;
  cr_assert_eq(rl_tcp_open(real_loop, &tcp, NULL), -EINVAL);
  cr_assert_eq(rl_tcp_open(real_loop, &tcp, &server_events), 0);
  cr_assert_eq(rl_tcp_write(&tcp, "x", 1), -ENOTCONN);
  cr_assert_eq(rl_tcp_accept(&tcp, &other, &events), -EAGAIN);
  cr_assert_eq(rl_tcp_listen(&tcp, 0), 0);
  cr_assert_eq(rl_tcp_connect(&tcp, rl_tcp_local_port(&tcp)), -EINVAL);
  rl_tcp_close(&tcp);
  cr_assert_eq(rl_tcp_shutdown(&tcp), -EBADF);
}
