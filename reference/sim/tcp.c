/* libuv's streams, over the simulated kernel. No real socket is ever opened. */
#include "loop/tcp.h"
#include "sim/tcp_kernel.h"

#include <errno.h>

/* Keeps these ids apart from those of wake-up handles. */
#define STREAM_ID(endpoint) (0x40000000U | (endpoint)->id)

typedef struct {
  rl_socket base;
  rl_link link;
  rl_endpoint *endpoint;
  rl_sim_descriptor descriptor;
  rl_sim_task pending, closing;
  uint32_t wanted, registered; /* the events that libuv wants, and that epoll was last told of */
  bool referenced, connecting, shutting_down, closed;
  size_t references; /* its share of the loop's */
} stream;

static stream *stream_of(rl_socket *socket) {
  return RL_CONTAINER(socket, stream, base);
}

static rl_sim *sim_of(const stream *self) {
  return rl__sim_of(self->base.loop);
}

static void recount_references(stream *self) {
  bool active = self->referenced && (self->wanted & RL_POLL_IN);
  size_t references = (size_t)active + self->connecting + self->shutting_down;
  sim_of(self)->references += references - self->references;
  self->references = references;
}

/* libuv leaves a descriptor that it no longer wants in the epoll set, until it next fires. */
static void want(stream *self, uint32_t events) {
  self->wanted = events;
  self->descriptor.unwanted = !events;
  if (events)
    rl__sim_descriptor_watch(sim_of(self), &self->descriptor);
  else
    rl__list_remove(&self->descriptor.watch_link);
  recount_references(self);
}

static void on_watched(rl_sim *sim, rl_sim_descriptor *descriptor) {
  (void)sim;
  stream *self = RL_CONTAINER(descriptor, stream, descriptor);
  self->registered = self->wanted;
  self->endpoint->watcher = descriptor;
}

static uint32_t poll_events(rl_sim *sim, rl_sim_descriptor *descriptor) {
  (void)sim;
  const stream *self = RL_CONTAINER(descriptor, stream, descriptor);
  return rl__kernel_poll(self->endpoint) & (self->registered | RL_POLL_ERROR | RL_POLL_HANG_UP);
}

static stream *new_stream(rl_sim *sim, rl_endpoint *endpoint);

static void accept_waiting(rl_sim *sim, stream *self) {
  do {
    rl_endpoint *accepted = rl__kernel_accept(self->endpoint);
    if (!accepted)
      return;
    rl__tcp_connection(&self->base, &new_stream(sim, accepted)->base);
  } while (!self->closed && !sim->loop.profile.accepts_one_per_iteration);
}

static void finish_connecting(stream *self, int status) {
  self->connecting = false;
  want(self, 0);
  rl__tcp_connected(&self->base, status);
}

static void stop_reading(stream *self, int status) {
  want(self, 0);
  rl__tcp_ended(&self->base, status);
}

/* Every read is a short one, so libuv makes just one for each event. */
static void read_once(rl_sim *sim, stream *self, uint32_t events) {
  rl_bytes taken;
  int error = rl__kernel_read(sim, self->endpoint, &taken);
  if (taken.size == 0) {
    if (error != -EAGAIN)
      stop_reading(self, error);
    return;
  }
  rl__tcp_data(&self->base, taken.bytes, taken.size);
  rl__free(&sim->loop, taken.bytes);
  if (sim->loop.profile.hang_up_implies_end && (events & RL_POLL_HANG_UP) && self->wanted)
    stop_reading(self, 0);
}

static void finish_shutting_down(rl_sim *sim, stream *self) {
  if (!self->shutting_down)
    return;
  self->shutting_down = false;
  recount_references(self);
  rl__tcp_shut_down(&self->base,
                    self->closed ? -ECANCELED : rl__kernel_shutdown(sim, self->endpoint));
}

static void dispatch(rl_sim *sim, rl_sim_descriptor *descriptor, uint32_t events) {
  stream *self = RL_CONTAINER(descriptor, stream, descriptor);
  events &= self->wanted | RL_POLL_ERROR | RL_POLL_HANG_UP;
  if (!self->wanted) {
    self->endpoint->watcher = NULL;
    rl__sim_descriptor_remove(descriptor);
  } else if (self->endpoint->listening) {
    accept_waiting(sim, self);
  } else if (self->connecting) {
    finish_connecting(self, rl__kernel_take_error(self->endpoint));
  } else if (events) {
    read_once(sim, self, events);
    /* A failure or a hang-up counts as writable too, ahead of the pending pass. */
    if (!self->closed && (events & (RL_POLL_ERROR | RL_POLL_HANG_UP)))
      finish_shutting_down(sim, self);
  }
}

