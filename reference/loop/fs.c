/* Runs a request's chain of calls as trips of one pool job. Only the last trip calls back, so the
 * search can merge schedules that differ in when the others end. */
#include "loop/fs.h"
#include "loop/loop.h"

#include <errno.h>

static rl_fs_request *request_of(const rl_job *job) {
  return RL_CONTAINER(job, rl_fs_request, job);
}

static void update_digest(rl_fs_request *request) {
  if (!rl__is_simulated(request->loop))
    return;
  const rl_fs_output *output = &request->output;
  const uint64_t progress[] = {
      request->call.op,
      request->finished,
      request->one_trip,
      (uint64_t)request->error,
      (uintptr_t)request->failed_call,
      request->expected,
      request->transferred,
      (uint64_t)output->result,
      output->stat.mode,
      output->stat.size,
  };
  request->job.digest = (rl_digest){0};
  rl_digest_add_bytes(&request->job.digest, progress, sizeof progress);
  rl_digest_add_bytes(&request->job.digest, output->bytes, output->byte_count);
}

/* Makes one call at a time even within a combined trip, since other threads see what lies between.
 */
static void work(rl_job *job) {
  rl_fs_request *request = request_of(job);
  request->output.result = request->driver->perform(request);
  if (request->one_trip && rl__fs_outgrew_one_trip(request))
    request->one_trip = false;
  if (request->one_trip)
    rl__fs_chain_advance(request, false);
  update_digest(request);
  job->more_work = request->one_trip && !request->finished;
}

static void discard(rl_loop *loop, rl_job *job) {
  rl_fs_request *request = request_of(job);
  if (request->discard)
    request->discard(loop, request);
}

static bool conflicts(const rl_job *job, const rl_job *other) {
  const rl_fs_request *request = request_of(job);
  return request->driver->conflicts(request, request_of(other));
}

static int submit_trip(rl_fs_request *request) {
  request->job.name = rl__fs_call_name(request->call.op);
  if (request->one_trip)
    request->job.name = request->arguments.op == RL_FS_READ_FILE ? "readFile" : "writeFile";
  request->output.result = 0;
  update_digest(request);
  return rl_job_submit(request->loop, &request->job);
}

static rl_status on_trip_done(rl_loop *loop, rl_job *job) {
  rl_fs_request *request = request_of(job);
  bool aborted = request->is_aborted && request->is_aborted(request);
  if (!request->one_trip)
    rl__fs_chain_advance(request, aborted);
  else if (aborted && !request->error)
    request->output.result = -ECANCELED;
  if (!request->finished) {
    submit_trip(request);
    return RL_OK;
  }
  return request->callback(loop, request);
}

static bool is_valid(const rl_fs_arguments *arguments) {
  switch (arguments->op) {
  case RL_FS_OPEN:
  case RL_FS_STAT:
  case RL_FS_LSTAT:
  case RL_FS_ACCESS:
  case RL_FS_READDIR:
  case RL_FS_UNLINK:
    return arguments->path != NULL;
  case RL_FS_CLOSE:
  case RL_FS_READ:
  case RL_FS_FSTAT:
    return arguments->path == NULL;
  case RL_FS_WRITE:
    return arguments->path == NULL && arguments->data != NULL;
  case RL_FS_WRITE_FILE:
    return arguments->data != NULL;
  case RL_FS_READ_FILE:
    return true;
  }
  return false;
}

static void prepare(rl_loop *loop, rl_fs_request *request) {
  request->loop = loop;
  request->driver = loop->driver->fs;
  request->job = (rl_job){
      .work = work,
      .done = on_trip_done,
      .discard = discard,
      .conflicts = request->driver->conflicts ? conflicts : NULL,
  };
  rl__fs_chain_begin(request);
}

int rl_fs_submit(rl_loop *loop, rl_fs_request *request, rl_fs_callback callback) {
  if (!request || !callback || !is_valid(&request->arguments))
    return -EINVAL;
  prepare(loop, request);
  /* Promised to write nothing to an open file: there is no trip to call back from. */
  if (request->finished)
    return -EINVAL;
  request->callback = callback;
  request->one_trip = rl__fs_fits_one_trip(request);
  return submit_trip(request);
}

int64_t rl_fs_run_now(rl_loop *loop, rl_fs_request *request) {
  if (!request || !is_valid(&request->arguments))
    return -EINVAL;
  prepare(loop, request);
  while (!request->finished) {
    request->job.name = rl__fs_call_name(request->call.op);
    rl_job_run_now(loop, &request->job);
    rl__fs_chain_advance(request, false);
  }
  return request->output.result;
}

void rl_fs_request_cleanup(rl_fs_request *request) {
  if (request->output.bytes)
    request->driver->free_bytes(request);
  request->output.bytes = NULL;
  request->output.byte_count = 0;
}
