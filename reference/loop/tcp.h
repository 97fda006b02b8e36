/* The seam between the rules of sockets and what stands in for libuv's streams. */
#ifndef RL_LOOP_TCP_H
#define RL_LOOP_TCP_H

#include "loop/loop.h"
#include "refloop_tcp.h"

/* Node's default. */
enum { RL_TCP_BACKLOG = 511 };

/* The head of a driver's socket. The driver frees it after rl__tcp_closed. */
typedef struct rl_socket {
  rl_loop *loop;
  rl_tcp *owner;              /* NULL if nobody wants its events */
  struct rl_socket *incoming; /* the connection that a server is announcing */
} rl_socket;

/* Each function is called only in a state that allows it. */
struct rl_tcp_driver {
  rl_socket *(*open)(rl_loop *loop);
  int (*listen)(rl_socket *socket, uint16_t port);
  int (*connect)(rl_socket *socket, uint16_t port);
  void (*set_reading)(rl_socket *socket, bool reading);
  int (*write)(rl_socket *socket, const void *bytes, size_t size);
  void (*shutdown)(rl_socket *socket);
  void (*close)(rl_socket *socket, bool reset);
  void (*set_ref)(rl_socket *socket, bool referenced);
  void (*set_no_delay)(rl_socket *socket, bool no_delay);
  uint16_t (*port)(rl_socket *socket, bool of_peer);
};

/* What drivers report. */
void rl__tcp_connection(rl_socket *server, rl_socket *accepted);
void rl__tcp_connected(rl_socket *socket, int status);
void rl__tcp_data(rl_socket *socket, const void *bytes, size_t size);
void rl__tcp_ended(rl_socket *socket, int status);
void rl__tcp_shut_down(rl_socket *socket, int status);
void rl__tcp_closed(rl_socket *socket);

#endif
