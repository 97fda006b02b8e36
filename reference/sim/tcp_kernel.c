#include "sim/tcp_kernel.h"

#include "loop/tcp.h"

#include <errno.h>
#include <string.h>

static void append(rl_sim *sim, rl_bytes *to, const void *bytes, size_t size) {
  to->bytes = rl__resize(&sim->loop, to->bytes, to->size + size);
  memcpy(to->bytes + to->size, bytes, size);
  to->size += size;
}

static void discard(rl_sim *sim, rl_bytes *bytes) {
  rl__free(&sim->loop, bytes->bytes);
  *bytes = (rl_bytes){0};
}

static bool is_over(const rl_endpoint *endpoint) {
  return endpoint->reset || (endpoint->fin_sent && endpoint->fin_received);
}

/* The acknowledgement of a FIN is delayed, and comes from a kernel timer. It makes nothing
 * readable, but it does put the socket on epoll's ready list, which may so have reserved its place
 * for the segment that arrives now. */
static void wake(rl_sim *sim, rl_endpoint *endpoint) {
  if (endpoint->watcher && endpoint->fin_unacknowledged)
    rl__sim_descriptor_signal_anytime(sim, endpoint->watcher);
  else if (endpoint->watcher)
    rl__sim_descriptor_signal(sim, endpoint->watcher);
  endpoint->fin_unacknowledged = false;
}

static void receive_reset(rl_sim *sim, rl_endpoint *endpoint) {
  if (is_over(endpoint))
    return;
  endpoint->error = endpoint->fin_received ? -EPIPE : -ECONNRESET;
  endpoint->reset = true;
  discard(sim, &endpoint->held);
  wake(sim, endpoint);
}

static void send_reset(rl_sim *sim, rl_endpoint *endpoint) {
  endpoint->reset = true;
  discard(sim, &endpoint->held);
  receive_reset(sim, endpoint->peer);
}

void rl__kernel_deliver(rl_sim *sim, rl_endpoint *sender) {
  rl_endpoint *receiver = sender->peer;
  if (receiver->closed) {
    send_reset(sim, receiver);
  } else {
    append(sim, &receiver->unread, sender->held.bytes, sender->held.size);
    wake(sim, receiver);
  }
  discard(sim, &sender->held);
}

static void send_fin(rl_sim *sim, rl_endpoint *endpoint) {
  rl__pacing_flush(sim, endpoint);
  if (endpoint->reset)
    return;
  endpoint->fin_sent = true;
  endpoint->fin_unacknowledged = !endpoint->fin_received;
  endpoint->peer->fin_received = true;
  wake(sim, endpoint->peer);
  rl__pacing_flush(sim, endpoint->peer);
}

rl_endpoint *rl__kernel_socket(rl_sim *sim) {
  rl_endpoint *endpoint = rl__alloc(&sim->loop, sizeof *endpoint);
  endpoint->id = ++sim->network->last_id;
  rl__list_init(&endpoint->backlog);
  rl__list_append(&sim->network->endpoints, &endpoint->link);
  return endpoint;
}

static rl_endpoint *listener_on(rl_sim *sim, uint16_t port) {
  RL_EACH (link, &sim->network->endpoints) {
    rl_endpoint *endpoint = RL_CONTAINER(link, rl_endpoint, link);
    if (endpoint->listening && endpoint->port == port)
      return endpoint;
  }
  return NULL;
}

/* The stand-ins differ in their digits and in whether later ports are higher. */
static uint16_t free_port(rl_sim *sim) {
  enum { FIRST = 32768, COUNT = 28232 };
  static const uint32_t starts[] = {7233, 28230, 565}, steps[] = {2, COUNT - 1, 1013};
  int which = sim->host.variation ? sim->host.variation(sim->host.data, "a port number") : 0;
  uint16_t port = 0;
  do
    port = (uint16_t)(FIRST + (starts[which] + steps[which] * sim->network->ports_given++) % COUNT);
  while (listener_on(sim, port));
  return port;
}

int rl__kernel_listen(rl_sim *sim, rl_endpoint *endpoint, uint16_t port) {
  if (listener_on(sim, port))
    return -EADDRINUSE;
  endpoint->port = port ? port : free_port(sim);
  endpoint->listening = true;
  return 0;
}

void rl__kernel_connect(rl_sim *sim, rl_endpoint *endpoint, uint16_t port) {
  rl_endpoint *listener = listener_on(sim, port);
  if (!listener) {
    endpoint->reset = true;
    endpoint->error = -ECONNREFUSED;
    return;
  }
  if (listener->backlog_size++ == RL_TCP_BACKLOG)
    sim->host.give_up(sim->host.data, "more connections wait than a server's backlog holds");
  rl_endpoint *accepted = rl__kernel_socket(sim);
  accepted->port = port;
  accepted->peer = endpoint;
  endpoint->peer = accepted;
  rl__list_append(&listener->backlog, &accepted->backlog_link);
  wake(sim, listener);
}

