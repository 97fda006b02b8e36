#include "loop/profile.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const rl_checked_build rl_checked_builds[] = {
    {"node18", RL_VERSION(18, 16, 1), RL_VERSION(1, 44, 2), true},
    {"node18.20.8", RL_VERSION(18, 20, 8), RL_VERSION(1, 44, 2), false},
    {"node20", RL_VERSION(20, 9, 0), RL_VERSION(1, 46, 0), true},
    {"node20.20.2", RL_VERSION(20, 20, 2), RL_VERSION(1, 46, 0), false},
    {"node22", RL_VERSION(22, 22, 2), RL_VERSION(1, 51, 0), true},
    {"node22.24.0", RL_VERSION(22, 24, 0), RL_VERSION(1, 51, 0), false},
    {"node24", RL_VERSION(24, 16, 0), RL_VERSION(1, 52, 1), true},
    {"node24.24.0", RL_VERSION(24, 24, 0), RL_VERSION(1, 52, 1), false},
    {"node26", RL_VERSION(26, 10, 0), RL_VERSION(1, 52, 1), true},
    {"node26.15.1", RL_VERSION(26, 15, 1), RL_VERSION(1, 52, 1), false},
    {NULL, 0, 0, false},
};

const rl_switch rl_switches[] = {
#define RL_SWITCH(name, component, from, until, meaning)                                           \
  {#name, meaning, offsetof(rl_profile, name)},
#include "loop/switches.def"
#undef RL_SWITCH
    {NULL, NULL, 0},
};

static bool within(uint32_t version, uint32_t from, uint32_t until) {
  return from <= version && version < until;
}

rl_profile rl_profile_for(uint32_t node, uint32_t libuv) {
  return (rl_profile){
      .node = node,
      .libuv = libuv,
#define RL_SWITCH(name, component, from, until, meaning) .name = within(component, from, until),
#include "loop/switches.def"
#undef RL_SWITCH
  };
}

/* Returns the text after "PREFIXx.y.z", or NULL. */
static const char *parse_version(const char *text, const char *prefix, uint32_t *version) {
  if (strncmp(text, prefix, strlen(prefix)) != 0)
    return NULL;
  text += strlen(prefix);
  *version = 0;
  for (int part = 0; part < 3; part++) {
    if (part > 0 && *text++ != '.')
      return NULL;
    if (!isdigit((unsigned char)*text))
      return NULL;
    char *end = NULL;
    unsigned long number = strtoul(text, &end, 10);
    if (number > 254)
      return NULL;
    *version = *version << 8 | (uint32_t)number;
    text = end;
  }
  return text;
}

static bool same_switches(const rl_profile *a, const rl_profile *b) {
  for (const rl_switch *which = rl_switches; which->name; which++)
    if (rl_switch_is_on(a, which) != rl_switch_is_on(b, which))
      return false;
  return true;
}

int rl_profile_choose(const char *name, rl_profile_choice *choice) {
  uint32_t node = 0, libuv = 0;
  for (const rl_checked_build *build = rl_checked_builds; build->name; build++)
    if (strcmp(build->name, name) == 0)
      node = build->node;
  if (node == 0) {
    const char *rest = parse_version(name, "node", &node);
    if (rest && *rest)
      rest = parse_version(rest, "-uv", &libuv);
    if (!rest || *rest || node < RL_VERSION(18, 0, 0))
      return -EINVAL;
  }

  const rl_checked_build *below = rl_checked_builds, *above = rl_checked_builds;
  for (const rl_checked_build *build = rl_checked_builds; build->name; build++) {
    if (build->node <= node)
      below = build;
    if (above->node < node)
      above = build;
  }
  choice->variants[0] = rl_profile_for(below->node, libuv ? libuv : below->libuv);
  choice->variants[1] = rl_profile_for(above->node, libuv ? libuv : above->libuv);
  choice->count = same_switches(&choice->variants[0], &choice->variants[1]) ? 1 : 2;
  choice->checked = below->node == node && (libuv == 0 || libuv == below->libuv);
  return 0;
}

int rl_profile_flip(rl_profile_choice *choice, const char *name) {
  const rl_switch *which = rl_switches;
  while (which->name && strcmp(which->name, name) != 0)
    which++;
  if (!which->name)
    return -EINVAL;
  for (size_t i = 0; i < choice->count; i++) {
    bool *is_on = (bool *)((char *)&choice->variants[i] + which->offset);
    *is_on = !*is_on;
  }
  choice->checked = false;
  return 0;
}
