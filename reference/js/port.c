/* The natives behind MessageChannel. Only js/lib calls them, with arguments of the right types. */
#include "js/handle.h"
#include "refloop_port.h"

#include <errno.h>

typedef struct {
  rl_js_handle base;
  rl_port port;
} port_handle;

typedef struct {
  rl_message message;
  JSValue value;
} envelope;

static JSClassID class_id;

static port_handle *handle_of(JSValueConst object) {
  return JS_GetOpaque(object, class_id);
}

static rl_port *port_of(JSValueConst object) {
  return &handle_of(object)->port;
}

static rl_js_handle *base_of(rl_port *port) {
  return &RL_CONTAINER(port, port_handle, port)->base;
}

static JSValue unwrap(JSRuntime *runtime, rl_message *message) {
  envelope *wrapped = RL_CONTAINER(message, envelope, message);
  JSValue value = wrapped->value;
  js_free_rt(runtime, wrapped);
  return value;
}

static void discard_messages(JSRuntime *runtime, rl_port *port) {
  while (port->backlog > 0)
    JS_FreeValueRT(runtime, unwrap(runtime, rl_port_receive(port)));
}

static rl_status on_message(rl_loop *loop, rl_port *port, rl_message *message) {
  (void)loop;
  JSValue value = unwrap(JS_GetRuntime(base_of(port)->ctx), message);
  return rl_js_handle_notify(base_of(port), "message", "onMessage", value);
}

static rl_status on_close(rl_loop *loop, rl_port *port) {
  (void)loop;
  discard_messages(JS_GetRuntime(base_of(port)->ctx), port);
  rl_status status = rl_js_handle_notify(base_of(port), "close", "onClose", JS_UNDEFINED);
  rl_js_handle_disown(base_of(port));
  return status;
}

RL_JS_NATIVE(open_channel) {
  static const rl_port_events events = {.on_message = on_message, .on_close = on_close};
  JSValue first = rl_js_handle_new(ctx, class_id, sizeof(port_handle));
  JSValue second = rl_js_handle_new(ctx, class_id, sizeof(port_handle));
  rl_channel_open(rl_js_loop(ctx), port_of(first), port_of(second), &events);
  JSValue pair = JS_NewArray(ctx);
  JS_DefinePropertyValueUint32(ctx, pair, 0, first, JS_PROP_C_W_E);
  JS_DefinePropertyValueUint32(ctx, pair, 1, second, JS_PROP_C_W_E);
  return pair;
}

RL_JS_NATIVE(set_owner) {
  rl_js_handle_own(ctx, argv[0], argv[1], "port");
  return JS_UNDEFINED;
}

/* Answers as Node's postMessage does: true, false with no peer, undefined on a closing port. */
RL_JS_NATIVE(post) {
  envelope *wrapped = js_malloc(ctx, sizeof *wrapped);
  wrapped->value = argv[1];
  int error = rl_port_post(port_of(argv[0]), &wrapped->message);
  if (error)
    js_free(ctx, wrapped);
  else
    JS_DupValue(ctx, wrapped->value);
  return error == -EBADF ? JS_UNDEFINED : JS_NewBool(ctx, !error);
}

RL_JS_NATIVE(receive) {
  /* Node dies of a segmentation fault if this happens in the scope of the `close` event. */
  if (!port_of(argv[0])->wakeup)
    rl_js_refuse(ctx, "receiveMessageOnPort() on a closed port");
  rl_message *message = rl_port_receive(port_of(argv[0]));
  if (!message)
    return JS_UNDEFINED;
  JSValue result = JS_NewObject(ctx);
  JS_DefinePropertyValueStr(ctx, result, "message", unwrap(JS_GetRuntime(ctx), message),
                            JS_PROP_C_W_E);
  return result;
}

RL_JS_NATIVE(set_started) {
  rl_port_set_started(port_of(argv[0]), JS_ToBool(ctx, argv[1]));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(set_referenced) {
  rl_port_set_ref(port_of(argv[0]), JS_ToBool(ctx, argv[1]));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(is_referenced) {
  return JS_NewBool(ctx, rl_port_has_ref(port_of(argv[0])));
}

RL_JS_NATIVE(close_port) {
  rl_port_close(port_of(argv[0]));
  return JS_UNDEFINED;
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *visit) {
  rl_port *port = port_of(object);
  if (port->backlog == 0)
    return;
  RL_EACH (link, &port->messages)
    JS_MarkValue(runtime, RL_CONTAINER(link, envelope, message.link)->value, visit);
}

static void finalize(JSRuntime *runtime, JSValue object) {
  discard_messages(runtime, port_of(object));
  js_free_rt(runtime, handle_of(object));
}

JSValue rl_js_port_natives(JSContext *ctx) {
  static const JSClassDef definition = {
      .class_name = "Port", .finalizer = finalize, .gc_mark = mark};
  static const JSCFunctionListEntry functions[] = {
      JS_CFUNC_DEF("openChannel", 0, open_channel),
      JS_CFUNC_DEF("setOwner", 2, set_owner),
      JS_CFUNC_DEF("post", 2, post),
      JS_CFUNC_DEF("receive", 1, receive),
      JS_CFUNC_DEF("setStarted", 2, set_started),
      JS_CFUNC_DEF("setReferenced", 2, set_referenced),
      JS_CFUNC_DEF("isReferenced", 1, is_referenced),
      JS_CFUNC_DEF("close", 1, close_port),
  };
  rl_js_handle_class(ctx, &class_id, &definition);
  return rl_js_function_table(ctx, functions, RL_COUNT_OF(functions));
}
