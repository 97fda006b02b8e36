#include "uv/uv_driver.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static rl_instant read_clock(rl_loop *loop, rl_read_reason reason) {
  (void)reason;
  uv_loop_t *uv = &rl__uv_of(loop)->uv;
  uv_update_time(uv);
  return (rl_instant){.ms = (int64_t)uv_now(uv)};
}

static double program_time(rl_loop *loop, bool whole_ms) {
  (void)whole_ms;
  return (double)(uv_hrtime() - rl__uv_of(loop)->started_ns) / 1e6;
}

static void on_alarm(uv_timer_t *alarm) {
  rl_loop *loop = rl__loop_of_uv(alarm->loop);
  rl__timers_begin(loop);
  while (rl__timers_step(loop))
    continue;
}

static void alarm_reset(rl_loop *loop) {
  rl__uv_of(loop)->alarm_expiry = INT64_MAX;
}

static void alarm_lower(rl_loop *loop, rl_instant expiry) {
  rl_uv *driver = rl__uv_of(loop);
  if (expiry.ms >= driver->alarm_expiry)
    return;
  driver->alarm_expiry = expiry.ms;
  int64_t wait = expiry.ms - (int64_t)uv_now(&driver->uv);
  uv_timer_start(&driver->alarm, on_alarm, wait > 1 ? (uint64_t)wait : 1, 0);
}

static void on_idle(uv_idle_t *idle) {
  rl__watchers_run(rl__loop_of_uv(idle->loop), RL_WATCH_IDLE);
}

static void on_prepare(uv_prepare_t *prepare) {
  rl__watchers_run(rl__loop_of_uv(prepare->loop), RL_WATCH_PREPARE);
}

static void on_check(uv_check_t *check) {
  rl__check_phase(rl__loop_of_uv(check->loop));
}

static void set_handle_ref(void *handle, bool referenced) {
  if (referenced)
    uv_ref(handle);
  else
    uv_unref(handle);
}

static void wants_changed(rl_loop *loop) {
  rl_uv *driver = rl__uv_of(loop);
  set_handle_ref(&driver->alarm, rl__wants_alarm_ref(loop));
  if (rl__wants_idle(loop))
    uv_idle_start(&driver->idle, on_idle);
  else
    uv_idle_stop(&driver->idle);
  if (rl__wants_prepare(loop))
    uv_prepare_start(&driver->prepare, on_prepare);
  else
    uv_prepare_stop(&driver->prepare);
  if (loop->stopped)
    uv_stop(&driver->uv);
}

static void job_run_now(rl_loop *loop, rl_job *job) {
  (void)loop;
  do {
    job->more_work = false;
    if (job->work)
      job->work(job);
  } while (job->more_work);
}

static void on_work(uv_work_t *request) {
  job_run_now(NULL, request->data);
}

static void finish_trip(uv_loop_t *uv, uv_req_t *request) {
  rl_loop *loop = rl__loop_of_uv(uv);
  rl_job *job = request->data;
  rl__free(loop, request);
  rl__job_finish(loop, job);
}

static void on_work_done(uv_work_t *request, int status) {
  (void)status;
  finish_trip(request->loop, (uv_req_t *)request);
}

static void on_lookup_done(uv_getaddrinfo_t *request, int status, struct addrinfo *addresses) {
  (void)status;
  uv_freeaddrinfo(addresses);
  job_run_now(NULL, request->data);
  finish_trip(request->loop, (uv_req_t *)request);
}

/* Only a real lookup gets into libuv's queue for slow work. This one sends no query. */
static void submit_lookup(rl_loop *loop, rl_job *job) {
  uv_getaddrinfo_t *request = rl__alloc(loop, sizeof *request);
  request->data = job;
  uv_getaddrinfo(&rl__uv_of(loop)->uv, request, on_lookup_done, "127.0.0.1", NULL,
                 &(struct addrinfo){.ai_flags = AI_NUMERICHOST});
}

static void job_submit(rl_loop *loop, rl_job *job) {
  if (job->job_class == RL_JOB_LOOKUP) {
    submit_lookup(loop, job);
    return;
  }
  uv_work_t *request = rl__alloc(loop, sizeof *request);
  request->data = job;
  uv_queue_work(&rl__uv_of(loop)->uv, request, on_work, on_work_done);
}

struct rl_wakeup {
  uv_async_t async;
  rl_wakeup_callback on_wake, on_closed;
  void *data;
};

static void on_async(uv_async_t *async) {
  rl_wakeup *wakeup = async->data;
  wakeup->on_wake(wakeup->data);
}

