/* Connects QuickJS's rejection tracker to the loop's, and the loop's to the process events. */
#include "js/engine.h"

typedef struct {
  rl_rejection rejection;
  rl_link link;
  JSValue promise;
  bool handled;
} tracked;

static tracked *tracked_at(rl_link *link) {
  return RL_CONTAINER(link, tracked, link);
}

static bool holds(rl_link *link, JSValueConst promise) {
  return JS_VALUE_GET_PTR(tracked_at(link)->promise) == JS_VALUE_GET_PTR(promise);
}

/* Programs handle their newest or their oldest rejection first, so look from both ends. */
static tracked *find(rl_js *js, JSValueConst promise) {
  rl_link *head = &js->rejections;
  for (rl_link *older = head->next, *newer = head->previous; older != head;
       older = older->next, newer = newer->previous) {
    if (holds(newer, promise))
      return tracked_at(newer);
    if (holds(older, promise))
      return tracked_at(older);
  }
  return NULL;
}

static void handle(rl_js *js, tracked *entry) {
  entry->handled = true;
  js->scheduler->rejection_handle(js->loop, &entry->rejection);
}

static void track(JSContext *ctx, JSValueConst promise, JSValueConst reason, JS_BOOL is_handled,
                  void *data) {
  (void)reason;
  rl_js *js = data;
  tracked *entry = is_handled ? find(js, promise) : rl__alloc(js->loop, sizeof *entry);
  if (!is_handled) {
    entry->promise = JS_DupValue(ctx, promise);
    rl__list_append(&js->rejections, &entry->link);
    js->scheduler->rejection_add(js->loop, &entry->rejection);
  } else if (entry && !entry->handled) {
    handle(js, entry);
  }
}

void rl_js_forget_rejection(rl_js *js, JSValueConst reason) {
  for (rl_link *link = js->rejections.previous; link != &js->rejections; link = link->previous) {
    JSValue its_reason = JS_PromiseResult(js->ctx, tracked_at(link)->promise);
    bool same = JS_SameValue(js->ctx, reason, its_reason);
    JS_FreeValue(js->ctx, its_reason);
    if (same && !tracked_at(link)->handled) {
      handle(js, tracked_at(link));
      return;
    }
  }
}

static void release(void *data, rl_rejection *rejection) {
  rl_js *js = data;
  tracked *entry = RL_CONTAINER(rejection, tracked, rejection);
  rl__list_remove(&entry->link);
  JS_FreeValue(js->ctx, entry->promise);
  rl__free(js->loop, entry);
}

/* Node's test for an error is an own `stack`. */
static JSValue as_error(JSContext *ctx, JSValueConst reason) {
  JSAtom stack = JS_NewAtom(ctx, "stack");
  bool is_error = JS_IsObject(reason) && JS_GetOwnProperty(ctx, NULL, reason, stack) > 0;
  JS_FreeAtom(ctx, stack);
  return is_error ? JS_DupValue(ctx, reason)
                  : rl_js_call_library(ctx, "internal/errors", "unhandledRejection", 1, &reason);
}

static rl_status on_unhandled(void *data, rl_rejection *rejection) {
  rl_js *js = data;
  JSValue promise = RL_CONTAINER(rejection, tracked, rejection)->promise;
  JSValue reason = JS_PromiseResult(js->ctx, promise);
  bool heard = false;
  rl_status status = rl_js_emit(js, "unhandledRejection", 2, (JSValue[]){reason, promise}, &heard);
  if (status == RL_OK && !heard)
    rl_js_report_rejection(js, as_error(js->ctx, reason));
  JS_FreeValue(js->ctx, reason);
  return status;
}

static rl_status on_handled(void *data, rl_rejection *rejection) {
  rl_js *js = data;
  bool heard = false;
  rl_status status = rl_js_emit(js, "rejectionHandled", 1,
                                &RL_CONTAINER(rejection, tracked, rejection)->promise, &heard);
  if (status == RL_OK && !heard)
    rl_js_warn(js->ctx, "PromiseRejectionHandledWarning",
               "Promise rejection was handled asynchronously");
  return status;
}

void rl_js_rejections_init(rl_js *js, rl_hooks *hooks) {
  rl__list_init(&js->rejections);
  hooks->on_unhandled_rejection = on_unhandled;
  hooks->on_rejection_handled = on_handled;
  hooks->on_rejection_released = release;
  JS_SetHostPromiseRejectionTracker(js->runtime, track, js);
}

void rl_js_rejections_free(rl_js *js) {
  while (!rl__list_empty(&js->rejections))
    release(js, &tracked_at(js->rejections.next)->rejection);
}
