/* refloop trace: one schedule as events, with the earliest clock values that bring it about. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

#define MAX_EVENTS 1000000

typedef struct {
  uint32_t a, b;
  int64_t most;
} bound;

typedef struct {
  rl_js_program program;
  json_t *events;
  const char *phase;
  int64_t iteration;
  bound *bounds;
  size_t bound_count, bound_capacity;
  uint32_t read_count;
} recorder;

static const char *const read_reasons[] = {
    [RL_READ_INSERT] = "insert",
    [RL_READ_INTERVAL] = "interval",
    [RL_READ_TIMERS_NOW] = "timers-now",
    [RL_READ_TIMERS_PASS] = "timers-pass",
    [RL_READ_WAKE] = "wake",
    [RL_READ_PROGRAM] = "program",
    [RL_READ_BUSY_WAIT] = "busy-wait",
};

static json_t *describe(const rl_event *event) {
  json_int_t id = event->id, number = event->number;
  switch (event->type) {
  case RL_EVENT_CLOCK:
    return json_pack("{ss ss sI}", "type", "clock", "why", read_reasons[number], "read", id);
  case RL_EVENT_SCHEDULE:
    return json_pack("{ss sI ss so*}", "type", "schedule", "id", id, "kind", event->text, "delay",
                     number < 0 ? NULL : json_integer(number));
  case RL_EVENT_CANCEL:
    return json_pack("{ss sI}", "type", "cancel", "id", id);
  case RL_EVENT_CALLBACK:
    return json_pack("{ss sI ss}", "type", "callback", "id", id, "kind", event->text);
  case RL_EVENT_PRINT:
    return json_pack("{ss so}", "type", "print", "text", rl_cli_text(event->text, (size_t)number));
  case RL_EVENT_POLL:
    return json_pack("{ss sb}", "type", "poll", "blocks", number != 0);
  case RL_EVENT_WAKEUPS:
    return json_pack("{ss sI}", "type", "wakeups", "after", number);
  case RL_EVENT_STRAY:
    return json_pack("{ss ss}", "type", "stray", "effect", event->text);
  case RL_EVENT_SUBMIT:
    return json_pack("{ss sI sI ss}", "type", "submit", "job", id, "id", (json_int_t)event->other,
                     "op", event->text);
  default:
    return json_pack("{ss sI}", "type", event->type == RL_EVENT_PERFORM ? "perform" : "complete",
                     "job", id);
  }
}

static void add_bound(recorder *trace, const rl_event *event) {
  if (trace->bound_count == trace->bound_capacity) {
    trace->bound_capacity = trace->bound_capacity * 2 + 64;
    trace->bounds = reallocarray(trace->bounds, trace->bound_capacity, sizeof(bound));
    if (!trace->bounds)
      rl_cli_die("out of memory");
  }
  trace->bounds[trace->bound_count++] = (bound){event->id, event->other, event->number};
  if (event->other >= trace->read_count)
    trace->read_count = event->other + 1;
}

static void identify_microtask(recorder *trace, const rl_event *event) {
  json_t *callback = json_array_get(trace->events, json_array_size(trace->events) - 1);
  json_object_set_new(callback, "id", json_integer(event->id));
  if (event->text)
    json_object_set_new(callback, "kind", json_string(event->text));
}

static void add_event(recorder *trace, const rl_event *event) {
  if (json_array_size(trace->events) == MAX_EVENTS)
    rl_search_give_up(trace->program.search, "the trace has over a million events");
  json_t *entry = describe(event);
  json_object_set_new(entry, "iteration", json_integer(trace->iteration));
  json_object_set_new(entry, "phase", json_string(trace->phase));
  rl_site site;
  rl_js_current_site(trace->program.js, &site);
  if (site.line > 0)
    json_object_update_new(
        entry,
        json_pack("{so si}", "file", rl_cli_text(site.file, strlen(site.file)), "line", site.line));
  json_array_append_new(trace->events, entry);
}

static void on_event(void *data, const rl_event *event) {
  recorder *trace = data;
  if (event->type == RL_EVENT_PHASE) {
    trace->phase = event->text;
    trace->iteration = event->number;
  } else if (event->type == RL_EVENT_BOUND) {
    add_bound(trace, event);
  } else if (event->type == RL_EVENT_IDENTIFY) {
    identify_microtask(trace, event);
  } else {
    add_event(trace, event);
  }
}

/* The least solution of the bounds, by pushing reads later until none is broken. */
static int64_t *solve(const recorder *trace) {
  int64_t *times = calloc(trace->read_count + 1, sizeof *times);
  if (!times)
    rl_cli_die("out of memory");
  for (bool moved = true; moved;) {
    moved = false;
    for (size_t i = 0; i < trace->bound_count; i++) {
      const bound *rule = &trace->bounds[i];
      if (times[rule->a] - rule->most > times[rule->b]) {
        times[rule->b] = times[rule->a] - rule->most;
        moved = true;
      }
    }
  }
  return times;
}

static void fill_in_times(const recorder *trace) {
  int64_t *times = solve(trace), previous = 0;
  size_t index = 0;
  json_t *entry = NULL;
  json_array_foreach(trace->events, index, entry) {
    const char *why = json_string_value(json_object_get(entry, "why"));
    if (!why)
      continue;
    int64_t at = times[json_integer_value(json_object_get(entry, "read"))];
    bool explained = strcmp(why, read_reasons[RL_READ_WAKE]) == 0 ||
                     strcmp(why, read_reasons[RL_READ_BUSY_WAIT]) == 0;
    json_object_del(entry, "read");
    json_object_update_new(entry, json_pack("{sI sI}", "at", (json_int_t)at, "pause",
                                            (json_int_t)(explained ? 0 : at - previous)));
    previous = at;
  }
  free(times);
}

int rl_cli_trace(const rl_arguments *given) {
  recorder trace = {.program.file = given->files[0], .events = json_array(), .phase = "main"};
  rl_arguments arguments = *given;
  arguments.json = true;
  arguments.search.tracer = (rl_tracer){on_event, &trace};
  if (!arguments.search.schedule)
    arguments.search.schedule = "0";

  const rl_search_result *result = rl_cli_search(&trace.program, &arguments, &arguments.search);
  int code = RL_EXIT_BAD_INPUT;
  if (result) {
    fill_in_times(&trace);
    const rl_outcome *outcome = result->outcome_count ? result->outcomes[0] : &(rl_outcome){0};
    json_t *document = rl_cli_document(&arguments, trace.program.file);
    json_object_update_new(
        document, json_pack("{sb so so si sI sO}", "ended", result->outcome_count > 0, "reasons",
                            rl_cli_reasons(result), "stdout", rl_cli_lines(outcome), "exit",
                            outcome->exit_code, "stall_ms",
                            (json_int_t)rl_outcome_stall_ms(outcome), "events", trace.events));
    rl_cli_emit(document);
    code = result->outcome_count ? RL_EXIT_ALLOWED : RL_EXIT_UNDECIDED;
  }
  json_decref(trace.events);
  free(trace.bounds);
  return code;
}
