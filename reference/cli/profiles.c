/* refloop profiles */
#include "cli/cli.h"

static json_t *version_text(uint32_t version) {
  return json_sprintf("%u.%u.%u", version >> 16, version >> 8 & 0xff, version & 0xff);
}

static bool is_on(const rl_checked_build *build, const rl_switch *which) {
  rl_profile profile = rl_profile_for(build->node, build->libuv);
  return rl_switch_is_on(&profile, which);
}

static void print_json(void) {
  json_t *profiles = json_array(), *meanings = json_object();
  for (const rl_checked_build *build = rl_checked_builds; build->name; build++) {
    json_t *switches = json_object();
    for (const rl_switch *which = rl_switches; which->name; which++)
      json_object_set_new(switches, which->name, json_boolean(is_on(build, which)));
    json_array_append_new(profiles,
                          json_pack("{ss so so sb so}", "name", build->name, "node",
                                    version_text(build->node), "libuv", version_text(build->libuv),
                                    "pinned", build->pinned, "switches", switches));
  }
  for (const rl_switch *which = rl_switches; which->name; which++)
    json_object_set_new(meanings, which->name, json_string(which->meaning));
  rl_cli_emit(
      json_pack("{si so so}", "format", RL_FORMAT, "profiles", profiles, "switches", meanings));
}

static void print_text(void) {
  for (const rl_switch *which = rl_switches; which->name; which++) {
    printf("%s\n    %s.\n    On in:", which->name, which->meaning);
    for (const rl_checked_build *build = rl_checked_builds; build->name; build++)
      if (is_on(build, which))
        printf(" %u.%u.%u", build->node >> 16, build->node >> 8 & 0xff, build->node & 0xff);
    putchar('\n');
  }
}

int rl_cli_profiles(const rl_arguments *arguments) {
  (arguments->json ? print_json : print_text)();
  return RL_EXIT_ALLOWED;
}
