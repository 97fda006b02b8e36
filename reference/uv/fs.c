/* Real files. Each call is libuv's synchronous one, made on whichever thread runs the job. */
#include "loop/fs.h"
#include "uv/uv_driver.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Not the loop's allocator, which need not be thread-safe. */
static uint8_t *make_room(rl_fs_output *output, size_t size) {
  uint8_t *bytes = realloc(output->bytes, output->byte_count + size + 1);
  if (!bytes)
    return NULL;
  output->bytes = bytes;
  return bytes + output->byte_count;
}

static void free_bytes(rl_fs_request *request) {
  free(request->output.bytes);
}

static double milliseconds(uv_timespec_t time) {
  return ((double)time.tv_sec * 1e3) + ((double)time.tv_nsec / 1e6);
}

static int keep_stat(int result, const uv_fs_t *uv, rl_fs_output *output) {
  const uv_stat_t *stat = &uv->statbuf;
  if (result == 0)
    output->stat = (rl_fs_stat){
        .mode = stat->st_mode,
        .size = stat->st_size,
        .dev = stat->st_dev,
        .nlink = stat->st_nlink,
        .uid = stat->st_uid,
        .gid = stat->st_gid,
        .rdev = stat->st_rdev,
        .blksize = stat->st_blksize,
        .ino = stat->st_ino,
        .blocks = stat->st_blocks,
        .atime_ms = milliseconds(stat->st_atim),
        .mtime_ms = milliseconds(stat->st_mtim),
        .ctime_ms = milliseconds(stat->st_ctim),
        .birthtime_ms = milliseconds(stat->st_birthtim),
    };
  return result;
}

static int read_bytes(uv_fs_t *uv, const rl_fs_arguments *call, rl_fs_output *output) {
  uv_buf_t room = {.base = (char *)make_room(output, call->size), .len = call->size};
  if (!room.base)
    return UV_ENOMEM;
  int count = uv_fs_read(NULL, uv, call->fd, &room, 1, call->position, NULL);
  if (count > 0)
    output->byte_count += (size_t)count;
  return count;
}

static int read_directory(uv_fs_t *uv, const char *path, rl_fs_output *output) {
  static const unsigned types[] = {
      [UV_DIRENT_FILE] = S_IFREG,  [UV_DIRENT_DIR] = S_IFDIR,     [UV_DIRENT_LINK] = S_IFLNK,
      [UV_DIRENT_FIFO] = S_IFIFO,  [UV_DIRENT_SOCKET] = S_IFSOCK, [UV_DIRENT_CHAR] = S_IFCHR,
      [UV_DIRENT_BLOCK] = S_IFBLK,
  };
  int result = uv_fs_scandir(NULL, uv, path, 0, NULL);
  if (result < 0)
    return result;
  for (uv_dirent_t entry; uv_fs_scandir_next(uv, &entry) == 0;) {
    size_t size = strlen(entry.name) + 1;
    uint8_t *room = make_room(output, size + 1);
    if (!room)
      return UV_ENOMEM;
    room[0] = (uint8_t)(types[entry.type] >> RL_FS_TYPE_SHIFT);
    memcpy(room + 1, entry.name, size);
    output->byte_count += size + 1;
  }
  return 0;
}

static int dispatch(uv_fs_t *uv, const rl_fs_arguments *call, rl_fs_output *output) {
  switch (call->op) {
  case RL_FS_OPEN:
    return uv_fs_open(NULL, uv, call->path, call->flags, call->mode, NULL);
  case RL_FS_CLOSE:
    return uv_fs_close(NULL, uv, call->fd, NULL);
  case RL_FS_READ:
    return read_bytes(uv, call, output);
  case RL_FS_WRITE:
    return uv_fs_write(NULL, uv, call->fd, &(uv_buf_t){(char *)call->data, call->size}, 1,
                       call->position, NULL);
  case RL_FS_STAT:
    return keep_stat(uv_fs_stat(NULL, uv, call->path, NULL), uv, output);
  case RL_FS_LSTAT:
    return keep_stat(uv_fs_lstat(NULL, uv, call->path, NULL), uv, output);
  case RL_FS_FSTAT:
    return keep_stat(uv_fs_fstat(NULL, uv, call->fd, NULL), uv, output);
  case RL_FS_ACCESS:
    return uv_fs_access(NULL, uv, call->path, call->mode, NULL);
  case RL_FS_READDIR:
    return read_directory(uv, call->path, output);
  case RL_FS_UNLINK:
    return uv_fs_unlink(NULL, uv, call->path, NULL);
  default:
    return UV_EINVAL;
  }
}

static int64_t perform(rl_fs_request *request) {
  uv_fs_t uv = {0};
  int result = dispatch(&uv, &request->call, &request->output);
  uv_fs_req_cleanup(&uv);
  return result;
}

const struct rl_fs_driver rl__uv_fs = {.perform = perform, .free_bytes = free_bytes};
