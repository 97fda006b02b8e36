/* File requests on both drivers: the overlay against the real disk, trips, and races. */
#include "explore/explore.h"
#include "loop/loop.h"
#include "refloop_fs.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STEPS = 4000, SLOTS = 3, MIB = 1 << 20 };

static char directory[] = "/tmp/refloop-fs-XXXXXX";
static rl_search *search;

static void put_on_disk(const char *path, const char *text) {
  FILE *file = fopen(path, "w");
  cr_assert_not_null(file);
  cr_assert_geq(fputs(text, file), 0);
  cr_assert_eq(fclose(file), 0);
}

static void set_up(void) {
  cr_assert_not_null(mkdtemp(directory));
  cr_assert_eq(chdir(directory), 0);
  cr_assert_eq(mkdir("dir", 0777), 0);
  cr_assert_eq(symlink("dir", "link"), 0);
  put_on_disk("old", "old text");
  put_on_disk("dir/inner", "inner text");
  search = rl_search_new();
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  return remove(path);
}

static void tear_down(void) {
  rl_search_free(search);
  nftw(directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

TestSuite(fs, .init = set_up, .fini = tear_down);

static int exit_normally(void *started) {
  (void)started;
  return 0;
}

static const rl_search_result *explore(void *(*start)(void *, rl_search *, rl_loop *), void *data,
                                       const char *profile, rl_search_options options) {
  options.workers = 4;
  options.max_states = RL_DEFAULT_MAX_STATES;
  options.max_seconds = RL_DEFAULT_MAX_SECONDS;
  cr_assert_eq(rl_profile_choose(profile, &options.profiles), 0);
  rl_program program = {.data = data, .start = start, .finish = exit_normally};
  const rl_search_result *result = rl_search_run(search, &program, &options);
  cr_assert_eq(result->reason_count, 0, "%s", result->reasons[0]);
  return result;
}

static unsigned draw(uint64_t *state, size_t count) {
  *state = (*state * 6364136223846793005U) + 1442695040888963407U;
  return (unsigned)((*state >> 33) % count);
}

static rl_fs_arguments draw_call(uint64_t *state, int fd) {
  static const char *const paths[] = {
      "old",  "new",      "dir/inner", "link/inner", "link/new",    "dir/../new", ".",
      "dir/", "none/new", "old/x",     "new/",       "link/../old", "",
  };
  static const int flags[] = {
      O_RDONLY,
      O_RDWR,
      O_RDWR | O_CREAT,
      O_WRONLY | O_CREAT | O_TRUNC,
      O_RDWR | O_CREAT | O_APPEND,
      O_WRONLY | O_CREAT | O_EXCL,
  };
  rl_fs_arguments call = {.op = draw(state, RL_FS_WRITE_FILE + 1), .fd = fd};
  bool takes_fd = call.op == RL_FS_CLOSE || call.op == RL_FS_READ || call.op == RL_FS_WRITE ||
                  call.op == RL_FS_FSTAT;
  call.path = takes_fd ? NULL : paths[draw(state, sizeof paths / sizeof *paths)];
  call.flags = flags[draw(state, sizeof flags / sizeof *flags)];
  call.mode = call.op == RL_FS_ACCESS ? (int)draw(state, 8) : 0666;
  call.position = draw(state, 2) ? RL_FS_CURRENT_POSITION : (int64_t)draw(state, 12);
  call.data = (const uint8_t *)"0123456789" + draw(state, 5);
  call.size = draw(state, 6);
  return call;
}

/* Makes the same seeded calls on any loop, and keeps a digest of each result. */
static void *make_random_calls(void *results, rl_search *unused, rl_loop *loop) {
  (void)unused;
  uint64_t state = 1;
  int fds[SLOTS] = {-1, -1, -1};
  for (size_t step = 0; step < STEPS; step++) {
    int *fd = &fds[draw(&state, SLOTS)];
    rl_fs_request request = {.arguments = draw_call(&state, *fd)};
    if (request.arguments.op == RL_FS_OPEN)
      rl_fs_run_now(loop, &(rl_fs_request){.arguments = {.op = RL_FS_CLOSE, .fd = *fd}});
    int64_t result = rl_fs_run_now(loop, &request);
    if (request.arguments.op == RL_FS_OPEN || request.arguments.op == RL_FS_CLOSE) {
      *fd = request.arguments.op == RL_FS_OPEN && result >= 0 ? (int)result : -1;
      result = result < 0 ? result : 0;
    }
    const rl_fs_stat *stat = &request.output.stat;
    rl_digest *digest = (rl_digest *)results + step;
    rl_digest_add(digest, (uint64_t)result);
    rl_digest_add(digest, stat->mode);
    rl_digest_add(digest, S_ISREG(stat->mode) ? stat->size : 0);
    rl_digest_add_bytes(digest, request.output.bytes, request.output.byte_count);
    rl_fs_request_cleanup(&request);
  }
  return NULL;
}

/* The real run comes second, so it also proves that the first left the disk as it was. */
Test(fs, overlay_answers_as_the_disk_does) {
  static rl_digest simulated[STEPS], real[STEPS];
  explore(make_random_calls, simulated, "node24", (rl_search_options){.schedule = ""});
  rl_loop *loop = NULL;
  cr_assert_eq(rl_loop_new(&loop, NULL), 0);
  make_random_calls(real, NULL, loop);
  rl_loop_free(loop);
  for (size_t step = 0; step < STEPS; step++)
    cr_assert_eq(simulated[step].low, real[step].low, "call %zu differs", step);
}

static rl_status print_bytes(rl_loop *loop, rl_fs_request *request) {
  rl__note_entry(loop, request->job.id);
  if (request->arguments.op == RL_FS_READ_FILE) {
    char line[32];
    const rl_fs_output *output = &request->output;
    int size = snprintf(line, sizeof line, "%s%.*s\n", output->result < 0 ? "failed" : "",
                        output->byte_count < 9 ? (int)output->byte_count : 9,
                        output->bytes ? (const char *)output->bytes : "");
    rl_search_print(search, line, (size_t)size);
  }
  return RL_OK;
}

/* `requests` ends with one that has no path. */
static void *submit_all(void *requests, rl_search *unused, rl_loop *loop) {
  (void)unused;
  for (const rl_fs_request *model = requests; model->arguments.path; model++) {
    rl_fs_request *request = rl__alloc(loop, sizeof *request);
    *request = *model;
    rl_fs_submit(loop, request, print_bytes);
  }
  return NULL;
}

static rl_fs_request reading(const char *path, bool promised) {
  return (rl_fs_request){.arguments = {.op = RL_FS_READ_FILE, .path = path}, .promised = promised};
}

static rl_fs_request writing(const char *path, const void *data, size_t size, bool promised) {
  rl_fs_arguments arguments = {.op = RL_FS_WRITE_FILE, .path = path, .data = data, .size = size};
  arguments.flags = O_WRONLY | O_CREAT | O_TRUNC;
  arguments.mode = 0666;
  return (rl_fs_request){.arguments = arguments, .promised = promised};
}

static void count_trip(void *trips, const rl_event *event) {
  *(int *)trips += event->type == RL_EVENT_SUBMIT;
}

static int trips_of(rl_fs_request request, const char *profile) {
  int trips = 0;
  rl_search_options options = {.schedule = "", .tracer = {count_trip, &trips}};
  explore(submit_all, (rl_fs_request[2]){request}, profile, options);
  return trips;
}

Test(fs, trips_are_those_of_node) {
  static char large[MIB + 1];
  memset(large, 'x', MIB);
  put_on_disk("large", large);
  put_on_disk("empty", "");
  const struct {
    rl_fs_request request;
    int on_node24, on_node26;
  } rows[] = {
      {reading("old", false), 4, 1},
      {reading("empty", true), 4, 1},
      {reading("none", false), 1, 1},
      {reading("dir", false), 4, 1},
      {reading("large", true), 5, 4},
      {writing("new", large, 0, false), 3, 1},
      {writing("new", large, 0, true), 2, 1},
      {writing("new", large, MIB, false), 3, 1},
      {writing("new", large, MIB, true), 4, 4},
  };
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
    cr_expect_eq(trips_of(rows[i].request, "node24"), rows[i].on_node24, "row %zu", i);
    cr_expect_eq(trips_of(rows[i].request, "node26"), rows[i].on_node26, "row %zu", i);
  }
  cr_expect_eq(trips_of(reading("dir", false), "node26.15.1"), 3);
}

static bool has_outcome(const rl_search_result *result, const char *text) {
  for (size_t i = 0; i < result->outcome_count; i++) {
    const rl_line *line = &result->outcomes[i]->lines[0];
    if (line->size == strlen(text) && memcmp(line->text, text, line->size) == 0)
      return true;
  }
  return false;
}

Test(fs, a_read_sees_each_stage_of_a_racing_write) {
  static const char *const profiles[] = {"node24", "node26"};
  for (size_t i = 0; i < 2; i++) {
    rl_fs_request requests[3] = {writing("new", "text", 4, false), reading("new", false)};
    const rl_search_result *result =
        explore(submit_all, requests, profiles[i], (rl_search_options){0});
    cr_expect_eq(result->outcome_count, 3, "%s", profiles[i]);
    cr_expect(has_outcome(result, "failed") && has_outcome(result, "") &&
              has_outcome(result, "text"));
  }
  cr_expect_eq(access("new", F_OK), -1);
}

static int callbacks;

static rl_status count_callback(rl_loop *loop, rl_fs_request *request) {
  (void)loop, (void)request;
  callbacks++;
  return RL_OK;
}

Test(fs, reads_a_real_file_on_the_pool) {
  rl_loop *loop = NULL;
  cr_assert_eq(rl_loop_new(&loop, NULL), 0);
  rl_fs_request request = reading("old", false);
  cr_expect_eq(rl_fs_submit(loop, &request, NULL), -EINVAL);
  cr_expect_eq(rl_fs_run_now(loop, &(rl_fs_request){.arguments.op = RL_FS_STAT}), -EINVAL);
  cr_assert_eq(rl_fs_submit(loop, &request, count_callback), 0);
  cr_assert_eq(rl_loop_run(loop), RL_OK);
  cr_expect_eq(callbacks, 1);
  cr_assert_eq(request.output.result, 8);
  cr_expect_arr_eq(request.output.bytes, "old text", 8);
  rl_fs_request_cleanup(&request);
  rl_loop_free(loop);
}