static void run_pending(rl_sim *sim, rl_sim_task *task) {
  finish_shutting_down(sim, RL_CONTAINER(task, stream, pending));
}

static void run_closing(rl_sim *sim, rl_sim_task *task) {
  stream *self = RL_CONTAINER(task, stream, closing);
  if (self->connecting)
    finish_connecting(self, -ECANCELED);
  finish_shutting_down(sim, self);
  rl__list_remove(&self->link);
  rl__tcp_closed(&self->base);
  rl__free(&sim->loop, self);
}

static stream *new_stream(rl_sim *sim, rl_endpoint *endpoint) {
  stream *self = rl__alloc(&sim->loop, sizeof *self);
  self->base.loop = &sim->loop;
  self->endpoint = endpoint;
  self->referenced = true;
  rl__sim_descriptor_init(&self->descriptor);
  self->descriptor.id = STREAM_ID(endpoint);
  self->descriptor.events = poll_events;
  self->descriptor.on_watched = on_watched;
  self->descriptor.dispatch = dispatch;
  self->pending = (rl_sim_task){.id = STREAM_ID(endpoint), .run = run_pending};
  self->closing = (rl_sim_task){.id = STREAM_ID(endpoint), .run = run_closing};
  rl__list_init(&self->pending.link);
  rl__list_init(&self->closing.link);
  rl__list_append(&sim->network->streams, &self->link);
  return self;
}

static void digest_network(rl_sim *sim, rl_digest *digest) {
  rl__kernel_digest(sim->network, digest);
  RL_EACH (link, &sim->network->streams) {
    const stream *self = RL_CONTAINER(link, stream, link);
    uint32_t state[] = {self->endpoint->id, self->wanted, self->registered, self->connecting,
                        self->shutting_down};
    rl_digest_add_bytes(digest, state, sizeof state);
  }
}

static rl_socket *open_stream(rl_loop *loop) {
  rl_sim *sim = rl__sim_of(loop);
  if (!sim->network) {
    sim->network = rl__alloc(loop, sizeof *sim->network);
    rl__list_init(&sim->network->endpoints);
    rl__list_init(&sim->network->streams);
    rl__pacing_init(sim->network);
    sim->digest_network = digest_network;
  }
  return &new_stream(sim, rl__kernel_socket(sim))->base;
}

static int listen_on(rl_socket *socket, uint16_t port) {
  stream *self = stream_of(socket);
  int error = rl__kernel_listen(sim_of(self), self->endpoint, port);
  if (!error)
    want(self, RL_POLL_IN);
  return error;
}

static int connect_to(rl_socket *socket, uint16_t port) {
  stream *self = stream_of(socket);
  rl__kernel_connect(sim_of(self), self->endpoint, port);
  self->connecting = true;
  want(self, RL_POLL_OUT);
  return 0;
}

static void set_reading(rl_socket *socket, bool reading) {
  want(stream_of(socket), reading ? RL_POLL_IN : 0);
}

static int write_now(rl_socket *socket, const void *bytes, size_t size) {
  stream *self = stream_of(socket);
  return rl__kernel_write(sim_of(self), self->endpoint, bytes, size);
}

/* The system call itself waits for the pending pass. */
static void shut_down(rl_socket *socket) {
  stream *self = stream_of(socket);
  self->shutting_down = true;
  recount_references(self);
  rl__sim_feed_pending(sim_of(self), &self->pending);
}

static void close_stream(rl_socket *socket, bool reset) {
  stream *self = stream_of(socket);
  self->closed = true;
  want(self, 0);
  rl__sim_descriptor_remove(&self->descriptor);
  rl__list_remove(&self->pending.link);
  rl__kernel_close(sim_of(self), self->endpoint, reset);
  rl__sim_close_later(sim_of(self), &self->closing);
}

static void set_ref(rl_socket *socket, bool referenced) {
  stream_of(socket)->referenced = referenced;
  recount_references(stream_of(socket));
}

static void set_no_delay(rl_socket *socket, bool no_delay) {
  stream *self = stream_of(socket);
  self->endpoint->pacing.no_delay = no_delay;
  if (self->endpoint->held.size > 0)
    rl__pacing_offer(sim_of(self), self->endpoint);
}

static uint16_t port_of(rl_socket *socket, bool of_peer) {
  stream *self = stream_of(socket);
  return rl__kernel_port(sim_of(self), self->endpoint, of_peer);
}

const struct rl_tcp_driver rl__sim_tcp = {
    .open = open_stream,
    .listen = listen_on,
    .connect = connect_to,
    .set_reading = set_reading,
    .write = write_now,
    .shutdown = shut_down,
    .close = close_stream,
    .set_ref = set_ref,
    .set_no_delay = set_no_delay,
    .port = port_of,
};
