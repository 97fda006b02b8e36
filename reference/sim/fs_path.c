/* Walks a path through the overlay and the disk. Directories and links are always the disk's, since
 * no modelled call makes or removes one. */
#include "sim/fs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

size_t rl__sim_fs_parent_length(const char *path) {
  return (size_t)(strrchr(path, '/') - path);
}

bool rl__sim_fs_is_in(const char *path, const char *directory) {
  size_t length = rl__sim_fs_parent_length(path);
  if (length == 0)
    return strcmp(directory, "/") == 0 && path[1] != '\0';
  return strncmp(path, directory, length) == 0 && directory[length] == '\0';
}

static bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* These would describe refloop's own process, or reach its output. */
static bool belongs_to_kernel(const char *path) {
  if (strcmp(path, "/dev/null") == 0 || starts_with(path, "/dev/shm"))
    return false;
  return starts_with(path, "/dev/") || starts_with(path, "/proc/") || starts_with(path, "/sys/");
}

static void describe(rl_sim_fs *fs, rl_sim_place *place) {
  if (belongs_to_kernel(place->path))
    fs->loop->refuse(fs->loop, "a file under /dev, /proc or /sys");
  rl_sim_file *file = rl__sim_fs_find(fs, place->path);
  struct stat status = {0};
  if (file ? file->removed : lstat(place->path, &status) != 0)
    place->error = file ? -ENOENT : -errno;
  place->file = place->error ? NULL : file;
  place->mode = place->file ? file->mode : status.st_mode;
  place->size = place->file ? file->size : (size_t)status.st_size;
  place->has_other_names = S_ISREG(status.st_mode) && status.st_nlink > 1;
}

static void follow_link(rl_sim_fs *fs, rl_sim_place *place) {
  char target[PATH_MAX];
  if (!realpath(place->path, target)) {
    fs->loop->refuse(fs->loop, "a symbolic link that leads to no file on the disk");
    return;
  }
  memcpy(place->path, target, strlen(target) + 1);
  describe(fs, place);
}

static void step(rl_sim_fs *fs, rl_sim_place *place, const char *name, size_t name_length) {
  size_t length = strcmp(place->path, "/") == 0 ? 0 : strlen(place->path);
  if (name_length == 2 && starts_with(name, "..")) {
    length = rl__sim_fs_parent_length(place->path);
    place->path[length > 0 ? length : 1] = '\0';
  } else if (name_length > NAME_MAX || length + name_length + 2 > sizeof place->path) {
    place->error = -ENAMETOOLONG;
    return;
  } else if (name_length > 1 || name[0] != '.') {
    place->path[length] = '/';
    memcpy(place->path + length + 1, name, name_length);
    place->path[length + 1 + name_length] = '\0';
  }
  describe(fs, place);
}

void rl__sim_fs_locate(rl_sim_fs *fs, const rl_fs_arguments *call, rl_sim_place *place) {
  const char *path = call->path;
  bool follow_last = call->op != RL_FS_LSTAT && call->op != RL_FS_UNLINK;
  *place = (rl_sim_place){.path = "/", .mode = S_IFDIR};
  if (path[0] == '\0' || (path[0] != '/' && !getcwd(place->path, sizeof place->path))) {
    place->error = -ENOENT;
    return;
  }
  const char *name = path + strspn(path, "/");
  if (*name == '\0')
    describe(fs, place);
  while (*name && !place->error) {
    size_t length = strcspn(name, "/");
    bool needs_directory = name[length] == '/';
    step(fs, place, name, length);
    name += length + strspn(name + length, "/");
    if (!place->error && S_ISLNK(place->mode) && (needs_directory || follow_last))
      follow_link(fs, place);
    if (!place->error && needs_directory && !S_ISDIR(place->mode))
      place->error = -ENOTDIR;
    place->is_last_name = *name == '\0';
    place->can_create = place->is_last_name && place->error == -ENOENT;
  }
}
