/* Which system calls Node makes for a file request, and in what sizes. */
#include "loop/fs.h"
#include "loop/loop.h"

#include <errno.h>
#include <sys/stat.h>

enum {
  CHUNK_BYTES = 512 * 1024,
  UNSIZED_CHUNK_BYTES = 64 * 1024,
  MAX_FILE_BYTES = INT32_MAX,
};

const char *rl__fs_call_name(rl_fs_op op) {
  static const char *const names[] = {
      [RL_FS_OPEN] = "open",     [RL_FS_CLOSE] = "close",   [RL_FS_READ] = "read",
      [RL_FS_WRITE] = "write",   [RL_FS_STAT] = "stat",     [RL_FS_LSTAT] = "lstat",
      [RL_FS_FSTAT] = "fstat",   [RL_FS_ACCESS] = "access", [RL_FS_READDIR] = "scandir",
      [RL_FS_UNLINK] = "unlink",
  };
  return names[op];
}

static bool is_whole_file(const rl_fs_request *request) {
  return request->arguments.op >= RL_FS_READ_FILE;
}

static size_t at_most(uint64_t size, size_t limit) {
  return size < limit ? (size_t)size : limit;
}

static void finish(rl_fs_request *request) {
  request->finished = true;
  request->output.result = request->error ? request->error : (int64_t)request->transferred;
}

static void plan_close(rl_fs_request *request) {
  /* Forgetting the size lets the search merge runs that read the same bytes. */
  request->expected = 0;
  request->output.stat = (rl_fs_stat){0};
  if (request->arguments.path)
    request->call.op = RL_FS_CLOSE;
  else
    finish(request);
}

static void give_up(rl_fs_request *request, int error) {
  request->error = error;
  plan_close(request);
}

static void plan_read(rl_fs_request *request) {
  request->call.op = RL_FS_READ;
  request->call.size = request->expected == 0
                           ? UNSIZED_CHUNK_BYTES
                           : at_most(request->expected - request->transferred, CHUNK_BYTES);
}

static void plan_write(rl_fs_request *request) {
  size_t left = request->arguments.size - request->transferred;
  request->call.op = RL_FS_WRITE;
  request->call.data = request->arguments.data + request->transferred;
  request->call.size = request->promised ? at_most(left, CHUNK_BYTES) : left;
  /* The callback API does write an empty buffer. */
  if (left == 0 && request->promised && !request->one_trip)
    plan_close(request);
}

static void plan_first_on_open_file(rl_fs_request *request) {
  if (request->arguments.op == RL_FS_WRITE_FILE)
    plan_write(request);
  else if (request->skips_size)
    plan_read(request);
  else
    request->call.op = RL_FS_FSTAT;
}

void rl__fs_chain_begin(rl_fs_request *request) {
  request->call = request->arguments;
  if (!is_whole_file(request))
    return;
  request->call.position = RL_FS_CURRENT_POSITION;
  if (request->arguments.path)
    request->call.op = RL_FS_OPEN;
  else
    plan_first_on_open_file(request);
}

static bool has_read_all(const rl_fs_request *request, size_t count) {
  if (count == 0 || request->transferred == request->expected)
    return true;
  if (!request->promised || request->one_trip || count == request->call.size)
    return false;
  return request->expected == 0 ? request->loop->profile.fs_short_read_ends_empty_file
                                : request->expected <= CHUNK_BYTES;
}

static void after_open(rl_fs_request *request, bool aborted) {
  request->call.fd = (int)request->output.result;
  request->call.path = NULL;
  /* The callback readFile first looks at its signal after fstat. */
  if (aborted && (request->promised || request->arguments.op == RL_FS_WRITE_FILE))
    give_up(request, -ECANCELED);
  else
    plan_first_on_open_file(request);
}

static void after_fstat(rl_fs_request *request, bool aborted) {
  const rl_fs_stat *stat = &request->output.stat;
  request->expected = S_ISREG(stat->mode) ? stat->size : 0;
  if (request->expected > MAX_FILE_BYTES)
    give_up(request, -EFBIG);
  else if (aborted)
    give_up(request, -ECANCELED);
  else
    plan_read(request);
}

static void after_transfer(rl_fs_request *request, bool aborted) {
  size_t count = (size_t)request->output.result;
  bool reading = request->call.op == RL_FS_READ;
  request->transferred += count;
  if (reading ? has_read_all(request, count) : request->transferred == request->arguments.size)
    plan_close(request);
  else if (aborted)
    give_up(request, -ECANCELED);
  else if (reading)
    plan_read(request);
  else
    plan_write(request);
}

void rl__fs_chain_advance(rl_fs_request *request, bool aborted) {
  rl_fs_op op = request->call.op;
  bool failed = request->output.result < 0;
  if (failed && !request->error) {
    request->error = (int)request->output.result;
    request->failed_call = rl__fs_call_name(op);
  }

  if (!is_whole_file(request))
    request->finished = true;
  else if (op == RL_FS_CLOSE || (op == RL_FS_OPEN && failed))
    finish(request);
  else if (failed)
    plan_close(request);
  else if (op == RL_FS_OPEN)
    after_open(request, aborted);
  else if (op == RL_FS_FSTAT)
    after_fstat(request, aborted);
  else
    after_transfer(request, aborted);
}

bool rl__fs_fits_one_trip(const rl_fs_request *request) {
  const rl_fs_arguments *arguments = &request->arguments;
  if (!request->loop->profile.fs_whole_file_in_one_trip || !is_whole_file(request))
    return false;
  return arguments->path && !(request->promised && arguments->size > CHUNK_BYTES);
}

bool rl__fs_outgrew_one_trip(const rl_fs_request *request) {
  const rl_fs_stat *stat = &request->output.stat;
  if (request->call.op != RL_FS_FSTAT || request->output.result < 0)
    return false;
  if (S_ISREG(stat->mode))
    return stat->size > CHUNK_BYTES;
  return !request->loop->profile.fs_one_trip_reads_directories;
}
