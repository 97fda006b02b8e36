/* The seam between file requests and a driver's file system. */
#ifndef RL_LOOP_FS_H
#define RL_LOOP_FS_H

#include "refloop_fs.h"

struct rl_fs_driver {
  /* Makes the one system call `request->call`, on any thread, and returns its result. What it reads
   * is appended to `request->output.bytes`. */
  int64_t (*perform)(rl_fs_request *request);
  /* Whether the order of two requests' next calls matters. NULL on a real file system. */
  bool (*conflicts)(const rl_fs_request *request, const rl_fs_request *other);
  void (*free_bytes)(rl_fs_request *request);
  /* For code that reads the disk itself, as the module loader does: refuses if the program has
   * changed that file in the overlay. NULL on a real file system. */
  void (*require_unchanged)(rl_loop *loop, const char *path);
};

/* fs_chain.c. A request is a chain of calls, of which `request->call` is the next. */
void rl__fs_chain_begin(rl_fs_request *request);
/* Takes the result of that call and plans another, or sets `finished`. */
void rl__fs_chain_advance(rl_fs_request *request, bool aborted);
bool rl__fs_fits_one_trip(const rl_fs_request *request);
/* Whether a combined trip must stop after the call just made, and leave the rest to single ones. */
bool rl__fs_outgrew_one_trip(const rl_fs_request *request);
const char *rl__fs_call_name(rl_fs_op op);

#endif
