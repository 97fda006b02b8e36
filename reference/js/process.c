/* The native core of `process`: its events, and every way in which a program ends. */
#include "js/engine.h"

#include <math.h>

enum { EXIT_UNCAUGHT = 1, EXIT_HANDLER_THREW = 7, EXIT_UNSETTLED_AWAIT = 13 };

static bool has_own(JSContext *ctx, JSValueConst object, const char *name) {
  JSAtom atom = JS_NewAtom(ctx, name);
  bool found = JS_GetOwnProperty(ctx, NULL, object, atom) > 0;
  JS_FreeAtom(ctx, atom);
  return found;
}

/* Goes through `process.emit`, which programs may wrap. */
static JSValue call_emit(rl_js *js, const char *event, int argc, JSValueConst *argv) {
  JSContext *ctx = js->ctx;
  JSValue process = js->slots[RL_JS_PROCESS];
  /* Until its JavaScript half is loaded, nobody can be listening. */
  if (!js->process_extended && !has_own(ctx, process, "emit"))
    return JS_FALSE;
  JSValue arguments[3] = {JS_NewString(ctx, event)};
  for (int i = 0; i < argc; i++)
    arguments[i + 1] = argv[i];
  JSAtom emit = JS_NewAtom(ctx, "emit");
  JSValue result = JS_Invoke(ctx, process, emit, argc + 1, arguments);
  JS_FreeAtom(ctx, emit);
  JS_FreeValue(ctx, arguments[0]);
  return result;
}

rl_status rl_js_emit(rl_js *js, const char *event, int argc, JSValueConst *argv, bool *heard) {
  if (js->process_extended)
    rl_js_note_entry(js, 0, event);
  JSValue result = call_emit(js, event, argc, argv);
  if (heard)
    *heard = !JS_IsException(result) && JS_ToBool(js->ctx, result);
  return rl_js_settle(js, result);
}

void rl_js_warn(JSContext *ctx, const char *type, const char *message) {
  JSValue arguments[] = {JS_NewString(ctx, message), JS_NewString(ctx, type)};
  JSAtom name = JS_NewAtom(ctx, "emitWarning");
  JS_FreeValue(ctx, JS_Invoke(ctx, rl_js_of(ctx)->slots[RL_JS_PROCESS], name, 2, arguments));
  JS_FreeAtom(ctx, name);
  JS_FreeValue(ctx, arguments[0]);
  JS_FreeValue(ctx, arguments[1]);
}

int rl_js_exit_code_or(const rl_js *js, int fallback) {
  JSValue code = js->slots[RL_JS_EXIT_CODE];
  return JS_IsUndefined(code) ? fallback : JS_VALUE_GET_INT(code);
}

static rl_status emit_with_code(rl_js *js, const char *event) {
  return rl_js_emit(js, event, 1, (JSValue[]){JS_NewInt32(js->ctx, rl_js_exit_code_or(js, 0))},
                    NULL);
}

static _Noreturn void leave(rl_js *js, int code) {
  js->host.exit(js->host.data, code & 0xff);
  __builtin_unreachable();
}

static void print_error(rl_js *js, JSValueConst error) {
  if (rl__is_simulated(js->loop))
    return;
  JSValue text = rl_js_call_library(js->ctx, "internal/format", "describeUncaught", 1, &error);
  if (JS_IsString(text)) {
    rl_js_write(js->ctx, 2, text, true);
    JS_FreeValue(js->ctx, text);
  }
}

bool rl_js_on_uncaught(void *data) {
  rl_js *js = data;
  JSContext *ctx = js->ctx;
  JSValue arguments[] = {
      JS_DupValue(ctx, js->slots[RL_JS_THROWN]),
      JS_NewString(ctx, js->thrown_by_promise ? "unhandledRejection" : "uncaughtException")};
  js->thrown_by_promise = false;
  bool heard = false;
  if (rl_js_emit(js, "uncaughtExceptionMonitor", 2, arguments, NULL) == RL_THREW ||
      rl_js_emit(js, "uncaughtException", 2, arguments, &heard) == RL_THREW) {
    print_error(js, js->slots[RL_JS_THROWN]);
    leave(js, EXIT_HANDLER_THREW);
  }
  if (!heard) {
    if (!js->exiting) {
      js->exiting = true;
      js->slots[RL_JS_EXIT_CODE] = JS_NewInt32(ctx, EXIT_UNCAUGHT);
      emit_with_code(js, "exit");
    }
    print_error(js, arguments[0]);
    leave(js, rl_js_exit_code_or(js, EXIT_UNCAUGHT));
  }
  JS_FreeValue(ctx, arguments[0]);
  JS_FreeValue(ctx, arguments[1]);
  return true;
}

