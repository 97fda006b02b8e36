/* Sockets on libuv. They are bound and connected to 127.0.0.1 only. */
#include "loop/tcp.h"
#include "uv/uv_driver.h"

#include <errno.h>

typedef struct {
  rl_socket base;
  uv_tcp_t handle;
  uv_connect_t connect_request;
  uv_shutdown_t shutdown_request;
} real_socket;

static real_socket *real(rl_socket *socket) {
  return RL_CONTAINER(socket, real_socket, base);
}

static uv_stream_t *stream_of(rl_socket *socket) {
  return (uv_stream_t *)&real(socket)->handle;
}

static struct sockaddr_in loopback(uint16_t port) {
  return (struct sockaddr_in){
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static rl_socket *open_socket(rl_loop *loop) {
  real_socket *socket = rl__alloc(loop, sizeof *socket);
  socket->base.loop = loop;
  socket->handle.data = socket;
  uv_tcp_init(&rl__uv_of(loop)->uv, &socket->handle);
  return &socket->base;
}

static void on_connection(uv_stream_t *server, int status) {
  if (status < 0)
    return;
  rl_socket *accepted = open_socket(rl__loop_of_uv(server->loop));
  uv_accept(server, stream_of(accepted));
  rl__tcp_connection(server->data, accepted);
}

static int listen_on(rl_socket *socket, uint16_t port) {
  struct sockaddr_in address = loopback(port);
  int error = uv_tcp_bind(&real(socket)->handle, (struct sockaddr *)&address, 0);
  return error ? error : uv_listen(stream_of(socket), RL_TCP_BACKLOG, on_connection);
}

static void on_connect(uv_connect_t *request, int status) {
  rl__tcp_connected(request->handle->data, status);
}

static int connect_to(rl_socket *socket, uint16_t port) {
  struct sockaddr_in address = loopback(port);
  return uv_tcp_connect(&real(socket)->connect_request, &real(socket)->handle,
                        (struct sockaddr *)&address, on_connect);
}

/* One buffer serves every socket of a thread, since each read is reported before the next. */
static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
  (void)handle, (void)suggested;
  static _Thread_local char bytes[64 * 1024];
  *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  if (count > 0)
    rl__tcp_data(stream->data, buffer->base, (size_t)count);
  else if (count < 0)
    rl__tcp_ended(stream->data, count == UV_EOF ? 0 : (int)count);
}

static void set_reading(rl_socket *socket, bool reading) {
  if (reading)
    uv_read_start(stream_of(socket), lend_buffer, on_read);
  else
    uv_read_stop(stream_of(socket));
}

/* Not uv_try_write, which is the same system call but raises SIGPIPE in the caller's process. */
static int write_now(rl_socket *socket, const void *bytes, size_t size) {
  uv_os_fd_t descriptor = -1;
  uv_fileno((uv_handle_t *)stream_of(socket), &descriptor);
  ssize_t written = send(descriptor, bytes, size, MSG_NOSIGNAL);
  if (written < 0 && errno != EAGAIN)
    return -errno;
  return written == (ssize_t)size ? 0 : -ENOBUFS;
}

static void on_shutdown(uv_shutdown_t *request, int status) {
  rl__tcp_shut_down(request->handle->data, status);
}

static void shut_down(rl_socket *socket) {
  uv_shutdown(&real(socket)->shutdown_request, stream_of(socket), on_shutdown);
}

static void on_closed(uv_handle_t *handle) {
  rl__tcp_closed(handle->data);
  rl__free(rl__loop_of_uv(handle->loop), handle->data);
}

static void close_socket(rl_socket *socket, bool reset) {
  if (!reset || uv_tcp_close_reset(&real(socket)->handle, on_closed) != 0)
    uv_close((uv_handle_t *)stream_of(socket), on_closed);
}

static void set_ref(rl_socket *socket, bool referenced) {
  (referenced ? uv_ref : uv_unref)((uv_handle_t *)stream_of(socket));
}

static void set_no_delay(rl_socket *socket, bool no_delay) {
  uv_tcp_nodelay(&real(socket)->handle, no_delay);
}

static uint16_t port_of(rl_socket *socket, bool of_peer) {
  struct sockaddr_in address = {0};
  int size = sizeof address;
  int error = (of_peer ? uv_tcp_getpeername : uv_tcp_getsockname)(
      &real(socket)->handle, (struct sockaddr *)&address, &size);
  return error ? 0 : ntohs(address.sin_port);
}

const struct rl_tcp_driver rl__uv_tcp = {
    .open = open_socket,
    .listen = listen_on,
    .connect = connect_to,
    .set_reading = set_reading,
    .write = write_now,
    .shutdown = shut_down,
    .close = close_socket,
    .set_ref = set_ref,
    .set_no_delay = set_no_delay,
    .port = port_of,
};