static rl_wakeup *wakeup_open(rl_loop *loop, rl_wakeup_callback on_wake, void *data) {
  rl_wakeup *wakeup = rl__alloc(loop, sizeof *wakeup);
  *wakeup = (rl_wakeup){.async.data = wakeup, .on_wake = on_wake, .data = data};
  uv_async_init(&rl__uv_of(loop)->uv, &wakeup->async, on_async);
  return wakeup;
}

static void wakeup_send(rl_loop *loop, rl_wakeup *wakeup) {
  (void)loop;
  uv_async_send(&wakeup->async);
}

static void wakeup_set_ref(rl_loop *loop, rl_wakeup *wakeup, bool referenced) {
  (void)loop;
  set_handle_ref(&wakeup->async, referenced);
}

static void free_handle(uv_handle_t *handle) {
  rl__free(rl__loop_of_uv(handle->loop), handle->data);
}

static void on_wakeup_closed(uv_handle_t *handle) {
  rl_wakeup *wakeup = handle->data;
  /* Its owner may be gone once the loop has stopped. */
  if (!rl__loop_of_uv(handle->loop)->stopped)
    wakeup->on_closed(wakeup->data);
  free_handle(handle);
}

static void wakeup_close(rl_loop *loop, rl_wakeup *wakeup, rl_wakeup_callback on_closed) {
  (void)loop;
  wakeup->on_closed = on_closed;
  uv_close((uv_handle_t *)&wakeup->async, on_wakeup_closed);
}

static const rl_driver uv_driver = {
    .read_clock = read_clock,
    .program_time = program_time,
    .alarm_reset = alarm_reset,
    .alarm_lower = alarm_lower,
    .wants_changed = wants_changed,
    .job_submit = job_submit,
    .job_run_now = job_run_now,
    .wakeup_open = wakeup_open,
    .wakeup_send = wakeup_send,
    .wakeup_set_ref = wakeup_set_ref,
    .wakeup_close = wakeup_close,
    .fs = &rl__uv_fs,
    .tcp = &rl__uv_tcp,
};

static void *resize_with_malloc(void *data, void *block, size_t size) {
  (void)data;
  if (size == 0) {
    free(block);
    return NULL;
  }
  void *resized = realloc(block, size);
  if (!resized) {
    fputs("librefloop: out of memory\n", stderr);
    abort();
  }
  return resized;
}

int rl_loop_new(rl_loop **loop, const rl_allocator *allocator) {
  if (!loop)
    return -EINVAL;
  rl_allocator memory = allocator ? *allocator : (rl_allocator){.resize = resize_with_malloc};
  rl_uv *driver = memory.resize(memory.data, NULL, sizeof *driver);
  *driver = (rl_uv){.alarm_expiry = INT64_MAX, .started_ns = uv_hrtime()};
  int error = uv_loop_init(&driver->uv);
  if (error) {
    memory.resize(memory.data, driver, 0);
    return error;
  }

  /* The phase order is that of the libuv that we link, whatever the profile would say. */
  rl_profile_choice choice;
  rl_profile_choose(RL_DEFAULT_PROFILE, &choice);
  rl_profile profile = rl_profile_for(choice.variants[0].node, uv_version());
  rl__loop_init(&driver->loop, &uv_driver, &memory, &profile);

  uv_timer_init(&driver->uv, &driver->alarm);
  uv_idle_init(&driver->uv, &driver->idle);
  uv_prepare_init(&driver->uv, &driver->prepare);
  uv_check_init(&driver->uv, &driver->check);
  uv_check_start(&driver->check, on_check);
  uv_unref((uv_handle_t *)&driver->check);
  uv_unref((uv_handle_t *)&driver->alarm);
  *loop = &driver->loop;
  return 0;
}

rl_status rl_loop_run(rl_loop *loop) {
  uv_loop_t *uv = &rl__uv_of(loop)->uv;
  rl__scope_end(loop, RL_OK);
  do
    uv_run(uv, UV_RUN_DEFAULT);
  while (rl__before_exit(loop) && uv_loop_alive(uv));
  return loop->stopped ? RL_THREW : RL_OK;
}

static void close_handle(uv_handle_t *handle, void *data) {
  (void)data;
  if (!uv_is_closing(handle))
    uv_close(handle, free_handle);
}

void rl_loop_free(rl_loop *loop) {
  rl_uv *driver = rl__uv_of(loop);
  loop->stopped = true;
  rl__loop_discard(loop);
  uv_walk(&driver->uv, close_handle, NULL);
  /* A stop requested earlier would cut the first run short. */
  while (uv_run(&driver->uv, UV_RUN_DEFAULT))
    continue;
  uv_loop_close(&driver->uv);
  rl__free(loop, driver);
}
