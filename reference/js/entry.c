/* How the main module starts, and what becomes of an exception from it. */
#include "js/modules.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* From the rejection of the module's promise to Node's entry point, through its loader's awaits. */
static int hops_to_uncaught(const rl_profile *profile) {
  return 3 + 3 * profile->esm_loader_gathers_imports + profile->esm_loader_is_traced;
}

RL_JS_NATIVE(report_main_rejection) {
  rl_js_report_rejection(rl_js_of(ctx), JS_DupValue(ctx, argv[0]));
  return JS_UNDEFINED;
}

RL_JS_NATIVE(on_main_rejected) {
  rl_js_forget_rejection(rl_js_of(ctx), argv[0]);
  JSValue report = JS_NewCFunction(ctx, report_main_rejection, "", 1);
  int hops = hops_to_uncaught(&rl_js_loop(ctx)->profile) - 1;
  JSValue result = rl_js_after_hops(ctx, hops, report, argv[0]);
  JS_FreeValue(ctx, report);
  return result;
}

static JSValue promise_then(JSContext *ctx) {
  JSValue global = JS_GetGlobalObject(ctx);
  JSValue constructor = JS_GetPropertyStr(ctx, global, "Promise");
  JSValue prototype = JS_GetPropertyStr(ctx, constructor, "prototype");
  JSValue then = JS_GetPropertyStr(ctx, prototype, "then");
  JS_FreeValue(ctx, prototype);
  JS_FreeValue(ctx, constructor);
  JS_FreeValue(ctx, global);
  return then;
}

/* A missing export surfaces only now, and may be one that Node would have found. */
static JSValueConst evaluate_main(rl_js *js) {
  JSContext *ctx = js->ctx;
  JSValue module = js->slots[RL_JS_MAIN_COMPILED];
  js->slots[RL_JS_MAIN_COMPILED] = JS_UNDEFINED;
  js->slots[RL_JS_PROMISE_THEN] = promise_then(ctx);
  JSValue promise = JS_EvalFunction(ctx, module);
  if (JS_IsException(promise))
    rl_js_fail_to_load(js, JS_ToCString(ctx, js->slots[RL_JS_MAIN_PATH]));
  return js->slots[RL_JS_MAIN_PROMISE] = promise;
}

static JSValue await_main(rl_js *js) {
  JSContext *ctx = js->ctx;
  JSValue handlers[] = {JS_UNDEFINED, JS_NewCFunction(ctx, on_main_rejected, "", 1)};
  JSValue result =
      JS_Call(ctx, js->slots[RL_JS_PROMISE_THEN], js->slots[RL_JS_MAIN_PROMISE], 2, handlers);
  JS_FreeValue(ctx, handlers[1]);
  return result;
}

static JSValue run_main_as_microtask(JSContext *ctx, int argc, JSValueConst *argv) {
  (void)argc, (void)argv;
  rl_js *js = rl_js_of(ctx);
  rl__trace(js->loop, (rl_event){.type = RL_EVENT_IDENTIFY, .text = "main"});
  evaluate_main(js);
  return await_main(js);
}

static rl_status queue_main(rl_loop *loop, rl_job *read) {
  (void)read;
  JS_EnqueueJob(((rl_js *)loop->hooks.data)->ctx, run_main_as_microtask, 0, NULL);
  return RL_OK;
}

/* The loader cannot tell whether a graph awaits without running it. If it turns out to, the body
 * should have been a microtask, which differs only in that the microtasks now come first. */
static void run_main_synchronously(rl_js *js) {
  rl_js_note_entry(js, 0, "main");
  JSValueConst promise = evaluate_main(js);
  if (JS_PromiseState(js->ctx, promise) == JS_PROMISE_PENDING) {
    JS_FreeValue(js->ctx, await_main(js));
    rl_js_run_microtasks(js);
  } else if (JS_PromiseState(js->ctx, promise) == JS_PROMISE_REJECTED) {
    rl_js_set_slot(js, RL_JS_THROWN, JS_PromiseResult(js->ctx, promise));
    /* Once for the promise of the whole graph, and once for that of the body. */
    rl_js_forget_rejection(js, js->slots[RL_JS_THROWN]);
    rl_js_forget_rejection(js, js->slots[RL_JS_THROWN]);
    rl_report_uncaught(js->loop);
  }
}

static void start_module(rl_js *js) {
  const rl_profile *profile = &js->loop->profile;
  if (profile->esm_main_is_synchronous) {
    run_main_synchronously(js);
  } else if (profile->esm_main_runs_in_poll &&
             !(js->imports_commonjs && profile->commonjs_import_leaves_poll)) {
    /* Nothing else is pending yet, so one trip stands for all those that read the graph. */
    js->main_read = (rl_job){.done = queue_main, .name = "main"};
    rl_job_submit(js->loop, &js->main_read);
  } else {
    queue_main(js->loop, NULL);
  }
}

void rl_js_start(rl_js *js, const char *given) {
  char path[PATH_MAX];
  if (!rl_js_resolve(js->ctx, "", given, false, path)) {
    struct stat status;
    rl_site site = {0};
    snprintf(site.file, sizeof site.file, "%s", given);
    rl_js_fail(js, RL_FAULT_INPUT, &site, "%s", strerror(stat(given, &status) ? errno : EISDIR));
  }
  js->slots[RL_JS_MAIN_PATH] = JS_NewString(js->ctx, path);
  rl_module_kind kind = rl_js_module_kind(js, path);
  js->loading_static_graph = true;
  JSValue compiled = kind == RL_MODULE_JSON ? JS_UNDEFINED : rl_js_compile(js, path, &kind);
  js->loading_static_graph = false;
  js->importer = NULL;

  if (kind == RL_MODULE_ES) {
    rl_js_set_import_meta(js->ctx, compiled, path);
    js->slots[RL_JS_MAIN_COMPILED] = compiled;
    start_module(js);
    return;
  }
  rl_js_note_entry(js, 0, "main");
  if (rl_js_settle(js, rl_js_load_commonjs(js, path, compiled, true)) == RL_THREW)
    rl_report_uncaught(js->loop);
}
