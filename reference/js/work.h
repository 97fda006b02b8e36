/* Pool jobs that call the program back. */
#ifndef RL_JS_WORK_H
#define RL_JS_WORK_H

#include "js/engine.h"

/* The first member of a block from js_malloc. A loop that is stopped delivers no more jobs, so the
 * engine must be able to find and free those still in flight. */
typedef struct rl_js_work {
  rl_link link;
  JSContext *ctx;
  rl_js_callback callback;
  /* Frees what the block owns. May be NULL. */
  void (*cleanup)(struct rl_js_work *work);
} rl_js_work;

/* A native function whose `data[0]` owns the work that it starts. */
JSValue rl_js_work_function(JSContext *ctx, JSCFunctionData *function, int length);
void rl_js_work_start(JSContext *ctx, JSValueConst owner, rl_js_work *work, JSValueConst callback);
/* Calls back and frees the block. */
rl_status rl_js_work_finish(rl_js_work *work, int argc, JSValueConst *argv);

#endif
