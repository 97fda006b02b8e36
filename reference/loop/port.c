/* Message ports. Each message is a scope of its own. */
#include "refloop_port.h"

#include "loop/loop.h"

#include <errno.h>

/* One visit delivers the backlog that it found, but at least this many messages. */
enum { LEAST_PER_VISIT = 1000 };

static void signal_port(rl_port *port) {
  if (!port->closing)
    port->loop->driver->wakeup_send(port->loop, port->wakeup);
}

/* The peer's close stands behind its last message, and needs no listener to be seen. */
static rl_message *next_message(rl_port *port, bool wanted) {
  if (port->backlog == 0 && !port->peer)
    rl_port_close(port);
  if (port->backlog == 0 || !wanted)
    return NULL;
  port->backlog--;
  rl_link *link = rl__list_shift(&port->messages);
  return RL_CONTAINER(link, rl_message, link);
}

/* Closing the port does not end a visit that is under way. A throw does. */
static void visit(void *data) {
  rl_port *port = data;
  rl_loop *loop = port->loop;
  size_t allowance = port->backlog > LEAST_PER_VISIT ? port->backlog : LEAST_PER_VISIT;
  for (; allowance > 0 && !loop->stopped; allowance--) {
    rl_message *message = next_message(port, port->started);
    if (!message)
      return;
    if (port->events->on_message(loop, port, message) == RL_THREW || rl__drain(loop) == RL_THREW) {
      rl_report_uncaught(loop);
      break;
    }
  }
  signal_port(port);
}

static void finish_closing(void *data) {
  rl_port *port = data;
  rl_loop *loop = port->loop;
  if (loop->stopped)
    return;
  if (port->peer) {
    port->peer->peer = NULL;
    signal_port(port->peer);
  }
  port->peer = NULL;
  port->wakeup = NULL;
  if (port->events->on_close)
    rl__scope_end(loop, port->events->on_close(loop, port));
}

static void open_port(rl_loop *loop, rl_port *port, rl_port *peer, const rl_port_events *events) {
  *port = (rl_port){.loop = loop, .events = events, .peer = peer};
  rl__list_init(&port->messages);
  port->wakeup = loop->driver->wakeup_open(loop, visit, port);
  rl_port_set_ref(port, false);
}

int rl_channel_open(rl_loop *loop, rl_port *first, rl_port *second, const rl_port_events *events) {
  if (!first || !second || first == second || !events || !events->on_message)
    return -EINVAL;
  open_port(loop, first, second, events);
  open_port(loop, second, first, events);
  return 0;
}

int rl_port_post(rl_port *port, rl_message *message) {
  if (!message)
    return -EINVAL;
  if (port->closing)
    return -EBADF;
  if (!port->peer)
    return -EPIPE;
  rl__list_append(&port->peer->messages, &message->link);
  port->peer->backlog++;
  signal_port(port->peer);
  return 0;
}

rl_message *rl_port_receive(rl_port *port) {
  return next_message(port, true);
}

void rl_port_set_started(rl_port *port, bool started) {
  port->started = started;
  if (started && (port->backlog > 0 || !port->peer))
    signal_port(port);
}

void rl_port_set_ref(rl_port *port, bool referenced) {
  port->referenced = referenced;
  if (!port->closing)
    port->loop->driver->wakeup_set_ref(port->loop, port->wakeup, referenced);
}

bool rl_port_has_ref(const rl_port *port) {
  return port->referenced && port->wakeup;
}

void rl_port_close(rl_port *port) {
  if (port->closing)
    return;
  port->closing = true;
  port->loop->driver->wakeup_close(port->loop, port->wakeup, finish_closing);
}
