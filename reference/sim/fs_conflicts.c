/* Which file calls do not commute. Saying so too often only costs the search time; missing a pair
 * would lose an outcome. */
#include "sim/fs.h"

#include <fcntl.h>
#include <string.h>

/* Each CHANGES_ bit is its SEES_ bit, shifted by one. */
enum {
  SEES_NAME = 1,
  CHANGES_NAME = 2,
  SEES_BYTES = 4,
  CHANGES_BYTES = 8,
  SEES_LISTING = 16,
};

static unsigned effects_of_open(const rl_fs_request *request) {
  unsigned effects = SEES_NAME;
  if (request->call.flags & O_CREAT)
    effects |= CHANGES_NAME;
  if (request->call.flags & O_TRUNC)
    effects |= CHANGES_BYTES;
  if (request->one_trip)
    effects |= request->arguments.op == RL_FS_WRITE_FILE ? CHANGES_BYTES : SEES_BYTES;
  return effects;
}

static unsigned effects_of(const rl_fs_request *request) {
  static const unsigned effects[] = {
      [RL_FS_READ] = SEES_BYTES,
      [RL_FS_WRITE] = CHANGES_BYTES,
      [RL_FS_STAT] = SEES_NAME | SEES_BYTES,
      [RL_FS_LSTAT] = SEES_NAME | SEES_BYTES,
      [RL_FS_FSTAT] = SEES_BYTES,
      [RL_FS_ACCESS] = SEES_NAME,
      [RL_FS_READDIR] = SEES_NAME | SEES_LISTING,
      [RL_FS_UNLINK] = CHANGES_NAME,
  };
  return request->call.op == RL_FS_OPEN ? effects_of_open(request) : effects[request->call.op];
}

static bool disturbs(unsigned effects, unsigned other) {
  unsigned changes = effects & (CHANGES_NAME | CHANGES_BYTES);
  return (other & (changes | changes >> 1)) != 0;
}

static bool changes_listing(unsigned effects, unsigned other) {
  return (effects & CHANGES_NAME) && (other & SEES_LISTING);
}

static bool moves_position(const rl_fs_arguments *call) {
  return (call->op == RL_FS_READ || call->op == RL_FS_WRITE) && call->position < 0;
}

static bool contend_for_descriptor(const rl_fs_arguments *a, const rl_fs_arguments *b) {
  if (a->path || b->path || a->fd != b->fd)
    return false;
  return a->op == RL_FS_CLOSE || b->op == RL_FS_CLOSE || (moves_position(a) && moves_position(b));
}

/* The canonical name of the call's file, or NULL for a descriptor that is not open. */
static const char *name_of(rl_sim_fs *fs, const rl_fs_arguments *call, rl_sim_place *place) {
  if (call->path) {
    rl__sim_fs_locate(fs, call, place);
    return place->path;
  }
  const rl_sim_open_file *open_file = rl__sim_fs_find_open(fs, call->fd);
  return open_file ? open_file->file->path : NULL;
}

bool rl__sim_fs_conflicts(const rl_fs_request *request, const rl_fs_request *other) {
  if (contend_for_descriptor(&request->call, &other->call))
    return true;
  unsigned a = effects_of(request), b = effects_of(other);
  if (!disturbs(a, b) && !disturbs(b, a))
    return false;

  rl_sim_fs *fs = rl__sim_fs_of(request->loop);
  rl_sim_place places[2];
  const char *a_name = name_of(fs, &request->call, &places[0]);
  const char *b_name = name_of(fs, &other->call, &places[1]);
  if (!a_name || !b_name)
    return false;
  return strcmp(a_name, b_name) == 0 ||
         (changes_listing(a, b) && rl__sim_fs_is_in(a_name, b_name)) ||
         (changes_listing(b, a) && rl__sim_fs_is_in(b_name, a_name));
}
