/* The events of one run, for timelines and for steering real Node along the same schedule. */
#ifndef RL_LOOP_TRACE_H
#define RL_LOOP_TRACE_H

#include "loop/driver.h"

typedef enum {
  RL_EVENT_PHASE,    /* text, number = iteration */
  RL_EVENT_CLOCK,    /* id = the read, number = its rl_read_reason */
  RL_EVENT_BOUND,    /* read `id` minus read `other` is at most `number` */
  RL_EVENT_SCHEDULE, /* id, text = kind, number = delay or -1 */
  RL_EVENT_CANCEL,   /* id */
  RL_EVENT_CALLBACK, /* id, text = kind */
  RL_EVENT_IDENTIFY, /* id = that of the microtask which has just begun */
  RL_EVENT_PRINT,    /* text, number = its size */
  RL_EVENT_POLL,     /* number = whether it blocks */
  RL_EVENT_WAKEUPS, /* the wake-up descriptor's turn; number = descriptors before it in the batch */
  RL_EVENT_STRAY,   /* a task of V8's own; text = its effect, "wake", "drain" or "timer" */
  RL_EVENT_SUBMIT,  /* id = the trip, other = the job, text = its name */
  RL_EVENT_PERFORM, /* id = the trip, whose work takes effect now */
  RL_EVENT_COMPLETE, /* id = the trip */
} rl_event_type;

typedef struct {
  rl_event_type type;
  uint32_t id, other;
  int64_t number;
  const char *text;
} rl_event;

typedef struct {
  void (*on_event)(void *data, const rl_event *event);
  void *data;
} rl_tracer;

#endif
