/* The life of the engine: its memory, its stack, its globals and its hooks on the loop. */
#include "js/engine.h"

#include "js/modules.h"

#include <sys/resource.h>

/* QuickJS takes about 1.5 KB a call. V8 allows 10,000 to 14,000, so a search stops short of that:
 * a deeper run may not be Node's. */
#define STACK_BYTES ((size_t)32 << 20)
#define SIMULATED_STACK_BYTES ((size_t)15 << 20)
#define STACK_RESERVE ((size_t)1 << 20)
#define STACK_MARGIN ((size_t)128 << 10)
/* Reference counts free most garbage; looking for cycles sooner only costs time. */
#define FIRST_COLLECTION_BYTES ((size_t)256 << 20)
#define FIRST_SIMULATED_COLLECTION_BYTES ((size_t)4 << 20)
/* QuickJS polls its interrupt handler every 10,000 operations. */
#define WORK_PER_INTERRUPT 250

void rl_js_set_slot(rl_js *js, rl_js_slot slot, JSValue value) {
  JSValue old = js->slots[slot];
  js->slots[slot] = value;
  JS_FreeValue(js->ctx, old);
}

/* QuickJS lets a program catch a stack overflow, with an error and at a depth that are not V8's.
 * Making that error takes memory, so an allocation this deep is where the run can be voided. */
static void *engine_realloc(JSMallocState *state, void *block, size_t size) {
  rl_js *js = state->opaque;
  if ((uintptr_t)__builtin_frame_address(0) < js->stack_floor) {
    js->stack_floor = 0;
    rl_js_fail(js, RL_FAULT_LIMIT, &(rl_site){0}, "the call stack overflowed");
  }
  if (block)
    state->malloc_size -= js->host.block_size(block);
  block = rl__resize(js->loop, block, size);
  if (block)
    state->malloc_size += js->host.block_size(block);
  return block;
}

static void *engine_malloc(JSMallocState *state, size_t size) {
  return engine_realloc(state, NULL, size);
}

static void engine_free(JSMallocState *state, void *block) {
  rl_js *js = state->opaque;
  if (block) {
    state->malloc_size -= js->host.block_size(block);
    rl__resize(js->loop, block, 0);
  }
}

/* The main thread's stack grows up to whatever the limit is at the time. */
static void deepen_stack(rl_js *js) {
  static size_t stack_bytes;
  if (stack_bytes == 0) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    stack_bytes = limit.rlim_max < STACK_BYTES ? limit.rlim_max : STACK_BYTES;
    if (limit.rlim_cur < stack_bytes)
      setrlimit(RLIMIT_STACK, &(struct rlimit){stack_bytes, limit.rlim_max});
  }
  size_t usable = stack_bytes - (stack_bytes > 2 * STACK_RESERVE ? STACK_RESERVE : stack_bytes / 2);
  if (rl__is_simulated(js->loop) && usable > SIMULATED_STACK_BYTES)
    usable = SIMULATED_STACK_BYTES;
  JS_SetMaxStackSize(js->runtime, usable);
  js->stack_floor = (uintptr_t)__builtin_frame_address(0) - usable + STACK_MARGIN;
}

static int on_interrupt(JSRuntime *runtime, void *data) {
  (void)runtime;
  rl_js *js = data;
  js->host.count_work(js->host.data, WORK_PER_INTERRUPT);
  return 0;
}

static void on_discard(void *data, rl_pending_kind kind, void *pending) {
  if (kind == RL_PENDING_TICK)
    rl_js_discard_tick(data, pending);
  else if (kind == RL_PENDING_TIMER)
    rl_js_discard_timer(data, pending);
  else
    rl_js_discard_immediate(data, pending);
}

static void on_node_defect(void *data, const char *what) {
  rl_js_refuse(((rl_js *)data)->ctx, "%s,", what);
}

static void refuse_for_loop(rl_loop *loop, const char *what) {
  rl_js_refuse(((rl_js *)loop->hooks.data)->ctx, "%s", what);
}

static const rl_js_scheduler own_loop = {
    .next_tick = rl_next_tick,
    .set_timeout = rl_set_timeout,
    .set_interval = rl_set_interval,
    .timer_clear = rl_timer_clear,
    .timer_refresh = rl_timer_refresh,
    .timer_set_ref = rl_timer_set_ref,
    .set_immediate = rl_set_immediate,
    .immediate_clear = rl_immediate_clear,
    .immediate_set_ref = rl_immediate_set_ref,
    .rejection_add = rl_rejection_add,
    .rejection_handle = rl_rejection_handle,
};

