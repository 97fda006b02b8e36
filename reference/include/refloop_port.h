/* Message ports, as Node's MessageChannel has them. Callers own the memory of ports and messages.
 */
#ifndef REFLOOP_PORT_H
#define REFLOOP_PORT_H

#include "refloop.h"

typedef struct rl_port rl_port;

/* Embed this in whatever is sent. A message belongs to the port from rl_port_post until it is
 * delivered or received. */
typedef struct {
  rl_link link;
} rl_message;

typedef struct {
  /* Runs in the poll phase. Ports are visited in the order of their creation. */
  rl_status (*on_message)(rl_loop *loop, rl_port *port, rl_message *message);
  /* Runs in the close phase. After taking any messages left, it may free the port. */
  rl_status (*on_close)(rl_loop *loop, rl_port *port);
} rl_port_events;

struct rl_port {
  rl_loop *loop;
  const rl_port_events *events;
  struct rl_wakeup *wakeup; /* NULL once closed */
  rl_port *peer;            /* NULL once either side is closed */
  rl_link messages;
  size_t backlog;
  bool started, referenced, closing;
};

/* Opens two connected ports. They are neither started nor referenced. */
int rl_channel_open(rl_loop *loop, rl_port *first, rl_port *second, const rl_port_events *events);

/* Queues `message` at the peer. Fails with -EBADF if `port` is closing, or with -EPIPE if the peer
 * has closed. */
int rl_port_post(rl_port *port, rl_message *message);

/* Takes the oldest message without waiting for the loop, or returns NULL. */
rl_message *rl_port_receive(rl_port *port);

/* A port that is not started keeps its messages, and does not see a close that is behind them. */
void rl_port_set_started(rl_port *port, bool started);
void rl_port_set_ref(rl_port *port, bool referenced);
bool rl_port_has_ref(const rl_port *port);

/* The peer closes too, in a later iteration. Closing twice does no harm. */
void rl_port_close(rl_port *port);

#endif
