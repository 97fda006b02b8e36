/* What the adapter tells refloop to do. Nothing runs but by its word. */
#include "adapt/adapt.h"

#include <stdlib.h>
#include <string.h>

static void declare(rl_adapt *adapt, const char *word, size_t size) {
  for (size_t i = 0; i < RL_ADAPT_FEATURE_COUNT; i++) {
    if (strlen(rl_adapt_features[i]) == size && memcmp(rl_adapt_features[i], word, size) == 0) {
      adapt->supports[i] = true;
      return;
    }
  }
  rl_adapter_reject(&adapt->channel, "the features are tick, timeout, interval, immediate, job, "
                                     "rejection, ref and refresh");
}

/* The rest of `line`, if it starts with this whole word. */
static const char *after_word(const char *line, const char *word) {
  size_t size = strcspn(line, " ");
  if (size != strlen(word) || memcmp(line, word, size) != 0)
    return NULL;
  return line + size + strspn(line + size, " ");
}

static void read_greeting(rl_adapt *adapt) {
  rl_adapter_channel *channel = &adapt->channel;
  const char *rest = after_word(rl_adapter_receive(channel), "hello");
  if (!rest)
    rl_adapter_reject(channel,
                      "the first line must be \"hello " RL_PROTOCOL_VERSION " FEATURE...\"");
  if (!(rest = after_word(rest, RL_PROTOCOL_VERSION)))
    rl_adapter_reject(channel, "this refloop speaks version " RL_PROTOCOL_VERSION);
  for (; *rest; rest += strspn(rest, " ")) {
    size_t size = strcspn(rest, " ");
    declare(adapt, rest, size);
    rest += size;
  }
  rl_adapter_send(channel, "ready");
}

static rl_adapt_callback *find_runnable(rl_adapt *adapt, const char *digits) {
  rl_adapter_channel *channel = &adapt->channel;
  if (!*digits || digits[strspn(digits, "0123456789")])
    rl_adapter_reject(channel, "run takes one id, in digits");
  unsigned long long id = strtoull(digits, NULL, 10);
  if (id == 0 || id > adapt->callback_count)
    rl_adapter_reject(channel, "no callback has that id");
  rl_adapt_callback *callback = adapt->callbacks[id - 1];
  if (callback->state == RL_ADAPT_RAN)
    rl_adapter_reject(channel, "that callback has already run");
  if (callback->state == RL_ADAPT_CANCELLED && callback->kind != RL_ADAPT_REJECTION)
    rl_adapter_reject(channel, "that callback was cancelled");
  return callback;
}

static rl_status run_callback(rl_js *js, rl_adapt_callback *callback) {
  rl_loop *loop = js->loop;
  if (callback->kind != RL_ADAPT_INTERVAL)
    callback->state = RL_ADAPT_RAN;
  switch (callback->kind) {
  case RL_ADAPT_TICK:
    return callback->tick.callback(loop, callback->tick.data);
  case RL_ADAPT_TIMEOUT:
  case RL_ADAPT_INTERVAL:
    callback->timer->pending = callback->timer->repeats;
    return callback->timer->callback(loop, callback->timer);
  case RL_ADAPT_IMMEDIATE:
    callback->immediate->pending = callback->immediate->referenced = false;
    return callback->immediate->callback(loop, callback->immediate);
  case RL_ADAPT_JOB:
    return callback->job->done(loop, callback->job);
  case RL_ADAPT_REJECTION:
    return loop->hooks.on_unhandled_rejection(js, callback->rejection);
  case RL_ADAPT_LATE_HANDLER:
    return loop->hooks.on_rejection_handled(js, callback->rejection);
  default:
    rl_js_set_slot(js, RL_JS_THROWN, callback->exception);
    js->thrown_by_promise = callback->thrown_by_promise;
    rl_js_on_uncaught(js);
    return RL_OK;
  }
}

static void only_once(rl_adapt *adapt, bool *done) {
  if (*done)
    rl_adapter_reject(&adapt->channel, "that command may come only once");
  *done = true;
}

static rl_status obey(rl_adapt *adapt, const char *command, const char *file) {
  rl_js *js = adapt->js;
  const char *id = after_word(command, "run");
  if (id) {
    adapt->running = find_runnable(adapt, id);
    return run_callback(js, adapt->running);
  }
  if (strcmp(command, "before-exit") == 0)
    return rl_js_on_before_exit(js);
  if (strcmp(command, "microtasks") == 0) {
    while (!adapt->thrown && rl_js_has_microtasks(js))
      rl_js_run_microtask(js);
  } else if (strcmp(command, "main") == 0) {
    only_once(adapt, &adapt->started);
    rl_js_start(js, file);
  } else if (strcmp(command, "exit") == 0) {
    only_once(adapt, &adapt->exited);
    rl_js_finish(js);
  } else {
    rl_adapter_reject(&adapt->channel,
                      "the commands are main, run ID, microtasks, before-exit, exit and end");
  }
  return RL_OK;
}

static void answer(rl_adapt *adapt, rl_status status) {
  if (status == RL_THREW)
    rl_report_uncaught(adapt->js->loop);
  /* A rejection that finds no listener becomes an exception with nothing thrown. */
  bool unheard = status == RL_OK && adapt->running;
  if (adapt->thrown)
    rl_adapter_send(&adapt->channel, "%s %zu", unheard ? "unheard" : "threw", adapt->thrown->id);
  else
    rl_adapter_send(&adapt->channel, "returned");
  adapt->running = adapt->thrown = NULL;
}

int rl_adapt_serve(rl_adapt *adapt, const char *file) {
  read_greeting(adapt);
  const char *command = rl_adapter_receive(&adapt->channel);
  if (strcmp(command, "main") != 0)
    rl_adapter_reject(&adapt->channel, "the first command must be \"main\"");
  do {
    answer(adapt, obey(adapt, command, file));
    command = rl_adapter_receive(&adapt->channel);
  } while (strcmp(command, "end") != 0);
  return rl_js_exit_code_or(adapt->js, 0);
}