rl_endpoint *rl__kernel_accept(rl_endpoint *listener) {
  rl_link *link = rl__list_shift(&listener->backlog);
  if (!link)
    return NULL;
  listener->backlog_size--;
  return RL_CONTAINER(link, rl_endpoint, backlog_link);
}

int rl__kernel_take_error(rl_endpoint *endpoint) {
  int error = endpoint->error;
  endpoint->error = 0;
  return error;
}

/* Data that arrived before a reset can still be read, and a FIN before it hides the reset. */
int rl__kernel_read(rl_sim *sim, rl_endpoint *endpoint, rl_bytes *taken) {
  rl__pacing_settle(sim, endpoint->peer);
  *taken = endpoint->unread;
  endpoint->unread = (rl_bytes){0};
  if (taken->size > 0)
    rl__pacing_after_read(sim, endpoint);
  if (taken->size > 0 || endpoint->fin_received)
    return 0;
  return endpoint->reset ? rl__kernel_take_error(endpoint) : -EAGAIN;
}

int rl__kernel_write(rl_sim *sim, rl_endpoint *endpoint, const void *bytes, size_t size) {
  if (endpoint->reset)
    return endpoint->error ? rl__kernel_take_error(endpoint) : -EPIPE;
  if (endpoint->peer->unread.size + endpoint->held.size + size > RL_TCP_MAX_WRITE)
    return -ENOBUFS;
  if (size > 0) {
    append(sim, &endpoint->held, bytes, size);
    rl__pacing_offer(sim, endpoint);
  }
  return 0;
}

int rl__kernel_shutdown(rl_sim *sim, rl_endpoint *endpoint) {
  int error = endpoint->reset ? -ENOTCONN : 0;
  if (!error)
    send_fin(sim, endpoint);
  /* Linux wakes the caller's own socket too, ready or not. */
  if (endpoint->watcher)
    rl__sim_descriptor_signal(sim, endpoint->watcher);
  return error;
}

void rl__kernel_close(rl_sim *sim, rl_endpoint *endpoint, bool reset) {
  endpoint->watcher = NULL;
  for (rl_endpoint *waiting; (waiting = rl__kernel_accept(endpoint));) {
    send_reset(sim, waiting);
    rl__list_remove(&waiting->link);
  }
  if (endpoint->peer && !is_over(endpoint)) {
    if (endpoint->unread.size > 0 || reset) {
      rl__pacing_settle(sim, endpoint);
      send_reset(sim, endpoint);
    }
    endpoint->closed = true;
    if (!endpoint->reset && !endpoint->fin_sent)
      send_fin(sim, endpoint);
  }
  discard(sim, &endpoint->unread);
  rl__list_remove(&endpoint->link);
}

uint32_t rl__kernel_poll(const rl_endpoint *endpoint) {
  if (endpoint->listening)
    return endpoint->backlog_size > 0 ? RL_POLL_IN : 0;
  bool readable = endpoint->unread.size > 0 || endpoint->fin_received || endpoint->reset;
  return RL_POLL_OUT | (readable ? RL_POLL_IN : 0) | (endpoint->error ? RL_POLL_ERROR : 0) |
         (is_over(endpoint) ? RL_POLL_HANG_UP : 0);
}

/* A client's port is drawn only when it is asked for, since few programs do. */
uint16_t rl__kernel_port(rl_sim *sim, rl_endpoint *endpoint, bool of_peer) {
  if (of_peer && (!endpoint->peer || is_over(endpoint)))
    return 0;
  rl_endpoint *owner = of_peer ? endpoint->peer : endpoint;
  if (owner->port == 0 && (owner->peer || owner->reset))
    owner->port = free_port(sim);
  return owner->port;
}

void rl__kernel_digest(const struct rl_sim_network *network, rl_digest *digest) {
  rl_digest_add(digest, network->ack_timer_polls);
  RL_EACH (link, &network->endpoints) {
    const rl_endpoint *endpoint = RL_CONTAINER(link, rl_endpoint, link);
    /* Sizes stand for contents: what was written is fixed by the program's history. */
    uint32_t state[] = {endpoint->id,
                        endpoint->backlog_size,
                        (uint32_t)endpoint->unread.size,
                        (uint32_t)endpoint->held.size,
                        (uint32_t)endpoint->error,
                        endpoint->fin_sent,
                        endpoint->fin_received,
                        endpoint->fin_unacknowledged,
                        endpoint->reset,
                        endpoint->watcher != NULL};
    rl_digest_add_bytes(digest, state, sizeof state);
    rl_digest_add_bytes(digest, &endpoint->pacing, sizeof endpoint->pacing);
  }
}
