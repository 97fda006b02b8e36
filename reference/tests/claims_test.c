// Textbook claims that JavaScript cannot see, tried on plain libuv with none of refloop's code.
// A prepare and a check handle bracket the poll phase; the pending phase comes before prepare.
#include <criterion/criterion.h>
#include <string.h>
#include <uv.h>

enum { LARGE_BATCH = 60000 }; // Above 48 x 1024, the most descriptor events that one poll takes.

static uv_loop_t loop;
static uv_prepare_t prepare;
static uv_check_t check;
static uv_sem_t worker_is_free;
static char trace[128];
static int delivered;

static void record(const char *step) {
  size_t used = strlen(trace);
  cr_assert_lt(used + strlen(step) + 1, sizeof trace);
  for (const char *letter = step; *letter; letter++)
    trace[used++] = *letter;
  trace[used] = ' ';
}

static void on_prepare(uv_prepare_t *handle) {
  (void)handle;
  record("prepare");
}

static void on_check(uv_check_t *handle) {
  (void)handle;
  record("check");
}

static void open_loop(void) {
  // With one worker, the start of a job proves that every earlier job is on the done list.
  cr_assert_eq(uv_os_setenv("UV_THREADPOOL_SIZE", "1"), 0);
  cr_assert_eq(uv_sem_init(&worker_is_free, 0), 0);
  cr_assert_eq(uv_loop_init(&loop), 0);
  cr_assert_eq(uv_prepare_init(&loop, &prepare), 0);
  cr_assert_eq(uv_prepare_start(&prepare, on_prepare), 0);
  cr_assert_eq(uv_check_init(&loop, &check), 0);
  cr_assert_eq(uv_check_start(&check, on_check), 0);
}

static void close_handle(uv_handle_t *handle, void *unused) {
  (void)unused;
  if (!uv_is_closing(handle))
    uv_close(handle, NULL);
}

static void close_loop(void) {
  uv_walk(&loop, close_handle, NULL);
  uv_run(&loop, UV_RUN_DEFAULT);
  cr_assert_eq(uv_loop_close(&loop), 0);
  uv_sem_destroy(&worker_is_free);
}

TestSuite(claims, .init = open_loop, .fini = close_loop);

static void announce_free_worker(uv_work_t *job) {
  (void)job;
  uv_sem_post(&worker_is_free);
}

static void wait_for_earlier_jobs(void) {
  static uv_work_t last_job;
  cr_assert_eq(uv_queue_work(&loop, &last_job, announce_free_worker, NULL), 0);
  uv_sem_wait(&worker_is_free);
}

static void on_stat(uv_fs_t *request) {
  cr_assert_eq(request->result, 0);
  uv_fs_req_cleanup(request);
  record("stat");
}

static void finish_a_stat(void) {
  static uv_fs_t request;
  cr_assert_eq(uv_fs_stat(&loop, &request, ".", on_stat), 0);
  wait_for_earlier_jobs();
}

Test(claims, fs_callback_runs_in_poll) {
  finish_a_stat();
  uv_run(&loop, UV_RUN_ONCE);
  cr_assert_str_eq(trace, "prepare stat check ");
}

static void on_idle(uv_idle_t *handle) {
  (void)handle;
  record("idle");
}

// An active idle handle is how Node tells libuv that an immediate is waiting.
Test(claims, poll_runs_despite_an_idle_handle) {
  static uv_idle_t idle;
  cr_assert_eq(uv_idle_init(&loop, &idle), 0);
  cr_assert_eq(uv_idle_start(&idle, on_idle), 0);
  finish_a_stat();
  uv_run(&loop, UV_RUN_ONCE);
  cr_assert_str_eq(trace, "idle prepare stat check ");
}

static void on_connect(uv_connect_t *request, int status) {
  (void)request;
  record(uv_err_name(status));
}

Test(claims, refused_connect_is_reported_in_poll) {
  static uv_tcp_t bound;
  static uv_tcp_t client;
  static uv_connect_t request;
  struct sockaddr_in address;
  int size = sizeof address;

  // A port that is bound but not listening refuses, and no other process can take it meanwhile.
  cr_assert_eq(uv_ip4_addr("127.0.0.1", 0, &address), 0);
  cr_assert_eq(uv_tcp_init(&loop, &bound), 0);
  cr_assert_eq(uv_tcp_bind(&bound, (struct sockaddr *)&address, 0), 0);
  cr_assert_eq(uv_tcp_getsockname(&bound, (struct sockaddr *)&address, &size), 0);

  cr_assert_eq(uv_tcp_init(&loop, &client), 0);
  cr_assert_eq(uv_tcp_connect(&request, &client, (struct sockaddr *)&address, on_connect), 0);
  uv_run(&loop, UV_RUN_ONCE);
  cr_assert_str_eq(trace, "prepare ECONNREFUSED check ");
}

static void do_nothing(uv_work_t *job) {
  (void)job;
}

static void count_delivery(uv_work_t *job, int status) {
  (void)job;
  if (status == 0)
    delivered++;
}

Test(claims, one_poll_delivers_every_finished_job) {
  static uv_work_t jobs[LARGE_BATCH];
  for (int i = 0; i < LARGE_BATCH; i++)
    uv_queue_work(&loop, &jobs[i], do_nothing, count_delivery);
  wait_for_earlier_jobs();
  uv_run(&loop, UV_RUN_ONCE);
  cr_assert_str_eq(trace, "prepare check ");
  cr_assert_eq(delivered, LARGE_BATCH);
}
