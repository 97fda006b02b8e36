/* Hooks on a shared libuv: Node's own clock reads, pool submissions, and the calls that a pool
 * thread can race with. A Node with libuv linked in never reaches them. */
#include "steer.h"

#include <uv.h>

static uv_loop_t *main_loop;
static bool node_is_reading_clock;
static struct uv__work *submitting;
static bool submitting_lookup;

uv_loop_t *steer_main_loop(void) {
  return main_loop;
}

bool steer_node_is_reading_clock(void) {
  return node_is_reading_clock;
}

/* Node makes one check handle, for immediates, on the loop that runs the program. */
STEER_HOOK int uv_check_init(uv_loop_t *loop, uv_check_t *check) {
  STEER_REAL(uv_check_init);
  if (steer != NULL && main_loop == NULL)
    main_loop = loop;
  return real(loop, check);
}

STEER_HOOK void uv_update_time(uv_loop_t *loop) {
  STEER_REAL(uv_update_time);
  if (steer != NULL)
    node_is_reading_clock = true;
  real(loop);
  if (steer != NULL)
    node_is_reading_clock = false;
}

static void race(void) {
  if (steer != NULL)
    steer->race();
}

/* `work` is NULL for a synchronous call. */
static void begin_request(struct uv__work *work, bool is_lookup) {
  race();
  if (steer == NULL || work == NULL)
    return;
  work->work = NULL;
  submitting = work;
  submitting_lookup = is_lookup;
}

static int end_request(int result) {
  if (steer != NULL)
    submitting = NULL;
  race();
  return result;
}

/* libuv fills in a job and queues it under the pool's mutex. Just before it lets go of that mutex
 * is the one moment at which the job is complete and no thread can have taken it. */
STEER_HOOK void uv_mutex_unlock(uv_mutex_t *handle) {
  STEER_REAL(uv_mutex_unlock);
  if (steer != NULL && submitting != NULL && submitting->work != NULL) {
    steer_pool_adopt(submitting, submitting_lookup);
    submitting = NULL;
  }
  real(handle);
  steer_pool_mutex_released();
}

STEER_HOOK int uv_queue_work(uv_loop_t *loop, uv_work_t *req, uv_work_cb work_cb,
                             uv_after_work_cb after_work_cb) {
  STEER_REAL(uv_queue_work);
  begin_request(&req->work_req, false);
  return end_request(real(loop, req, work_cb, after_work_cb));
}

STEER_HOOK int uv_getaddrinfo(uv_loop_t *loop, uv_getaddrinfo_t *req,
                              uv_getaddrinfo_cb getaddrinfo_cb, const char *node,
                              const char *service, const struct addrinfo *hints) {
  STEER_REAL(uv_getaddrinfo);
  begin_request(getaddrinfo_cb == NULL ? NULL : &req->work_req, true);
  return end_request(real(loop, req, getaddrinfo_cb, node, service, hints));
}

STEER_HOOK int uv_getnameinfo(uv_loop_t *loop, uv_getnameinfo_t *req,
                              uv_getnameinfo_cb getnameinfo_cb, const struct sockaddr *addr,
                              int flags) {
  STEER_REAL(uv_getnameinfo);
  begin_request(getnameinfo_cb == NULL ? NULL : &req->work_req, true);
  return end_request(real(loop, req, getnameinfo_cb, addr, flags));
}

#define UNPACK(...) __VA_ARGS__
#define FILE_HOOK(name, parameters, arguments)                                                     \
  STEER_HOOK int name(uv_loop_t *loop, uv_fs_t *req, UNPACK parameters, uv_fs_cb cb) {             \
    STEER_REAL(name);                                                                              \
    begin_request(cb == NULL ? NULL : &req->work_req, false);                                      \
    return end_request(real(loop, req, UNPACK arguments, cb));                                     \
  }

FILE_HOOK(uv_fs_access, (const char *path, int mode), (path, mode))
FILE_HOOK(uv_fs_close, (uv_file file), (file))
FILE_HOOK(uv_fs_copyfile, (const char *path, const char *new_path, int flags),
          (path, new_path, flags))
FILE_HOOK(uv_fs_fdatasync, (uv_file file), (file))
FILE_HOOK(uv_fs_fstat, (uv_file file), (file))
FILE_HOOK(uv_fs_fsync, (uv_file file), (file))
FILE_HOOK(uv_fs_ftruncate, (uv_file file, int64_t offset), (file, offset))
FILE_HOOK(uv_fs_lstat, (const char *path), (path))
FILE_HOOK(uv_fs_mkdir, (const char *path, int mode), (path, mode))
FILE_HOOK(uv_fs_mkdtemp, (const char *tpl), (tpl))
FILE_HOOK(uv_fs_open, (const char *path, int flags, int mode), (path, flags, mode))
FILE_HOOK(uv_fs_read, (uv_file file, const uv_buf_t bufs[], unsigned nbufs, int64_t offset),
          (file, bufs, nbufs, offset))
FILE_HOOK(uv_fs_realpath, (const char *path), (path))
FILE_HOOK(uv_fs_rename, (const char *path, const char *new_path), (path, new_path))
FILE_HOOK(uv_fs_rmdir, (const char *path), (path))
FILE_HOOK(uv_fs_scandir, (const char *path, int flags), (path, flags))
FILE_HOOK(uv_fs_stat, (const char *path), (path))
FILE_HOOK(uv_fs_unlink, (const char *path), (path))
FILE_HOOK(uv_fs_write, (uv_file file, const uv_buf_t bufs[], unsigned nbufs, int64_t offset),
          (file, bufs, nbufs, offset))

/* A poll batch lists descriptors in the order in which they became ready, so it matters whether a
 * job finishes before or after a call that makes a socket ready. */

STEER_HOOK int uv_try_write(uv_stream_t *handle, const uv_buf_t bufs[], unsigned nbufs) {
  STEER_REAL(uv_try_write);
  race();
  return real(handle, bufs, nbufs);
}

STEER_HOOK int uv_shutdown(uv_shutdown_t *req, uv_stream_t *handle, uv_shutdown_cb cb) {
  STEER_REAL(uv_shutdown);
  race();
  return real(req, handle, cb);
}

STEER_HOOK void uv_close(uv_handle_t *handle, uv_close_cb close_cb) {
  STEER_REAL(uv_close);
  race();
  real(handle, close_cb);
}

/* On its way out Node cancels jobs and joins the pool's threads, which must be free by then. */

STEER_HOOK int uv_cancel(uv_req_t *req) {
  STEER_REAL(uv_cancel);
  if (steer != NULL)
    steer_pool_release();
  return real(req);
}

STEER_HOOK int uv_thread_join(uv_thread_t *tid) {
  STEER_REAL(uv_thread_join);
  if (steer != NULL)
    steer_pool_release();
  return real(tid);
}
