/* The differences between Node versions, as named switches. */
#ifndef RL_LOOP_PROFILE_H
#define RL_LOOP_PROFILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Packed as libuv packs its own. */
#define RL_VERSION(major, minor, patch) (((major) << 16) | ((minor) << 8) | (patch))
#define RL_ALWAYS 0
#define RL_STILL RL_VERSION(255, 255, 255)

typedef struct {
  uint32_t node, libuv;
#define RL_SWITCH(name, component, from, until, meaning) bool name;
#include "loop/switches.def"
#undef RL_SWITCH
} rl_profile;

/* A build on which the switches were measured. The pinned ones are the oracle's. */
typedef struct {
  const char *name;
  uint32_t node, libuv;
  bool pinned;
} rl_checked_build;

typedef struct {
  const char *name, *meaning;
  size_t offset;
} rl_switch;

/* Both end with an entry whose name is NULL. */
extern const rl_checked_build rl_checked_builds[];
extern const rl_switch rl_switches[];

#define RL_DEFAULT_PROFILE "node24"

/* A version between two checked builds is allowed what either of them allows. */
typedef struct {
  rl_profile variants[2];
  size_t count;
  bool checked;
} rl_profile_choice;

rl_profile rl_profile_for(uint32_t node, uint32_t libuv);
/* Takes a checked build's name, "node22.23.0" or "node22.23.0-uv1.51.0". */
int rl_profile_choose(const char *name, rl_profile_choice *choice);
/* Inverts the switch called `name`, which leaves a profile that no build has checked. */
int rl_profile_flip(rl_profile_choice *choice, const char *name);

static inline bool rl_switch_is_on(const rl_profile *profile, const rl_switch *which) {
  return *(const bool *)((const char *)profile + which->offset);
}

#endif
