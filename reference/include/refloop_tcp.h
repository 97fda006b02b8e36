/* TCP on 127.0.0.1, as Node's net module drives it. Callers own the memory of an rl_tcp. */
#ifndef REFLOOP_TCP_H
#define REFLOOP_TCP_H

#include "refloop.h"

/* Linux takes this much whole, in one segment, before the peer has read anything. */
#define RL_TCP_MAX_WRITE 32000

typedef struct rl_tcp rl_tcp;

/* Every member may be NULL. Each call is followed by a drain. A status is 0 or a negative errno. */
typedef struct {
  /* In poll. A connection that this does not take with rl_tcp_accept is closed. */
  rl_status (*on_connection)(rl_loop *loop, rl_tcp *server);
  /* In poll; or with -ECANCELED just before `on_close`. */
  rl_status (*on_connect)(rl_loop *loop, rl_tcp *tcp, int status);
  /* In poll. The bytes are valid during the call. */
  rl_status (*on_data)(rl_loop *loop, rl_tcp *tcp, const void *bytes, size_t size);
  /* In poll, when reading has stopped for good. The status is 0 if the peer ended in order. */
  rl_status (*on_end)(rl_loop *loop, rl_tcp *tcp, int status);
  /* In a pending pass; or with -ECANCELED just before `on_close`. */
  rl_status (*on_shutdown)(rl_loop *loop, rl_tcp *tcp, int status);
  /* In the close phase, last closed first. It may free `tcp`. */
  rl_status (*on_close)(rl_loop *loop, rl_tcp *tcp);
} rl_tcp_events;

struct rl_tcp {
  rl_loop *loop;
  const rl_tcp_events *events;
  struct rl_socket *socket; /* NULL once it is being closed */
  enum { RL_TCP_FRESH, RL_TCP_LISTENING, RL_TCP_CONNECTING, RL_TCP_CONNECTED, RL_TCP_BROKEN } state;
  enum { RL_TCP_SENDING, RL_TCP_SHUTTING_DOWN, RL_TCP_SHUT_DOWN } sending;
};

/* Makes a handle, referenced, which must end in rl_tcp_close or rl_loop_free. Once it is being
 * closed, the functions below fail with -EBADF or do nothing. */
int rl_tcp_open(rl_loop *loop, rl_tcp *tcp, const rl_tcp_events *events);

/* Port 0 asks for any free port. After a failure, such as -EADDRINUSE, close the handle. */
int rl_tcp_listen(rl_tcp *tcp, uint16_t port);
/* As rl_tcp_open, for the connection that `on_connection` announces. */
int rl_tcp_accept(rl_tcp *server, rl_tcp *tcp, const rl_tcp_events *events);
int rl_tcp_connect(rl_tcp *tcp, uint16_t port);

int rl_tcp_set_reading(rl_tcp *tcp, bool reading);
/* Hands the bytes to the kernel at once. Fails with -EMSGSIZE beyond RL_TCP_MAX_WRITE, and with
 * -ENOBUFS when too much is unread, after which an unknown part of them has been sent. */
int rl_tcp_write(rl_tcp *tcp, const void *bytes, size_t size);
int rl_tcp_shutdown(rl_tcp *tcp);

/* A handle with no `on_close` gets no further event, and may be freed at once. */
void rl_tcp_close(rl_tcp *tcp);
/* Closes so that the peer sees ECONNRESET. Fails with -EINVAL while a shutdown is under way. */
int rl_tcp_reset(rl_tcp *tcp);

/* A referenced handle keeps the loop alive while it listens or reads. Connecting, shutting down and
 * closing always do. */
void rl_tcp_set_ref(rl_tcp *tcp, bool referenced);
void rl_tcp_set_no_delay(rl_tcp *tcp, bool no_delay);

/* 0 if there is none. */
uint16_t rl_tcp_local_port(const rl_tcp *tcp);
uint16_t rl_tcp_peer_port(const rl_tcp *tcp);

#endif