void rl_js_report_rejection(rl_js *js, JSValue error) {
  rl_js_set_slot(js, RL_JS_THROWN, error);
  js->thrown_by_promise = true;
  rl_report_uncaught(js->loop);
}

rl_status rl_js_on_before_exit(void *data) {
  return emit_with_code(data, "beforeExit");
}

int rl_js_finish(rl_js *js) {
  JSValue main = js->slots[RL_JS_MAIN_PROMISE];
  bool unsettled = JS_IsObject(main) && JS_PromiseState(js->ctx, main) == JS_PROMISE_PENDING;
  bool listeners_see_it = js->loop->profile.exit_listeners_see_unsettled_await;
  JSValue code = JS_NewInt32(js->ctx, rl_js_exit_code_or(js, 0));
  bool code_is_free = listeners_see_it ? rl_js_exit_code_or(js, 0) == 0
                                       : JS_IsUndefined(js->slots[RL_JS_EXIT_CODE]);
  if (unsettled && code_is_free) {
    js->slots[RL_JS_EXIT_CODE] = JS_NewInt32(js->ctx, EXIT_UNSETTLED_AWAIT);
    code = listeners_see_it ? js->slots[RL_JS_EXIT_CODE] : code;
  }
  js->exiting = true;
  rl__scope_end(js->loop, rl_js_emit(js, "exit", 1, &code, NULL));
  return rl_js_exit_code_or(js, 0) & 0xff;
}

static JSValue get_exit_code(JSContext *ctx, JSValueConst self) {
  (void)self;
  return rl_js_of(ctx)->slots[RL_JS_EXIT_CODE];
}

static JSValue set_exit_code(JSContext *ctx, JSValueConst self, JSValueConst value) {
  (void)self;
  double number = 0;
  bool unset = JS_IsUndefined(value) || JS_IsNull(value);
  /* Versions disagree on what else they take, and on what they make of it. */
  if (!unset && (!JS_IsNumber(value) || JS_ToFloat64(ctx, &number, value) < 0 ||
                 number != trunc(number) || fabs(number) > INT32_MAX))
    rl_js_refuse(ctx, "an exit code that is not an integer");
  rl_js_of(ctx)->slots[RL_JS_EXIT_CODE] = unset ? JS_UNDEFINED : JS_NewInt32(ctx, (int32_t)number);
  return JS_UNDEFINED;
}

static bool spells_integer(JSContext *ctx, JSValueConst text, int32_t integer) {
  JSValue spelling = JS_ToString(ctx, JS_NewInt32(ctx, integer));
  bool same = JS_SameValue(ctx, text, spelling);
  JS_FreeValue(ctx, spelling);
  return same;
}

RL_JS_NATIVE(process_exit) {
  rl_js *js = rl_js_of(ctx);
  int32_t parsed = 0;
  /* Versions differ only in whether listeners get the string or its number. */
  if (JS_IsString(argv[0]) && !js->process_extended && JS_ToInt32(ctx, &parsed, argv[0]) == 0 &&
      spells_integer(ctx, argv[0], parsed))
    set_exit_code(ctx, self, JS_NewInt32(ctx, parsed));
  else if (argc > 0 && (!JS_IsUndefined(argv[0]) || js->loop->profile.exit_undefined_resets_code))
    set_exit_code(ctx, self, argv[0]);
  if (!js->exiting) {
    js->exiting = true;
    JSValue result =
        call_emit(js, "exit", 1, (JSValue[]){JS_NewInt32(ctx, rl_js_exit_code_or(js, 0))});
    if (JS_IsException(result))
      return result;
  }
  leave(js, rl_js_exit_code_or(js, 0));
}

void rl_js_process_init(rl_js *js, JSValueConst global) {
  static const JSCFunctionListEntry members[] = {
      RL_JS_FUNCTION("nextTick", 1, rl_js_next_tick),
      RL_JS_FUNCTION("exit", 1, process_exit),
      JS_CGETSET_DEF("exitCode", get_exit_code, set_exit_code),
      JS_PROP_STRING_DEF("[Symbol.toStringTag]", "process", JS_PROP_WRITABLE),
  };
  JSContext *ctx = js->ctx;
  JSValue process = js->slots[RL_JS_PROCESS] = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, process, members, RL_COUNT_OF(members));
  rl_js_extend_lazily(ctx, process, RL_JS_PROCESS_MODULE);
  JS_DefinePropertyValueStr(ctx, global, "process", JS_DupValue(ctx, process),
                            JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}
