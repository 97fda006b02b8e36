/* What the bindings share: the engine's state, calls into the program, refusals. */
#ifndef RL_JS_ENGINE_H
#define RL_JS_ENGINE_H

#include "js/js.h"
#include "js/scheduler.h"
#include "loop/loop.h"

#include <quickjs/quickjs.h>

#define RL_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The signature of a native function, of which most use only a part. */
#define RL_JS_NATIVE(name)                                                                         \
  static JSValue name(JSContext *ctx __attribute__((unused)),                                      \
                      JSValueConst self __attribute__((unused)), int argc __attribute__((unused)), \
                      JSValueConst *argv __attribute__((unused)))

/* The half of `process` that is written in JavaScript. */
#define RL_JS_PROCESS_MODULE "internal/process"

/* Values that the engine keeps for itself. */
typedef enum {
  RL_JS_BINDING,
  RL_JS_PROCESS,
  RL_JS_CONSOLE,
  RL_JS_LIBRARY_REQUIRE,
  RL_JS_LIBRARY_CACHE,
  RL_JS_LIBRARY_GLOBALS,
  RL_JS_METHOD_KEYS,
  RL_JS_PROGRAM_CACHE,
  RL_JS_TIMER_FUNCTIONS,
  RL_JS_MAIN_PATH,
  RL_JS_MAIN_MODULE,
  RL_JS_MAIN_COMPILED,
  RL_JS_MAIN_PROMISE,
  RL_JS_TIMERS_BY_ID,
  RL_JS_NEWEST_TIMEOUT,
  RL_JS_NEWEST_IMMEDIATE,
  RL_JS_CONSOLE_ROUTE,
  RL_JS_EXIT_CODE,
  RL_JS_THROWN,
  RL_JS_PROMISE_THEN,
  RL_JS_ERROR_CONSTRUCTOR,
  RL_JS_SPENT_SENTINELS,
  RL_JS_SLOT_COUNT,
} rl_js_slot;

struct rl_js {
  rl_js_host host;
  rl_loop *loop;
  const rl_js_scheduler *scheduler;
  JSRuntime *runtime;
  JSContext *ctx;
  JSValue slots[RL_JS_SLOT_COUNT];
  rl_link callbacks, rejections;
  uint32_t last_id;
  uintptr_t stack_floor;
  rl_job main_read;
  const char *importer, *import_specifier;
  bool exiting, thrown_by_promise, warned_negative, warned_nan, loading_static_graph;
  /* The program may key a weak collection by a Timeout, or its orders are being judged. */
  bool may_track_identity;
  /* Node's console queues a tick that only the callbacks of process.stdout.write can notice, so it
   * is left out until a source names that stream. */
  bool names_stdio, logged_without_tick;
  bool process_extended, imports_commonjs;
};

static inline rl_js *rl_js_of(JSContext *ctx) {
  return JS_GetContextOpaque(ctx);
}

static inline rl_loop *rl_js_loop(JSContext *ctx) {
  return rl_js_of(ctx)->loop;
}

/* Takes over `value`. */
void rl_js_set_slot(rl_js *js, rl_js_slot slot, JSValue value);

/* A function of the program that native code will call later, any number of times. It keeps the
 * function alive until it is released. Those left at exit are released by the engine, so the memory
 * that holds one must stay valid until then. */
typedef struct {
  rl_link link;
  JSValue function;
  uint32_t id;
} rl_js_callback;

/* `kind` is a string literal for the trace: "job", "connect", "message" and so on. */
void rl_js_callback_init(JSContext *ctx, rl_js_callback *callback, JSValueConst function,
                         const char *kind);
/* Adds the callback, its kind and its primitive arguments to the loop's history. The caller must
 * add any other input that is not fixed by that history, such as bytes read. The callback may be
 * released during the call. */
rl_status rl_js_callback_call(JSContext *ctx, rl_js_callback *callback, const char *kind, int argc,
                              JSValueConst *argv);
/* Releasing twice does no harm. */
void rl_js_callback_release(JSRuntime *runtime, rl_js_callback *callback);

/* Draws an id for something that the program schedules now. `delay` is -1 if it has none. */
uint32_t rl_js_note_schedule(rl_js *js, const char *kind, int64_t delay);
/* Records an entry into the program, for the history, the budget and the trace. */
void rl_js_note_entry(rl_js *js, uint32_t id, const char *kind);
/* Enters the program. An exception is kept for the loop's `on_uncaught`. */
rl_status rl_js_enter(rl_js *js, uint32_t id, const char *kind, JSValueConst function,
                      JSValueConst self, int argc, JSValueConst *argv);
/* Frees `result`; if it is an exception, keeps that for `on_uncaught`. */
rl_status rl_js_settle(rl_js *js, JSValue result);

/* Voids the run. `site` is NULL for the line that is executing. */
_Noreturn void rl_js_fail(rl_js *js, rl_fault_kind kind, const rl_site *site, const char *format,
                          ...) __attribute__((format(printf, 4, 5)));
