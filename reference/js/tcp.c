/* The natives behind the net module. Only js/lib calls them, with arguments of the right types. */
#include "js/handle.h"
#include "refloop_tcp.h"

#include <errno.h>
#include <string.h>

typedef struct {
  rl_js_handle base;
  rl_tcp tcp;
} tcp_handle;

static JSClassID class_id;

static tcp_handle *handle_of(JSValueConst object) {
  return JS_GetOpaque(object, class_id);
}

static rl_tcp *tcp_of(JSValueConst object) {
  return &handle_of(object)->tcp;
}

static rl_js_handle *base_of(rl_tcp *tcp) {
  return &RL_CONTAINER(tcp, tcp_handle, tcp)->base;
}

static JSValue number(int value) {
  return JS_MKVAL(JS_TAG_INT, value);
}

static rl_status on_connect(rl_loop *loop, rl_tcp *tcp, int status) {
  (void)loop;
  return rl_js_handle_notify(base_of(tcp), "connect", "onConnect", number(status));
}

static rl_status on_data(rl_loop *loop, rl_tcp *tcp, const void *bytes, size_t size) {
  (void)loop;
  JSValue buffer = JS_NewArrayBufferCopy(base_of(tcp)->ctx, bytes, size);
  return rl_js_handle_notify(base_of(tcp), "data", "onData", buffer);
}

static rl_status on_end(rl_loop *loop, rl_tcp *tcp, int status) {
  (void)loop;
  return rl_js_handle_notify(base_of(tcp), "end", "onEnd", number(status));
}

static rl_status on_shutdown(rl_loop *loop, rl_tcp *tcp, int status) {
  (void)loop;
  return rl_js_handle_notify(base_of(tcp), "shutdown", "onShutdown", number(status));
}

static rl_status on_close(rl_loop *loop, rl_tcp *tcp) {
  (void)loop;
  rl_status status = rl_js_handle_notify(base_of(tcp), "close", "onClose", JS_UNDEFINED);
  rl_js_handle_disown(base_of(tcp));
  return status;
}

static const rl_tcp_events socket_events = {
    .on_connect = on_connect,
    .on_data = on_data,
    .on_end = on_end,
    .on_shutdown = on_shutdown,
    .on_close = on_close,
};

static rl_status on_connection(rl_loop *loop, rl_tcp *server) {
  (void)loop;
  JSValue accepted = rl_js_handle_new(base_of(server)->ctx, class_id, sizeof(tcp_handle));
  rl_tcp_accept(server, tcp_of(accepted), &socket_events);
  return rl_js_handle_notify(base_of(server), "connection", "onConnection", accepted);
}

/* Node does not enter the program when a server's handle has closed. */
static const rl_tcp_events server_events = {.on_connection = on_connection};

static JSValue open_handle(JSContext *ctx, const rl_tcp_events *events) {
  JSValue object = rl_js_handle_new(ctx, class_id, sizeof(tcp_handle));
  rl_tcp_open(rl_js_loop(ctx), tcp_of(object), events);
  return object;
}

RL_JS_NATIVE(open_socket) {
  return open_handle(ctx, &socket_events);
}

RL_JS_NATIVE(open_server) {
  return open_handle(ctx, &server_events);
}

RL_JS_NATIVE(set_owner) {
  bool serves = tcp_of(argv[0])->events == &server_events;
  rl_js_handle_own(ctx, argv[0], argv[1], serves ? "server" : "socket");
  return JS_UNDEFINED;
}

static uint16_t to_port(JSContext *ctx, JSValueConst value) {
  uint32_t port = 0;
  JS_ToUint32(ctx, &port, value);
  return (uint16_t)port;
}

RL_JS_NATIVE(listen_on) {
  return number(rl_tcp_listen(tcp_of(argv[0]), to_port(ctx, argv[1])));
}

RL_JS_NATIVE(connect_to) {
  int error = rl_tcp_connect(tcp_of(argv[0]), to_port(ctx, argv[1]));
  if (error)
    rl_js_refuse(ctx, "a connect() that fails at once (%s)", strerror(-error));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(write_bytes) {
  size_t offset = 0, size = 0, total = 0;
  JSValue buffer = JS_GetTypedArrayBuffer(ctx, argv[1], &offset, &size, NULL);
  const uint8_t *bytes = JS_IsException(buffer) ? NULL : JS_GetArrayBuffer(ctx, &total, buffer);
  JS_FreeValue(ctx, buffer);
  if (!bytes)
    return JS_EXCEPTION;
  int error = rl_tcp_write(tcp_of(argv[0]), bytes + offset, size);
  if (error == -EMSGSIZE || error == -ENOBUFS)
    rl_js_refuse(ctx, "writing more than %d bytes ahead of a socket's reader", RL_TCP_MAX_WRITE);
  return number(error);
}

RL_JS_NATIVE(shut_down) {
  return number(rl_tcp_shutdown(tcp_of(argv[0])));
}

RL_JS_NATIVE(close_handle) {
  rl_tcp *tcp = tcp_of(argv[0]);
  if (!JS_ToBool(ctx, argv[1]))
    rl_tcp_close(tcp);
  else if (rl_tcp_reset(tcp))
    rl_js_refuse(ctx, "socket.resetAndDestroy() between end() and finish");
  if (tcp->events == &server_events)
    rl_js_handle_disown(&handle_of(argv[0])->base);
  return JS_UNDEFINED;
}

RL_JS_NATIVE(set_reading) {
  return number(rl_tcp_set_reading(tcp_of(argv[0]), JS_ToBool(ctx, argv[1])));
}

RL_JS_NATIVE(set_referenced) {
  rl_tcp_set_ref(tcp_of(argv[0]), JS_ToBool(ctx, argv[1]));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(set_no_delay) {
  rl_tcp_set_no_delay(tcp_of(argv[0]), JS_ToBool(ctx, argv[1]));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(local_port) {
  return number(rl_tcp_local_port(tcp_of(argv[0])));
}

RL_JS_NATIVE(peer_port) {
  return number(rl_tcp_peer_port(tcp_of(argv[0])));
}

static void finalize(JSRuntime *runtime, JSValue object) {
  js_free_rt(runtime, handle_of(object));
}

JSValue rl_js_tcp_natives(JSContext *ctx) {
  static const JSClassDef definition = {.class_name = "TCP", .finalizer = finalize};
  static const JSCFunctionListEntry functions[] = {
      JS_CFUNC_DEF("open", 0, open_socket),        JS_CFUNC_DEF("openServer", 0, open_server),
      JS_CFUNC_DEF("setOwner", 2, set_owner),      JS_CFUNC_DEF("listen", 2, listen_on),
      JS_CFUNC_DEF("connect", 2, connect_to),      JS_CFUNC_DEF("write", 2, write_bytes),
      JS_CFUNC_DEF("shutdown", 1, shut_down),      JS_CFUNC_DEF("close", 2, close_handle),
      JS_CFUNC_DEF("setReading", 2, set_reading),  JS_CFUNC_DEF("setReferenced", 2, set_referenced),
      JS_CFUNC_DEF("setNoDelay", 2, set_no_delay), JS_CFUNC_DEF("localPort", 1, local_port),
      JS_CFUNC_DEF("peerPort", 1, peer_port),
  };
  rl_js_handle_class(ctx, &class_id, &definition);
  return rl_js_function_table(ctx, functions, RL_COUNT_OF(functions));
}
