/* The states of a socket, and the scope that each of its events gets. */
#include "loop/tcp.h"

#include <errno.h>

static const struct rl_tcp_driver *driver_of(const rl_tcp *tcp) {
  return tcp->loop->driver->tcp;
}

static void adopt(rl_loop *loop, rl_tcp *tcp, rl_socket *socket, const rl_tcp_events *events) {
  *tcp = (rl_tcp){.loop = loop, .events = events, .socket = socket};
  socket->owner = tcp;
}

int rl_tcp_open(rl_loop *loop, rl_tcp *tcp, const rl_tcp_events *events) {
  if (!tcp || !events)
    return -EINVAL;
  adopt(loop, tcp, loop->driver->tcp->open(loop), events);
  return 0;
}

static int check_fresh(const rl_tcp *tcp) {
  if (!tcp->socket)
    return -EBADF;
  return tcp->state == RL_TCP_FRESH ? 0 : -EINVAL;
}

static int check_connected(const rl_tcp *tcp) {
  if (!tcp->socket)
    return -EBADF;
  return tcp->state == RL_TCP_CONNECTED ? 0 : -ENOTCONN;
}

int rl_tcp_listen(rl_tcp *tcp, uint16_t port) {
  int error = check_fresh(tcp);
  if (error)
    return error;
  error = driver_of(tcp)->listen(tcp->socket, port);
  tcp->state = error ? RL_TCP_BROKEN : RL_TCP_LISTENING;
  return error;
}

int rl_tcp_accept(rl_tcp *server, rl_tcp *tcp, const rl_tcp_events *events) {
  if (!tcp || !events)
    return -EINVAL;
  if (!server->socket)
    return -EBADF;
  if (!server->socket->incoming)
    return -EAGAIN;
  adopt(server->loop, tcp, server->socket->incoming, events);
  tcp->state = RL_TCP_CONNECTED;
  server->socket->incoming = NULL;
  return 0;
}

int rl_tcp_connect(rl_tcp *tcp, uint16_t port) {
  int error = check_fresh(tcp);
  if (error)
    return error;
  error = driver_of(tcp)->connect(tcp->socket, port);
  tcp->state = error ? RL_TCP_BROKEN : RL_TCP_CONNECTING;
  return error;
}

int rl_tcp_set_reading(rl_tcp *tcp, bool reading) {
  int error = check_connected(tcp);
  if (!error)
    driver_of(tcp)->set_reading(tcp->socket, reading);
  return error;
}

int rl_tcp_write(rl_tcp *tcp, const void *bytes, size_t size) {
  int error = check_connected(tcp);
  if (error)
    return error;
  if (tcp->sending != RL_TCP_SENDING)
    return -EPIPE;
  return size > RL_TCP_MAX_WRITE ? -EMSGSIZE : driver_of(tcp)->write(tcp->socket, bytes, size);
}

int rl_tcp_shutdown(rl_tcp *tcp) {
  int error = check_connected(tcp);
  if (error)
    return error;
  if (tcp->sending != RL_TCP_SENDING)
    return -ENOTCONN;
  tcp->sending = RL_TCP_SHUTTING_DOWN;
  driver_of(tcp)->shutdown(tcp->socket);
  return 0;
}

static void close_socket(rl_tcp *tcp, bool reset) {
  if (!tcp->events->on_close)
    tcp->socket->owner = NULL;
  driver_of(tcp)->close(tcp->socket, reset);
  tcp->socket = NULL;
}

void rl_tcp_close(rl_tcp *tcp) {
  if (tcp->socket)
    close_socket(tcp, false);
}

int rl_tcp_reset(rl_tcp *tcp) {
  int error = check_connected(tcp);
  if (error)
    return error;
  if (tcp->sending == RL_TCP_SHUTTING_DOWN)
    return -EINVAL;
  close_socket(tcp, true);
  return 0;
}

void rl_tcp_set_ref(rl_tcp *tcp, bool referenced) {
  if (tcp->socket)
    driver_of(tcp)->set_ref(tcp->socket, referenced);
}

void rl_tcp_set_no_delay(rl_tcp *tcp, bool no_delay) {
  if (tcp->socket)
    driver_of(tcp)->set_no_delay(tcp->socket, no_delay);
}

uint16_t rl_tcp_local_port(const rl_tcp *tcp) {
  return tcp->socket ? driver_of(tcp)->port(tcp->socket, false) : 0;
}

uint16_t rl_tcp_peer_port(const rl_tcp *tcp) {
  return tcp->socket ? driver_of(tcp)->port(tcp->socket, true) : 0;
}

/* NULL when there is nobody to tell. The owner may be gone once the loop has stopped. */
static rl_tcp *listener_of(const rl_socket *socket) {
  return socket->loop->stopped ? NULL : socket->owner;
}

static void report_status(rl_tcp *tcp, rl_status (*callback)(rl_loop *, rl_tcp *, int),
                          int status) {
  rl_loop *loop = tcp->loop;
  if (callback)
    rl__scope_end(loop, callback(loop, tcp, status));
}

void rl__tcp_connection(rl_socket *server, rl_socket *accepted) {
  rl_tcp *tcp = listener_of(server);
  server->incoming = accepted;
  if (tcp && tcp->events->on_connection)
    rl__scope_end(server->loop, tcp->events->on_connection(server->loop, tcp));
  if (server->incoming)
    server->loop->driver->tcp->close(accepted, false);
  server->incoming = NULL;
}

void rl__tcp_connected(rl_socket *socket, int status) {
  rl_tcp *tcp = listener_of(socket);
  if (!tcp)
    return;
  tcp->state = status ? RL_TCP_BROKEN : RL_TCP_CONNECTED;
  report_status(tcp, tcp->events->on_connect, status);
}

void rl__tcp_data(rl_socket *socket, const void *bytes, size_t size) {
  rl_tcp *tcp = listener_of(socket);
  if (!tcp || !tcp->events->on_data)
    return;
  if (rl__is_simulated(tcp->loop))
    rl_digest_add_bytes(&tcp->loop->history, bytes, size);
  rl__scope_end(socket->loop, tcp->events->on_data(socket->loop, tcp, bytes, size));
}

void rl__tcp_ended(rl_socket *socket, int status) {
  rl_tcp *tcp = listener_of(socket);
  if (!tcp)
    return;
  if (status)
    tcp->state = RL_TCP_BROKEN;
  report_status(tcp, tcp->events->on_end, status);
}

void rl__tcp_shut_down(rl_socket *socket, int status) {
  rl_tcp *tcp = listener_of(socket);
  if (!tcp)
    return;
  tcp->sending = RL_TCP_SHUT_DOWN;
  report_status(tcp, tcp->events->on_shutdown, status);
}

void rl__tcp_closed(rl_socket *socket) {
  rl_tcp *tcp = listener_of(socket);
  if (tcp)
    rl__scope_end(socket->loop, tcp->events->on_close(socket->loop, tcp));
}