/* Voids the run: "<what> is not modelled", with the program's file and line. */
_Noreturn void rl_js_refuse(JSContext *ctx, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* site.c: the innermost line of the program in a stack trace, and a hash of the current one. */
void rl_js_site_of_error(JSContext *ctx, JSValueConst error, rl_site *site);
uint64_t rl_js_call_site(void *data);

/* An Error with Node's `code` property. */
JSValue rl_js_throw_coded(JSContext *ctx, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A function table entry that is enumerable, as Node's functions are. */
#define RL_JS_FUNCTION(title, arity, native)                                                       \
  {                                                                                                \
    .name = (title), .prop_flags = JS_PROP_C_W_E, .def_type = JS_DEF_CFUNC, .u.func = {            \
      (arity),                                                                                     \
      JS_CFUNC_generic,                                                                            \
      {.generic = (native)}                                                                        \
    }                                                                                              \
  }

/* library.c: the exports of a module of js/lib. A name that is not there is refused. */
JSValue rl_js_require_library(JSContext *ctx, const char *name);
JSValue rl_js_call_library(JSContext *ctx, const char *module, const char *function, int argc,
                           JSValueConst *argv);
bool rl_js_has_library(const char *name);
/* Throws Node's error for an argument that is not a function. */
JSValue rl_js_throw_not_function(JSContext *ctx, JSValueConst value);

/* guard.c */
void rl_js_guards_init(rl_js *js);
/* Runs the library `module` the first time that a property which `object` lacks is read. */
void rl_js_extend_lazily(JSContext *ctx, JSValueConst object, const char *module);
void rl_js_guard(JSContext *ctx, JSValueConst object, const char *label, const char *names);
/* The space-separated names that reading from `object` refuses, or "". */
const char *rl_js_guarded_names(JSContext *ctx, JSValueConst object);
/* A value that refuses `name` on any use. */
JSValue rl_js_refusing_value(JSContext *ctx, const char *name);

/* Each of these adds its functions to the global object. */
void rl_js_library_init(rl_js *js, JSValueConst global);
void rl_js_inputs_init(rl_js *js, JSValueConst global);
void rl_js_console_init(rl_js *js, JSValueConst global);
void rl_js_process_init(rl_js *js, JSValueConst global);

/* binding.c: the object that library modules get. Not to be freed. */
JSValueConst rl_js_binding(rl_js *js);

/* inputs.c */
double rl_js_performance_now(rl_js *js);
int rl_js_variation(rl_js *js, const char *input);
void rl_js_incomplete(rl_js *js, const char *reason);
/* The engine that a search is running, or NULL. */
rl_js *rl_js_simulated(void);
void rl_js_inputs_detach(void);

/* console.c */
JSValue rl_js_console_log(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv);
void rl_js_write(JSContext *ctx, int descriptor, JSValueConst text, bool add_newline);

/* process.c: `heard` tells whether there was a listener, and may be NULL. */
rl_status rl_js_emit(rl_js *js, const char *event, int argc, JSValueConst *argv, bool *heard);
void rl_js_warn(JSContext *ctx, const char *type, const char *message);
int rl_js_exit_code_or(const rl_js *js, int fallback);
bool rl_js_on_uncaught(void *data);
rl_status rl_js_on_before_exit(void *data);
/* Takes over `error`. */
void rl_js_report_rejection(rl_js *js, JSValue error);

/* rejections.c */
void rl_js_rejections_init(rl_js *js, rl_hooks *hooks);
void rl_js_rejections_free(rl_js *js);
/* Treats the newest rejection with this reason as handled. QuickJS runs the body of a module as an
 * async function and, unless the module awaits, leaves that function's promise unhandled. */
void rl_js_forget_rejection(rl_js *js, JSValueConst reason);

/* ticks.c, timeouts.c, immediates.c */
/* Calls `function` with `value` in the given generation of microtasks; 0 is now. */
JSValue rl_js_after_hops(JSContext *ctx, int hops, JSValueConst function, JSValueConst value);
bool rl_js_has_microtasks(void *data);
void rl_js_run_microtask(rl_js *js);
void rl_js_run_microtasks(void *data);
void rl_js_discard_tick(rl_js *js, void *tick);
void rl_js_discard_timer(rl_js *js, rl_timer *timer);
void rl_js_discard_immediate(rl_js *js, rl_immediate *immediate);

/* The scheduling functions, which go on the global object and on `binding`. */
void rl_js_add_timeout_functions(JSContext *ctx, JSValueConst object);
void rl_js_add_immediate_functions(JSContext *ctx, JSValueConst object);
JSValue rl_js_next_tick(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv);
JSValue rl_js_queue_microtask(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv);

/* The tables behind binding.native(name). */
JSValue rl_js_fs_natives(JSContext *ctx);
JSValue rl_js_work_natives(JSContext *ctx);
JSValue rl_js_tcp_natives(JSContext *ctx);
JSValue rl_js_port_natives(JSContext *ctx);
JSValue rl_js_text_natives(JSContext *ctx);

#endif
