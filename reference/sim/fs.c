/* Linux's file calls, on the overlay. */
#include "sim/fs.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int check_disk_access(const char *path, int wanted) {
  return access(path, wanted) == 0 ? 0 : -errno;
}

static int check_access(const rl_sim_place *place, int wanted) {
  if (!place->file || !place->file->created)
    return check_disk_access(place->path, wanted);
  unsigned granted = (place->mode & S_IRWXU) >> 6;
  if (geteuid() == 0)
    granted = R_OK | W_OK | (place->mode & (S_IXUSR | S_IXGRP | S_IXOTH) ? X_OK : 0);
  return (unsigned)wanted & ~granted ? -EACCES : 0;
}

static int check_parent_is_writable(const rl_sim_place *place) {
  char parent[PATH_MAX];
  size_t length = rl__sim_fs_parent_length(place->path) + 1;
  memcpy(parent, place->path, length);
  parent[length] = '\0';
  return check_disk_access(parent, W_OK);
}

static bool can_read(int flags) {
  return (flags & O_ACCMODE) != O_WRONLY;
}

static bool can_write(int flags) {
  return (flags & O_ACCMODE) != O_RDONLY;
}

static int check_open_existing(rl_sim_fs *fs, const rl_sim_place *place, int flags) {
  bool changes = can_write(flags) || flags & O_TRUNC;
  if (flags & O_CREAT && flags & O_EXCL)
    return -EEXIST;
  if (S_ISDIR(place->mode) && (changes || flags & O_CREAT))
    return -EISDIR;
  if (!S_ISREG(place->mode) && !S_ISDIR(place->mode) && strcmp(place->path, "/dev/null") != 0)
    fs->loop->refuse(fs->loop, "opening a device, pipe or socket");
  if (changes && place->has_other_names)
    fs->loop->refuse(fs->loop, "writing to a file that has several hard links");
  return check_access(place, (can_read(flags) ? R_OK : 0) | (changes ? W_OK : 0));
}

static uint32_t mode_of_new_file(int requested) {
  mode_t mask = umask(0);
  umask(mask);
  return S_IFREG | ((uint32_t)requested & ALLPERMS & ~mask);
}

/* Descriptors come from the request and are never reused, so that they do not depend on the order
 * in which racing opens ran. */
static int new_descriptor(rl_sim_fs *fs, const rl_fs_request *request) {
  return request->job.id ? 2 * (int)request->job.id : (2 * fs->synchronous_opens++) + 1;
}

static int open_place(rl_sim_fs *fs, const rl_fs_request *request, rl_sim_place *place) {
  const rl_fs_arguments *call = &request->call;
  int error = place->error;
  if (call->flags & O_CREAT && place->is_last_name && call->path[strlen(call->path) - 1] == '/') {
    error = -EISDIR;
  } else if (call->flags & O_CREAT && place->can_create) {
    error = check_parent_is_writable(place);
    place->mode = mode_of_new_file(call->mode);
  } else if (!error) {
    error = check_open_existing(fs, place, call->flags);
  }
  if (error)
    return error;

  rl_sim_open_file *open_file = rl__alloc(fs->loop, sizeof *open_file);
  open_file->fd = new_descriptor(fs, request);
  open_file->flags = call->flags;
  open_file->file = rl__sim_fs_adopt(fs, place);
  open_file->file->open_count++;
  rl__list_append(&fs->open_files, &open_file->link);
  if (call->flags & O_TRUNC)
    rl__sim_fs_truncate(fs, open_file->file);
  return open_file->fd;
}

static int unlink_place(rl_sim_fs *fs, const rl_sim_place *place) {
  if (S_ISDIR(place->mode))
    return -EISDIR;
  if (!S_ISREG(place->mode))
    fs->loop->refuse(fs->loop, "unlinking anything but a regular file");
  int error = check_parent_is_writable(place);
  if (error)
    return error;
  rl_sim_file *file = rl__sim_fs_adopt(fs, place);
  file->removed = true;
  rl__sim_fs_tidy(fs, file);
  return 0;
}

