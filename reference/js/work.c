/* The life of a job that calls the program back, and the natives behind dns and crypto. */
#include "js/work.h"

#include <uv.h>

static void free_work(JSRuntime *runtime, rl_js_work *work) {
  rl_js_callback_release(runtime, &work->callback);
  if (work->cleanup)
    work->cleanup(work);
  js_free_rt(runtime, work);
}

static void free_undelivered(JSRuntime *runtime, void *opaque, void *list) {
  (void)opaque;
  for (rl_link *link = rl__list_shift(list); link; link = rl__list_shift(list))
    free_work(runtime, RL_CONTAINER(link, rl_js_work, link));
  js_free_rt(runtime, list);
}

JSValue rl_js_work_function(JSContext *ctx, JSCFunctionData *function, int length) {
  rl_link *list = js_malloc(ctx, sizeof *list);
  if (!list)
    return JS_EXCEPTION;
  rl__list_init(list);
  /* An ArrayBuffer gives the list a finalizer without a class of its own. */
  JSValue owner = JS_NewArrayBuffer(ctx, (uint8_t *)list, sizeof *list, free_undelivered, NULL, 0);
  JSValue native = JS_NewCFunctionData(ctx, function, length, 0, 1, &owner);
  JS_FreeValue(ctx, owner);
  return native;
}

void rl_js_work_start(JSContext *ctx, JSValueConst owner, rl_js_work *work, JSValueConst callback) {
  size_t size = 0;
  work->ctx = ctx;
  rl__list_append((rl_link *)(void *)JS_GetArrayBuffer(ctx, &size, owner), &work->link);
  rl_js_callback_init(ctx, &work->callback, callback, "job");
}

rl_status rl_js_work_finish(rl_js_work *work, int argc, JSValueConst *argv) {
  rl_status status = rl_js_callback_call(work->ctx, &work->callback, "job", argc, argv);
  rl__list_remove(&work->link);
  free_work(JS_GetRuntime(work->ctx), work);
  return status;
}

typedef struct {
  rl_js_work work;
  rl_job job;
} empty_job;

static rl_status on_empty_job_done(rl_loop *loop, rl_job *job) {
  (void)loop;
  return rl_js_work_finish(&RL_CONTAINER(job, empty_job, job)->work, 0, NULL);
}

static JSValue submit_empty_job(JSContext *ctx, JSValueConst owner, JSValueConst callback,
                                rl_job_class job_class, const char *name) {
  empty_job *empty = js_mallocz(ctx, sizeof *empty);
  if (!empty)
    return JS_EXCEPTION;
  empty->job = (rl_job){.done = on_empty_job_done, .name = name, .job_class = job_class};
  rl_js_work_start(ctx, owner, &empty->work, callback);
  rl_job_submit(rl_js_loop(ctx), &empty->job);
  return JS_UNDEFINED;
}

static JSValue look_up_name(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv,
                            int magic, JSValue *data) {
  (void)self, (void)argc, (void)magic;
  return submit_empty_job(ctx, data[0], argv[0], RL_JOB_LOOKUP, "getaddrinfo");
}

static JSValue compute(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int magic,
                       JSValue *data) {
  (void)self, (void)argc, (void)magic;
  return submit_empty_job(ctx, data[0], argv[0], RL_JOB_COMPUTE, "crypto");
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
  JSValue natives = JS_NewObject(ctx);
  JS_SetPropertyStr(ctx, natives, "lookUpName", rl_js_work_function(ctx, look_up_name, 1));
  JS_SetPropertyStr(ctx, natives, "compute", rl_js_work_function(ctx, compute, 1));
  JS_SetPropertyStr(ctx, natives, "fillRandom", JS_NewCFunction(ctx, fill_random, "fillRandom", 1));
  return natives;
}
