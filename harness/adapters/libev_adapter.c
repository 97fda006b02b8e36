/* An adapter on libev. How Node's queues are mapped:
 *
 *   timeout, interval   one ev_timer each, at the highest priority; libev orders them by deadline
 *   job                 a list emptied by an ev_async: libev has no pool, so a job is done at once
 *   immediate           a list emptied by an ev_check at the lowest priority; an ev_idle keeps the
 *                       loop from blocking while one is referenced
 *   tick, rejection     lists that are drained, with the microtasks, after every callback
 *   ref                 a count, which an ev_prepare tests before each poll
 *   a throw             goes to the listeners at once, and the drain carries on */
#include "protocol.h"

#include <ev.h>
#include <sys/queue.h>

typedef struct callback {
  ev_timer timer; /* first, so that a pointer to it is one to the whole */
  STAILQ_ENTRY(callback) link;
  size_t id;
  enum { INNER, TIMER, IMMEDIATE, JOB } kind;
  double seconds;
  bool pending, referenced, repeats;
} callback;

typedef STAILQ_HEAD(queue, callback) queue;
#define QUEUE(name) queue name = STAILQ_HEAD_INITIALIZER(name)

static QUEUE(ticks);
static QUEUE(rejections);
static QUEUE(immediates);
static QUEUE(jobs);
static struct ev_loop *loop;
static ev_async jobs_done;
static ev_idle spinner;
static int references[JOB + 1];

static void set_state(callback *entry, bool pending, bool referenced) {
  references[entry->kind] += (pending && referenced) - (entry->pending && entry->referenced);
  entry->pending = pending;
  entry->referenced = referenced;
}

static bool is_alive(void) {
  return references[TIMER] + references[IMMEDIATE] + references[JOB] > 0;
}

static bool threw(ending how) {
  if (how != RETURNED)
    run(exception_id);
  return how != RETURNED;
}

/* Runs the entries that `from` holds now, and calls `after` when each has ended. */
static void run_batch(queue *from, void (*after)(void)) {
  QUEUE(batch);
  STAILQ_CONCAT(&batch, from);
  for (callback *entry; (entry = STAILQ_FIRST(&batch));) {
    STAILQ_REMOVE_HEAD(&batch, link);
    if (!entry->pending)
      continue;
    set_state(entry, false, entry->referenced);
    threw(run(entry->id));
    if (after)
      after();
  }
}

static void drain(void) {
  for (bool more = true; more;) {
    while (!STAILQ_EMPTY(&ticks))
      run_batch(&ticks, NULL);
    while (threw(command("microtasks")))
      continue;
    more = !STAILQ_EMPTY(&ticks) || !STAILQ_EMPTY(&rejections);
    if (STAILQ_EMPTY(&ticks))
      run_batch(&rejections, NULL);
  }
}

static void enter(const char *text) {
  threw(command(text));
  drain();
}

static void on_timer(struct ev_loop *own, ev_timer *timer, int events) {
  (void)own, (void)events;
  callback *entry = (callback *)timer;
  set_state(entry, entry->repeats, entry->referenced);
  threw(run(entry->id));
  drain();
}

static void on_jobs_done(struct ev_loop *own, ev_async *watcher, int events) {
  (void)own, (void)watcher, (void)events;
  run_batch(&jobs, drain);
}

static void on_check(struct ev_loop *own, ev_check *watcher, int events) {
  (void)own, (void)watcher, (void)events;
  run_batch(&immediates, drain);
}

static void on_idle(struct ev_loop *own, ev_idle *watcher, int events) {
  (void)own, (void)watcher, (void)events;
}

static void on_prepare(struct ev_loop *own, ev_prepare *watcher, int events) {
  (void)watcher, (void)events;
  (references[IMMEDIATE] > 0 ? ev_idle_start : ev_idle_stop)(own, &spinner);
  if (!is_alive())
    ev_break(own, EVBREAK_ONE);
}

/* libev counts from the time that it cached, which a busy program has left behind. */
static void start_timer(callback *entry) {
  ev_timer_stop(loop, &entry->timer);
  ev_timer_init(&entry->timer, on_timer, entry->seconds, entry->repeats ? entry->seconds : 0);
  ev_set_priority(&entry->timer, EV_MAXPRI);
  ev_now_update(loop);
  ev_timer_start(loop, &entry->timer);
}

static void on_request(const char *word, size_t id, const char *detail) {
  callback *entry = block_of(id, sizeof *entry);
  entry->id = id;
  if (is(word, "cancel")) {
    ev_timer_stop(loop, &entry->timer);
    set_state(entry, false, false);
  } else if (is(word, "ref") || is(word, "unref")) {
    set_state(entry, entry->pending, is(word, "ref"));
  } else if (is(word, "refresh")) {
    start_timer(entry);
    set_state(entry, true, entry->referenced);
  } else if (is(word, "timeout") || is(word, "interval")) {
    double ms = strtod(detail, NULL);
    entry->seconds = (ms >= 1 && ms <= 0x7fffffff ? (int)ms : 1) / 1e3;
    entry->repeats = is(word, "interval");
    entry->kind = TIMER;
    start_timer(entry);
    set_state(entry, true, true);
  } else {
    entry->kind = is(word, "immediate") ? IMMEDIATE : is(word, "job") ? JOB : INNER;
    queue *inner = is(word, "tick") ? &ticks : &rejections;
    queue *to = entry->kind == IMMEDIATE ? &immediates : entry->kind == JOB ? &jobs : inner;
    STAILQ_INSERT_TAIL(to, entry, link);
    set_state(entry, true, true);
    if (entry->kind == JOB)
      ev_async_send(loop, &jobs_done);
  }
}

int main(void) {
  static ev_prepare prepare;
  static ev_check check;
  loop = ev_loop_new(EVFLAG_AUTO);
  ev_prepare_init(&prepare, on_prepare);
  ev_check_init(&check, on_check);
  ev_async_init(&jobs_done, on_jobs_done);
  ev_idle_init(&spinner, on_idle);
  ev_set_priority(&check, EV_MINPRI);
  ev_prepare_start(loop, &prepare);
  ev_check_start(loop, &check);
  ev_async_start(loop, &jobs_done);

  command("hello 1 " EVERY_FEATURE);
  enter("main");
  do {
    ev_run(loop, 0);
    enter("before-exit");
  } while (is_alive());
  enter("exit");
  command("end");
}
