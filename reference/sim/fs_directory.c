/* Lists a directory: the disk's entries that the overlay does not know, and the overlay's own. */
#include "sim/fs.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void add_entry(rl_sim_fs *fs, rl_fs_output *listing, uint32_t mode, const char *name) {
  size_t size = strlen(name) + 1;
  uint8_t *entry = rl__sim_fs_extend(fs, listing, size + 1);
  entry[0] = (uint8_t)((mode & S_IFMT) >> RL_FS_TYPE_SHIFT);
  memcpy(entry + 1, name, size);
}

static bool is_listed_from_disk(rl_sim_fs *fs, const char *directory, const char *name) {
  char path[PATH_MAX + NAME_MAX + 2];
  (void)snprintf(path, sizeof path, "%s/%s", strcmp(directory, "/") == 0 ? "" : directory, name);
  return strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !rl__sim_fs_find(fs, path);
}

static size_t entry_size(const uint8_t *entry) {
  return strlen((const char *)entry + 1) + 2;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(const char *const *)a + 1, *(const char *const *)b + 1);
}

/* libuv sorts by bytes. */
static void append_sorted(rl_sim_fs *fs, const rl_fs_output *listing, rl_fs_output *output) {
  size_t count = 0;
  for (size_t at = 0; at < listing->byte_count; at += entry_size(listing->bytes + at))
    count++;
  const uint8_t **entries = (const uint8_t **)rl__alloc(fs->loop, (count + 1) * sizeof *entries);
  for (size_t at = 0, i = 0; i < count; at += entry_size(entries[i++]))
    entries[i] = listing->bytes + at;
  qsort((void *)entries, count, sizeof *entries, compare_names);
  for (size_t i = 0; i < count; i++) {
    size_t size = entry_size(entries[i]);
    memcpy(rl__sim_fs_extend(fs, output, size), entries[i], size);
  }
  rl__free(fs->loop, (void *)entries);
}

int rl__sim_fs_list(rl_sim_fs *fs, const char *directory, rl_fs_output *output) {
  DIR *stream = opendir(directory);
  if (!stream)
    return -errno;
  rl_fs_output listing = {0};
  for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream))
    if (is_listed_from_disk(fs, directory, entry->d_name))
      add_entry(fs, &listing, DTTOIF(entry->d_type), entry->d_name);
  closedir(stream);
  RL_EACH (link, &fs->files) {
    const rl_sim_file *file = RL_CONTAINER(link, rl_sim_file, link);
    if (!file->removed && rl__sim_fs_is_in(file->path, directory))
      add_entry(fs, &listing, file->mode, file->path + rl__sim_fs_parent_length(file->path) + 1);
  }
  append_sorted(fs, &listing, output);
  rl__free(fs->loop, listing.bytes);
  return 0;
}
