/* The Timeout or Immediate object of a scheduled call.
 *
 * Most programs drop that object at once, and it would be most of a pending timer's memory. So the
 * loop does not keep it alive, and makes another if the callback needs a `this`. An object that the
 * program could tell from its replacement is pinned instead. */
#ifndef RL_JS_TIMER_OBJECT_H
#define RL_JS_TIMER_OBJECT_H

#include "js/call.h"

/* The last member of a block, which is freed once neither the loop nor an object needs it. */
typedef struct {
  void *object;
  rl_js_call call;
} rl_js_timer_object;

typedef struct {
  JSClassID id;
  rl_js_slot newest;
  const char *name, *unmodelled;
  const JSCFunctionListEntry *methods;
  int method_count;
  JSCFunction *dispose;
} rl_js_timer_class;

/* Allocates a block of `size` bytes that the loop holds once, and stores its object in `*object`.
 */
void *rl_js_timer_object_new(JSContext *ctx, rl_js_timer_class *class, size_t size,
                             JSValueConst function, int argc, JSValueConst *argv, JSValue *object);
void rl_js_timer_object_hold(rl_js *js, rl_js_timer_object *handle);
void rl_js_timer_object_drop(rl_js *js, rl_js_timer_object *handle);
rl_status rl_js_timer_object_run(rl_js *js, rl_js_timer_object *handle,
                                 const rl_js_timer_class *class, const char *kind);

/* Adds `native` to `object`, with its twin in timers/promises for util.promisify. */
void rl_js_add_promisifiable(JSContext *ctx, JSValueConst object, const char *name,
                             JSCFunction *native, int arity);

#endif
