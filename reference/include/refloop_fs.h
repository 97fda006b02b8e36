/* librefloop: file operations, with the same trips through the thread pool as Node makes. */
#ifndef REFLOOP_FS_H
#define REFLOOP_FS_H

#include "refloop.h"

typedef enum {
  RL_FS_OPEN,    /* path, flags, mode; the result is a descriptor */
  RL_FS_CLOSE,   /* fd */
  RL_FS_READ,    /* fd, size, position; fills `bytes` */
  RL_FS_WRITE,   /* fd, data, size, position; the result is the count written */
  RL_FS_STAT,    /* path; fills `stat` */
  RL_FS_LSTAT,   /* path; fills `stat` */
  RL_FS_FSTAT,   /* fd; fills `stat` */
  RL_FS_ACCESS,  /* path, mode */
  RL_FS_READDIR, /* path; fills `bytes` with, for each entry in order, a byte that holds
                    (st_mode & S_IFMT) >> RL_FS_TYPE_SHIFT and a name that ends in NUL */
  RL_FS_UNLINK,  /* path */
  /* These two take several system calls. Given a path, with flags and mode, they open and close the
   * file; given NULL they use `fd`. */
  RL_FS_READ_FILE,  /* fills `bytes` */
  RL_FS_WRITE_FILE, /* data, size */
} rl_fs_op;

#define RL_FS_TYPE_SHIFT 12
/* As `position`: use and advance the descriptor's own. */
#define RL_FS_CURRENT_POSITION (-1)

/* A simulated file has only `mode` and `size`. */
typedef struct {
  uint64_t mode, size, dev, nlink, uid, gid, rdev, blksize, ino, blocks;
  double atime_ms, mtime_ms, ctime_ms, birthtime_ms;
} rl_fs_stat;

typedef struct {
  rl_fs_op op;
  const char *path;
  int fd, flags, mode;
  int64_t position;
  const uint8_t *data;
  size_t size;
} rl_fs_arguments;

typedef struct {
  int64_t result; /* or a negative errno value */
  rl_fs_stat stat;
  uint8_t *bytes;
  size_t byte_count;
} rl_fs_output;

typedef struct rl_fs_request rl_fs_request;
typedef rl_status (*rl_fs_callback)(rl_loop *loop, rl_fs_request *request);

/* Zero a request, then fill in the members above `output`. It and what it points to must live until
 * its callback. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): grouped by who writes them
struct rl_fs_request {
  rl_fs_arguments arguments;
  /* Take the trips of fs/promises rather than those of the callback API. */
  bool promised;
  /* Read until the end of the file without asking for its size, as readFileSync does for UTF-8. */
  bool skips_size;
  /* Asked between the trips of a whole-file request, which then fails with -ECANCELED. May be
   * NULL. */
  bool (*is_aborted)(rl_fs_request *request);
  /* Runs instead of the callback if the loop has stopped or is being freed. May be NULL. */
  void (*discard)(rl_loop *loop, rl_fs_request *request);

  rl_fs_output output;
  const char *failed_call; /* Node's name for the system call that failed */
  bool one_trip;           /* open, transfer and close shared a trip */

  rl_job job;
  rl_loop *loop;
  const struct rl_fs_driver *driver;
  rl_fs_callback callback;
  rl_fs_arguments call;
  uint64_t expected, transferred;
  int error;
  bool finished;
};

/* Runs the request on the pool. `callback` runs in the poll phase. */
int rl_fs_submit(rl_loop *loop, rl_fs_request *request, rl_fs_callback callback);
/* Runs the request on the calling thread, and returns `output.result`. */
int64_t rl_fs_run_now(rl_loop *loop, rl_fs_request *request);
/* Frees `output.bytes`, once the request is no longer in flight. */
void rl_fs_request_cleanup(rl_fs_request *request);

#endif
