/* `binding`: what the modules of js/lib can ask of native code. */
#include "js/engine.h"

#include "js/modules.h"

#include <string.h>
#include <unistd.h>

RL_JS_NATIVE(refuse) {
  rl_js_refuse(ctx, "%s", JS_ToCString(ctx, argv[0]));
}

RL_JS_NATIVE(guard) {
  const char *label = JS_ToCString(ctx, argv[1]), *names = JS_ToCString(ctx, argv[2]);
  rl_js_guard(ctx, argv[0], label, names);
  JS_FreeCString(ctx, label);
  JS_FreeCString(ctx, names);
  return JS_DupValue(ctx, argv[0]);
}

RL_JS_NATIVE(refusing_value) {
  const char *name = JS_ToCString(ctx, argv[0]);
  JSValue value = rl_js_refusing_value(ctx, name);
  JS_FreeCString(ctx, name);
  return value;
}

RL_JS_NATIVE(write_text) {
  rl_js_write(ctx, JS_VALUE_GET_INT(argv[0]), argv[1], false);
  return JS_UNDEFINED;
}

RL_JS_NATIVE(route_console) {
  rl_js_set_slot(rl_js_of(ctx), RL_JS_CONSOLE_ROUTE, JS_DupValue(ctx, argv[0]));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(after_hops) {
  int32_t hops = 0;
  JS_ToInt32(ctx, &hops, argv[0]);
  return rl_js_after_hops(ctx, hops, argv[1], JS_UNDEFINED);
}

RL_JS_NATIVE(promise_state) {
  static const char *const names[] = {"pending", "fulfilled", "rejected"};
  int state = (int)JS_PromiseState(ctx, argv[0]);
  if (state < 0)
    return JS_UNDEFINED;
  JSValue pair = JS_NewArray(ctx);
  JS_SetPropertyUint32(ctx, pair, 0, JS_NewString(ctx, names[state]));
  JS_SetPropertyUint32(ctx, pair, 1, JS_PromiseResult(ctx, argv[0]));
  return pair;
}

RL_JS_NATIVE(forget_rejection) {
  rl_js_forget_rejection(rl_js_of(ctx), argv[0]);
  return JS_UNDEFINED;
}

RL_JS_NATIVE(now) {
  return JS_NewFloat64(ctx, rl_js_performance_now(rl_js_of(ctx)));
}

RL_JS_NATIVE(variation) {
  const char *input = JS_ToCString(ctx, argv[0]);
  int which = rl_js_variation(rl_js_of(ctx), input);
  JS_FreeCString(ctx, input);
  return JS_NewInt32(ctx, which);
}

RL_JS_NATIVE(incomplete) {
  const char *reason = JS_ToCString(ctx, argv[0]);
  rl_js_incomplete(rl_js_of(ctx), reason);
  JS_FreeCString(ctx, reason);
  return JS_UNDEFINED;
}

typedef struct {
  rl_job job;
  rl_js_callback callback;
  JSRuntime *runtime;
  int32_t trips_left;
} empty_trips;

static void discard_trips(rl_loop *loop, rl_job *job) {
  empty_trips *trips = RL_CONTAINER(job, empty_trips, job);
  rl_js_callback_release(trips->runtime, &trips->callback);
  rl__free(loop, trips);
}

static rl_status on_trip(rl_loop *loop, rl_job *job) {
  rl_js *js = loop->hooks.data;
  empty_trips *trips = RL_CONTAINER(job, empty_trips, job);
  if (--trips->trips_left > 0) {
    rl_digest_add(&job->digest, (uint64_t)trips->trips_left);
    rl_job_submit(loop, job);
    return RL_OK;
  }
  rl_status status = rl_js_callback_call(js->ctx, &trips->callback, "job", 0, NULL);
  discard_trips(loop, job);
  return status;
}

RL_JS_NATIVE(pool_trips) {
  empty_trips *trips = rl__alloc(rl_js_loop(ctx), sizeof *trips);
  trips->job = (rl_job){.done = on_trip, .discard = discard_trips, .name = "import"};
  trips->runtime = JS_GetRuntime(ctx);
  JS_ToInt32(ctx, &trips->trips_left, argv[0]);
  rl_js_callback_init(ctx, &trips->callback, argv[1], "job");
  rl_job_submit(rl_js_loop(ctx), &trips->job);
  return JS_UNDEFINED;
}

RL_JS_NATIVE(current_directory) {
  char path[PATH_MAX];
  return getcwd(path, sizeof path)
             ? JS_NewString(ctx, path)
             : rl_js_throw_coded(ctx, "ENOENT", "the current directory has been removed");
}

RL_JS_NATIVE(environment) {
  JSValue variables = JS_NewObject(ctx);
  for (char **entry = environ; *entry; entry++) {
    const char *equals = strchrnul(*entry, '=');
    JSAtom name = JS_NewAtomLen(ctx, *entry, (size_t)(equals - *entry));
    JS_DefinePropertyValue(ctx, variables, name, JS_NewString(ctx, *equals ? equals + 1 : ""),
                           JS_PROP_C_W_E);
    JS_FreeAtom(ctx, name);
  }
  return variables;
}

RL_JS_NATIVE(create_require) {
  return rl_js_new_require(ctx, argv[0]);
}

RL_JS_NATIVE(native) {
  static const struct {
    const char *name;
    JSValue (*make)(JSContext *ctx);
  } tables[] = {{"fs", rl_js_fs_natives},
                {"work", rl_js_work_natives},
                {"tcp", rl_js_tcp_natives},
                {"port", rl_js_port_natives},
                {"text", rl_js_text_natives}};
  const char *name = JS_ToCString(ctx, argv[0]);
  for (size_t i = 0; i < RL_COUNT_OF(tables); i++) {
    if (strcmp(tables[i].name, name) == 0) {
      JS_FreeCString(ctx, name);
      return tables[i].make(ctx);
    }
  }
  rl_js_refuse(ctx, "the native table '%s'", name);
}

static JSValue get_profile(JSContext *ctx, JSValueConst self) {
  JSValue switches = JS_NewObject(ctx);
  for (const rl_switch *which = rl_switches; which->name; which++)
    JS_SetPropertyStr(ctx, switches, which->name,
                      JS_NewBool(ctx, rl_switch_is_on(&rl_js_loop(ctx)->profile, which)));
  JS_DefinePropertyValueStr(ctx, self, "profile", JS_DupValue(ctx, switches), 0);
  return switches;
}

static JSValue get_flag(JSContext *ctx, JSValueConst self, int offset) {
  (void)self;
  return JS_NewBool(ctx, *(const bool *)((const char *)rl_js_of(ctx) + offset));
}

JSValueConst rl_js_binding(rl_js *js) {
  static const JSCFunctionListEntry members[] = {
      JS_CFUNC_DEF("refuse", 1, refuse),
      JS_CFUNC_DEF("guard", 3, guard),
      JS_CFUNC_DEF("refusingValue", 1, refusing_value),
      JS_CFUNC_DEF("write", 2, write_text),
      JS_CFUNC_DEF("log", 0, rl_js_console_log),
      JS_CFUNC_DEF("routeConsole", 1, route_console),
      JS_CFUNC_DEF("nextTick", 1, rl_js_next_tick),
      JS_CFUNC_DEF("queueMicrotask", 1, rl_js_queue_microtask),
      JS_CFUNC_DEF("afterHops", 2, after_hops),
      JS_CFUNC_DEF("promiseState", 1, promise_state),
      JS_CFUNC_DEF("forgetRejection", 1, forget_rejection),
      JS_CFUNC_DEF("now", 0, now),
      JS_CFUNC_DEF("variation", 1, variation),
      JS_CFUNC_DEF("incomplete", 1, incomplete),
      JS_CFUNC_DEF("poolTrips", 2, pool_trips),
      JS_CFUNC_DEF("cwd", 0, current_directory),
      JS_CFUNC_DEF("environ", 0, environment),
      JS_CFUNC_DEF("createRequire", 1, create_require),
      JS_CFUNC_DEF("native", 1, native),
      JS_CGETSET_DEF("profile", get_profile, NULL),
      JS_CGETSET_MAGIC_DEF("importsCommonjs", get_flag, NULL, offsetof(rl_js, imports_commonjs)),
      JS_CGETSET_MAGIC_DEF("namesStdio", get_flag, NULL, offsetof(rl_js, names_stdio)),
      JS_CGETSET_MAGIC_DEF("loggedNatively", get_flag, NULL, offsetof(rl_js, logged_without_tick)),
  };
  JSContext *ctx = js->ctx;
  if (JS_IsObject(js->slots[RL_JS_BINDING]))
    return js->slots[RL_JS_BINDING];
  JSValue binding = js->slots[RL_JS_BINDING] = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, binding, members, RL_COUNT_OF(members));
  JS_SetPrototype(ctx, binding, js->slots[RL_JS_TIMER_FUNCTIONS]);
  JS_SetPropertyStr(ctx, binding, "simulated", JS_NewBool(ctx, rl__is_simulated(js->loop)));
  JS_SetPropertyStr(ctx, binding, "mainPath", JS_DupValue(ctx, js->slots[RL_JS_MAIN_PATH]));
  JS_SetPropertyStr(ctx, binding, "process", JS_DupValue(ctx, js->slots[RL_JS_PROCESS]));
  JS_SetPropertyStr(ctx, binding, "console", JS_DupValue(ctx, js->slots[RL_JS_CONSOLE]));
  return binding;
}
