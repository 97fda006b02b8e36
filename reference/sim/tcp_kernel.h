/* Linux's TCP over loopback, where a segment arrives before the call that sent it returns. */
#ifndef RL_SIM_TCP_KERNEL_H
#define RL_SIM_TCP_KERNEL_H

#include "sim/sim.h"

enum { RL_POLL_IN = 1, RL_POLL_OUT = 2, RL_POLL_ERROR = 4, RL_POLL_HANG_UP = 8 };

typedef struct {
  char *bytes;
  size_t size;
} rl_bytes;

/* What decides whether a small write waits for an acknowledgement (Nagle's algorithm). */
typedef struct {
  bool no_delay, acks_on_read;
  bool has_received, delays_acks; /* a socket that has replied expects to reply again */
  bool held_is_certain;           /* the run has chosen that `held` really waits */
  uint8_t quick_acks, unacknowledged;
} rl_pacing;

/* One kernel socket. It outlives its descriptor, since its peer may still send to it. */
typedef struct rl_endpoint {
  rl_link link, backlog_link;
  uint32_t id;
  uint16_t port;
  struct rl_endpoint *peer;
  rl_link backlog;
  uint32_t backlog_size;
  rl_bytes unread, held;
  int error; /* reported once */
  bool listening, fin_sent, fin_received, fin_unacknowledged, reset, closed;
  rl_pacing pacing;
  rl_sim_descriptor *watcher; /* while it is in the epoll set */
} rl_endpoint;

struct rl_sim_network {
  rl_link endpoints, streams;
  uint32_t last_id, ports_given;
  rl_sim_descriptor ack_timer;
  uint32_t ack_timer_polls;
};

/* tcp_kernel.c: each is the system call of that name. */
rl_endpoint *rl__kernel_socket(rl_sim *sim);
int rl__kernel_listen(rl_sim *sim, rl_endpoint *endpoint, uint16_t port);
void rl__kernel_connect(rl_sim *sim, rl_endpoint *endpoint, uint16_t port);
rl_endpoint *rl__kernel_accept(rl_endpoint *listener);
/* Takes all that is unread. With nothing, it returns 0 at the end of the stream, or an error. */
int rl__kernel_read(rl_sim *sim, rl_endpoint *endpoint, rl_bytes *taken);
int rl__kernel_write(rl_sim *sim, rl_endpoint *endpoint, const void *bytes, size_t size);
int rl__kernel_shutdown(rl_sim *sim, rl_endpoint *endpoint);
void rl__kernel_close(rl_sim *sim, rl_endpoint *endpoint, bool reset);
uint32_t rl__kernel_poll(const rl_endpoint *endpoint);
int rl__kernel_take_error(rl_endpoint *endpoint);
uint16_t rl__kernel_port(rl_sim *sim, rl_endpoint *endpoint, bool of_peer);
void rl__kernel_digest(const struct rl_sim_network *network, rl_digest *digest);

/* For tcp_pacing.c: the held bytes of `sender` arrive. */
void rl__kernel_deliver(rl_sim *sim, rl_endpoint *sender);

/* tcp_pacing.c */
void rl__pacing_init(struct rl_sim_network *network);
/* Sends what `sender` holds, if the kernel would. */
void rl__pacing_offer(rl_sim *sim, rl_endpoint *sender);
void rl__pacing_flush(rl_sim *sim, rl_endpoint *sender);
/* From here on it matters whether the held bytes of `sender` have left. */
void rl__pacing_settle(rl_sim *sim, rl_endpoint *sender);
void rl__pacing_after_read(rl_sim *sim, rl_endpoint *reader);

#endif
