/* The overlay's files, their bytes, and the digest by which the search merges its states. */
#include "sim/fs.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static rl_digest digest_file(const rl_sim_file *file) {
  rl_digest digest = file->contents;
  rl_digest_add_bytes(&digest, file->path, strlen(file->path));
  const uint64_t facts[] = {file->mode, file->created, file->removed, file->in_memory};
  rl_digest_add_bytes(&digest, facts, sizeof facts);
  return digest;
}

/* Tells whether two descriptors share a file, or have removed files that only look alike. */
static int lowest_fd_on(rl_sim_fs *fs, const rl_sim_file *file) {
  int lowest = INT_MAX;
  RL_EACH (link, &fs->open_files) {
    const rl_sim_open_file *open_file = RL_CONTAINER(link, rl_sim_open_file, link);
    if (open_file->file == file && open_file->fd < lowest)
      lowest = open_file->fd;
  }
  return lowest;
}

static void accumulate(rl_digest *sum, rl_digest part) {
  sum->low += part.low;
  sum->high += part.high;
}

/* A sum, because the order of the lists depends on the schedule and means nothing. */
static void digest_overlay(rl_sim *sim, rl_digest *digest) {
  rl_sim_fs *fs = sim->fs;
  rl_digest sum = {0};
  RL_EACH (link, &fs->files) {
    accumulate(&sum, digest_file(RL_CONTAINER(link, rl_sim_file, link)));
  }
  RL_EACH (link, &fs->open_files) {
    const rl_sim_open_file *open_file = RL_CONTAINER(link, rl_sim_open_file, link);
    rl_digest part = digest_file(open_file->file);
    const int64_t facts[] = {open_file->fd, open_file->flags, (int64_t)open_file->position,
                             lowest_fd_on(fs, open_file->file)};
    rl_digest_add_bytes(&part, facts, sizeof facts);
    accumulate(&sum, part);
  }
  /* An empty overlay is the same as none. */
  if (sum.low != 0 || sum.high != 0)
    rl_digest_add_bytes(digest, &sum, sizeof sum);
}

rl_sim_fs *rl__sim_fs_of(rl_loop *loop) {
  rl_sim *sim = rl__sim_of(loop);
  if (!sim->fs) {
    sim->fs = rl__alloc(loop, sizeof *sim->fs);
    sim->fs->loop = loop;
    rl__list_init(&sim->fs->files);
    rl__list_init(&sim->fs->open_files);
    sim->digest_fs = digest_overlay;
  }
  return sim->fs;
}

rl_sim_file *rl__sim_fs_find(rl_sim_fs *fs, const char *path) {
  RL_EACH (link, &fs->files) {
    rl_sim_file *file = RL_CONTAINER(link, rl_sim_file, link);
    if (strcmp(file->path, path) == 0)
      return file;
  }
  return NULL;
}

rl_sim_open_file *rl__sim_fs_find_open(rl_sim_fs *fs, int fd) {
  RL_EACH (link, &fs->open_files) {
    rl_sim_open_file *open_file = RL_CONTAINER(link, rl_sim_open_file, link);
    if (open_file->fd == fd)
      return open_file;
  }
  return NULL;
}

rl_sim_file *rl__sim_fs_adopt(rl_sim_fs *fs, const rl_sim_place *place) {
  if (place->file)
    return place->file;
  size_t path_size = strlen(place->path) + 1;
  rl_sim_file *file = rl__alloc(fs->loop, sizeof *file + path_size);
  memcpy(file->path, place->path, path_size);
  file->mode = place->mode;
  file->size = place->size;
  file->created = file->in_memory = place->can_create;
  rl__list_prepend(&fs->files, &file->link);
  return file;
}

void rl__sim_fs_tidy(rl_sim_fs *fs, rl_sim_file *file) {
  if (file->open_count > 0)
    return;
  if (file->removed)
    rl__sim_fs_truncate(fs, file);
  /* A removed file of the disk stays, to hide it. */
  if (file->removed ? file->created : !file->in_memory) {
    rl__list_remove(&file->link);
    rl__free(fs->loop, file);
  }
}

void rl__sim_fs_read(rl_sim_fs *fs, const rl_sim_file *file, size_t at, uint8_t *into,
                     size_t size) {
  if (size == 0)
    return;
  if (file->in_memory) {
    memcpy(into, file->bytes + at, size);
    return;
  }
  int fd = open(file->path, O_RDONLY | O_CLOEXEC);
  bool whole = fd >= 0 && pread(fd, into, size, (off_t)at) == (ssize_t)size;
  if (fd >= 0)
    close(fd);
  if (!whole)
    fs->loop->refuse(fs->loop, "a file that changes on the disk during the search");
}

static void check_size(rl_sim_fs *fs, size_t size) {
  if (size > RL_SIM_MAX_FILE_BYTES)
    fs->loop->refuse(fs->loop, "holding more than 16 MiB of one file during the search");
}

void rl__sim_fs_write(rl_sim_fs *fs, rl_sim_file *file, size_t at, const uint8_t *data,
                      size_t size) {
  size_t end = at + size > file->size ? at + size : file->size;
  check_size(fs, end);
  file->bytes = rl__resize(fs->loop, file->bytes, end);
  if (!file->in_memory)
    rl__sim_fs_read(fs, file, 0, file->bytes, file->size);
  if (at > file->size)
    memset(file->bytes + file->size, 0, at - file->size);
  memcpy(file->bytes + at, data, size);
  file->in_memory = true;
  file->size = end;
  file->contents = (rl_digest){0};
  rl_digest_add_bytes(&file->contents, file->bytes, end);
}

void rl__sim_fs_truncate(rl_sim_fs *fs, rl_sim_file *file) {
  rl__free(fs->loop, file->bytes);
  file->bytes = NULL;
  file->size = 0;
  file->in_memory = true;
  file->contents = (rl_digest){0};
}

uint8_t *rl__sim_fs_extend(rl_sim_fs *fs, rl_fs_output *output, size_t size) {
  check_size(fs, output->byte_count + size);
  output->byte_count += size;
  output->bytes = rl__resize(fs->loop, output->bytes, output->byte_count);
  return output->bytes + output->byte_count - size;
}