static void attach_to_loop(rl_js *js) {
  rl_hooks hooks = {
      .data = js,
      .has_microtasks = rl_js_has_microtasks,
      .run_microtasks = rl_js_run_microtasks,
      .on_uncaught = rl_js_on_uncaught,
      .on_before_exit = rl_js_on_before_exit,
      .on_node_defect = on_node_defect,
      .on_discard = on_discard,
  };
  rl_js_rejections_init(js, &hooks);
  rl_loop_set_hooks(js->loop, &hooks);
  js->scheduler = &own_loop;
  js->loop->call_site = rl_js_call_site;
  js->loop->refuse = refuse_for_loop;
}

/* The originals are kept, since `timers` must export the same functions and outlive a stub. */
static void add_timer_functions(rl_js *js, JSValueConst global) {
  static const char *const names[] = {"setTimeout",   "setInterval",   "setImmediate",
                                      "clearTimeout", "clearInterval", "clearImmediate"};
  JSContext *ctx = js->ctx;
  JSValue originals = js->slots[RL_JS_TIMER_FUNCTIONS] = JS_NewObject(ctx);
  rl_js_add_timeout_functions(ctx, originals);
  rl_js_add_immediate_functions(ctx, originals);
  for (size_t i = 0; i < RL_COUNT_OF(names); i++)
    JS_SetPropertyStr(ctx, global, names[i], JS_GetPropertyStr(ctx, originals, names[i]));
}

static void add_globals(rl_js *js) {
  static const JSCFunctionListEntry functions[] = {
      RL_JS_FUNCTION("queueMicrotask", 1, rl_js_queue_microtask),
  };
  JSContext *ctx = js->ctx;
  JSValue global = JS_GetGlobalObject(ctx);
  JS_SetPropertyStr(ctx, global, "global", JS_DupValue(ctx, global));
  js->slots[RL_JS_ERROR_CONSTRUCTOR] = JS_GetPropertyStr(ctx, global, "Error");
  JS_SetPropertyFunctionList(ctx, global, functions, RL_COUNT_OF(functions));
  rl_js_guards_init(js);
  add_timer_functions(js, global);
  rl_js_library_init(js, global);
  rl_js_inputs_init(js, global);
  rl_js_console_init(js, global);
  rl_js_process_init(js, global);
  rl_js_extend_lazily(ctx, global, "internal/globals");
  JS_FreeValue(ctx, global);
}

rl_js *rl_js_new(rl_loop *loop, const rl_js_host *host) {
  rl_js *js = rl__alloc(loop, sizeof *js);
  *js = (rl_js){.host = *host, .loop = loop, .may_track_identity = rl__is_simulated(loop)};
  for (size_t i = 0; i < RL_JS_SLOT_COUNT; i++)
    js->slots[i] = JS_UNDEFINED;
  rl__list_init(&js->callbacks);

  rl_js_inputs_detach();
  JSMallocFunctions memory = {engine_malloc, engine_free, engine_realloc, host->block_size};
  js->runtime = JS_NewRuntime2(&memory, js);
  JS_SetRuntimeOpaque(js->runtime, js);
  JS_SetGCThreshold(js->runtime, rl__is_simulated(loop) ? FIRST_SIMULATED_COLLECTION_BYTES
                                                        : FIRST_COLLECTION_BYTES);
  deepen_stack(js);
  if (host->count_work)
    JS_SetInterruptHandler(js->runtime, on_interrupt, js);
  js->ctx = JS_NewContext(js->runtime);
  JS_SetContextOpaque(js->ctx, js);

  attach_to_loop(js);
  add_globals(js);
  rl_js_esm_init(js);
  return js;
}

void rl_js_free(rl_js *js) {
  rl_loop *loop = js->loop;
  loop->stopped = true;
  rl__loop_discard(loop);
  rl_js_rejections_free(js);
  while (!rl__list_empty(&js->callbacks))
    rl_js_callback_release(js->runtime, RL_CONTAINER(js->callbacks.next, rl_js_callback, link));
  for (size_t i = 0; i < RL_JS_SLOT_COUNT; i++)
    rl_js_set_slot(js, (rl_js_slot)i, JS_UNDEFINED);
  rl_js_inputs_detach();
  JS_FreeContext(js->ctx);
  JS_FreeRuntime(js->runtime);
  rl_loop_set_hooks(loop, &(rl_hooks){0});
  rl__free(loop, js);
}
