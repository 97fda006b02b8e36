/* The natives behind dns and crypto: pool jobs that do no work, and random bytes. */
#include "js/engine.h"

#include <uv.h>

typedef struct {
  rl_job job;
  JSContext *ctx;
  JSRuntime *runtime; /* if it is gone by a discard, it has released `callback` itself */
  rl_js_callback callback;
} empty_job;

static void discard(rl_loop *loop, rl_job *job) {
  empty_job *empty = RL_CONTAINER(job, empty_job, job);
  rl_js_callback_release(empty->runtime, &empty->callback);
  rl__free(loop, empty);
}

static rl_status on_done(rl_loop *loop, rl_job *job) {
  empty_job *empty = RL_CONTAINER(job, empty_job, job);
  rl_status status = rl_js_callback_call(empty->ctx, &empty->callback, "job", 0, NULL);
  discard(loop, job);
  return status;
}

static JSValue submit(JSContext *ctx, JSValueConst callback, rl_job_class class, const char *name) {
  empty_job *empty = rl__alloc(rl_js_loop(ctx), sizeof *empty);
  empty->job = (rl_job){.done = on_done, .discard = discard, .name = name, .job_class = class};
  empty->ctx = ctx;
  empty->runtime = JS_GetRuntime(ctx);
  rl_js_callback_init(ctx, &empty->callback, callback, "job");
  rl_job_submit(rl_js_loop(ctx), &empty->job);
  return JS_UNDEFINED;
}

RL_JS_NATIVE(look_up_name) {
  return submit(ctx, argv[0], RL_JOB_LOOKUP, "getaddrinfo");
}

RL_JS_NATIVE(derive_key) {
  return submit(ctx, argv[0], RL_JOB_COMPUTE, "pbkdf2");
}

RL_JS_NATIVE(draw_bytes) {
  return submit(ctx, argv[0], RL_JOB_QUICK, "randomBytes");
}

RL_JS_NATIVE(fill_random) {
  size_t size = 0;
  uint8_t *bytes = JS_GetArrayBuffer(ctx, &size, argv[0]);
  if (!bytes)
    return JS_EXCEPTION;
  int error = uv_random(NULL, NULL, bytes, size, 0, NULL);
  return error ? JS_ThrowInternalError(ctx, "%s", uv_strerror(error)) : JS_UNDEFINED;
}

JSValue rl_js_work_natives(JSContext *ctx) {
  static const JSCFunctionListEntry entries[] = {
      JS_CFUNC_DEF("lookUpName", 1, look_up_name),
      JS_CFUNC_DEF("deriveKey", 1, derive_key),
      JS_CFUNC_DEF("drawBytes", 1, draw_bytes),
      JS_CFUNC_DEF("fillRandom", 1, fill_random),
  };
  JSValue natives = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, natives, entries, RL_COUNT_OF(entries));
  return natives;
}