static int64_t perform_on_path(rl_sim_fs *fs, rl_fs_request *request) {
  const rl_fs_arguments *call = &request->call;
  rl_sim_place place;
  rl__sim_fs_locate(fs, call, &place);
  if (call->op == RL_FS_OPEN)
    return open_place(fs, request, &place);
  if (place.error)
    return place.error;
  switch (call->op) {
  case RL_FS_ACCESS:
    return check_access(&place, call->mode);
  case RL_FS_READDIR:
    return S_ISDIR(place.mode) ? rl__sim_fs_list(fs, place.path, &request->output) : -ENOTDIR;
  case RL_FS_UNLINK:
    return unlink_place(fs, &place);
  default:
    request->output.stat = (rl_fs_stat){.mode = place.mode, .size = place.size};
    return 0;
  }
}

static size_t position_of(const rl_sim_open_file *open_file, const rl_fs_arguments *call) {
  return call->position < 0 ? open_file->position : (size_t)call->position;
}

static int64_t read_from(rl_sim_fs *fs, rl_sim_open_file *open_file, rl_fs_request *request) {
  const rl_sim_file *file = open_file->file;
  if (!can_read(open_file->flags))
    return -EBADF;
  if (S_ISDIR(file->mode))
    return -EISDIR;
  size_t at = position_of(open_file, &request->call);
  size_t left = at < file->size ? file->size - at : 0;
  size_t count = request->call.size < left ? request->call.size : left;
  if (count > 0)
    rl__sim_fs_read(fs, file, at, rl__sim_fs_extend(fs, &request->output, count), count);
  if (request->call.position < 0)
    open_file->position += count;
  return (int64_t)count;
}

static int64_t write_to(rl_sim_fs *fs, rl_sim_open_file *open_file, const rl_fs_arguments *call) {
  rl_sim_file *file = open_file->file;
  if (!can_write(open_file->flags))
    return -EBADF;
  if (call->size == 0 || !S_ISREG(file->mode))
    return (int64_t)call->size;
  /* Linux appends even when it is given a position. */
  size_t at = open_file->flags & O_APPEND ? file->size : position_of(open_file, call);
  rl__sim_fs_write(fs, file, at, call->data, call->size);
  if (call->position < 0)
    open_file->position = at + call->size;
  return (int64_t)call->size;
}

static int64_t perform_on_descriptor(rl_sim_fs *fs, rl_fs_request *request) {
  rl_sim_open_file *open_file = rl__sim_fs_find_open(fs, request->call.fd);
  if (!open_file)
    return -EBADF;
  rl_sim_file *file = open_file->file;
  switch (request->call.op) {
  case RL_FS_READ:
    return read_from(fs, open_file, request);
  case RL_FS_WRITE:
    return write_to(fs, open_file, &request->call);
  case RL_FS_FSTAT:
    request->output.stat = (rl_fs_stat){.mode = file->mode, .size = file->size};
    return 0;
  default:
    rl__list_remove(&open_file->link);
    rl__free(fs->loop, open_file);
    file->open_count--;
    rl__sim_fs_tidy(fs, file);
    return 0;
  }
}

static int64_t perform(rl_fs_request *request) {
  rl_sim_fs *fs = rl__sim_fs_of(request->loop);
  return request->call.path ? perform_on_path(fs, request) : perform_on_descriptor(fs, request);
}

static void free_bytes(rl_fs_request *request) {
  rl__free(request->loop, request->output.bytes);
}

static void require_unchanged(rl_loop *loop, const char *path) {
  const rl_sim *sim = rl__sim_of(loop);
  if (!sim->fs && rl__list_empty(&sim->pool.jobs))
    return;
  /* A real call, so that changes still in flight get their chance to come first. */
  rl_fs_request look = {.arguments = {.op = RL_FS_STAT, .path = path}};
  rl_fs_run_now(loop, &look);
  rl_sim_place place;
  rl__sim_fs_locate(sim->fs, &look.arguments, &place);
  const rl_sim_file *file = rl__sim_fs_find(sim->fs, place.path);
  if (file && (file->in_memory || file->removed))
    loop->refuse(loop, "loading a module that the program has written or removed");
}

const struct rl_fs_driver rl__sim_fs = {
    .perform = perform,
    .conflicts = rl__sim_fs_conflicts,
    .free_bytes = free_bytes,
    .require_unchanged = require_unchanged,
};
