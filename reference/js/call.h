/* A function and its arguments, as a tick, timer or immediate holds them. */
#ifndef RL_JS_CALL_H
#define RL_JS_CALL_H

#include "js/engine.h"

/* The arguments follow the structure that holds this, so it must be the last member. A call whose
 * function has been dropped does nothing. */
typedef struct {
  void *function;
  uint32_t id;
  uint16_t argc; /* QuickJS allows no more */
  /* For an rl_js_timer_object, in what would be padding. */
  uint8_t offset;
  uint8_t holds : 7, pinned : 1;
} rl_js_call;

static inline JSValue *rl_js_call_arguments(rl_js_call *call) {
  return (JSValue *)(void *)(call + 1);
}

/* Allocates `size` bytes that end in a call, and the arguments after them. */
void *rl_js_call_new(rl_js *js, size_t size, uint32_t id, JSValueConst function, int argc,
                     JSValueConst *argv);
rl_status rl_js_call_run(rl_js *js, rl_js_call *call, const char *kind, JSValueConst self);
void rl_js_call_drop_function(JSRuntime *runtime, rl_js_call *call);
void rl_js_call_release(JSRuntime *runtime, rl_js_call *call);
void rl_js_call_mark(JSRuntime *runtime, rl_js_call *call, JS_MarkFunc *mark);

static inline JSValue rl_js_object(void *pointer) {
  return JS_MKPTR(JS_TAG_OBJECT, pointer);
}

#endif
