/* The simulated file system: changes kept in memory, over a real disk that is only ever read. No
 * real descriptor stays open between calls, since a saved state could not hold one. */
#ifndef RL_SIM_FS_H
#define RL_SIM_FS_H

#include "loop/fs.h"
#include "sim/sim.h"

#include <limits.h>

#define RL_SIM_MAX_FILE_BYTES (16 << 20)

/* A file that the program has opened, created or removed. */
typedef struct {
  rl_link link;
  uint32_t mode, open_count;
  bool created, removed;
  bool in_memory; /* otherwise its bytes are still those on the disk */
  uint8_t *bytes;
  size_t size;
  rl_digest contents;
  char path[]; /* canonical */
} rl_sim_file;

typedef struct {
  rl_link link;
  int fd, flags;
  size_t position;
  rl_sim_file *file;
} rl_sim_open_file;

typedef struct rl_sim_fs {
  rl_loop *loop;
  rl_link files; /* newest first, so that a new file hides a removed one of the same name */
  rl_link open_files;
  int synchronous_opens;
} rl_sim_fs;

/* Where a path leads. After an error, `path` is as far as the walk got. */
typedef struct {
  char path[PATH_MAX];
  int error;
  bool is_last_name; /* the walk got to the end */
  bool can_create;   /* and only that name is missing */
  rl_sim_file *file; /* NULL if the overlay does not know it */
  uint32_t mode;
  size_t size;
  bool has_other_names;
} rl_sim_place;

/* fs_overlay.c */
rl_sim_fs *rl__sim_fs_of(rl_loop *loop);
/* The newest file of that canonical name, even if it has been removed. */
rl_sim_file *rl__sim_fs_find(rl_sim_fs *fs, const char *path);
rl_sim_open_file *rl__sim_fs_find_open(rl_sim_fs *fs, int fd);
/* The overlay's file for the place, which is added if need be. */
rl_sim_file *rl__sim_fs_adopt(rl_sim_fs *fs, const rl_sim_place *place);
/* Frees a file that no longer tells the overlay from the disk. */
void rl__sim_fs_tidy(rl_sim_fs *fs, rl_sim_file *file);
/* The range must lie within the file. */
void rl__sim_fs_read(rl_sim_fs *fs, const rl_sim_file *file, size_t at, uint8_t *into, size_t size);
void rl__sim_fs_write(rl_sim_fs *fs, rl_sim_file *file, size_t at, const uint8_t *data,
                      size_t size);
void rl__sim_fs_truncate(rl_sim_fs *fs, rl_sim_file *file);
/* Lengthens the output by `size` bytes, and returns where they are. */
uint8_t *rl__sim_fs_extend(rl_sim_fs *fs, rl_fs_output *output, size_t size);

/* fs_path.c */
void rl__sim_fs_locate(rl_sim_fs *fs, const rl_fs_arguments *call, rl_sim_place *place);
/* The length of a canonical path's directory, without a final slash; so 0 for the root. */
size_t rl__sim_fs_parent_length(const char *path);
bool rl__sim_fs_is_in(const char *path, const char *directory);

/* fs_directory.c */
int rl__sim_fs_list(rl_sim_fs *fs, const char *directory, rl_fs_output *output);

/* fs_conflicts.c */
bool rl__sim_fs_conflicts(const rl_fs_request *request, const rl_fs_request *other);

#endif
