/* Stalls, schedules, judging and budgets. */
#include "tests/script.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static const step swapped_delays[] = {{TIMEOUT, MAIN, 200}, {TIMEOUT, MAIN, 100}, {END, 0, 0}};
static const step three_races[] = {
    {TIMEOUT, MAIN, 3}, {TIMEOUT, MAIN, 2}, {JOB, MAIN, 0}, {IMMEDIATE, MAIN, 0}, {END, 0, 0}};

static const rl_search_result *judge(const step *steps, const char *letters) {
  static rl_line lines[MAX_STEPS];
  rl_search_options options = options_for("node24");
  options.judging = true;
  options.expected = lines;
  options.expected_count = strlen(letters);
  for (size_t i = 0; i < options.expected_count; i++)
    lines[i] = (rl_line){letters + i, 1};
  return script_search(steps, &options);
}

static void spell(const rl_outcome *outcome, char letters[MAX_STEPS]) {
  for (size_t i = 0; i < outcome->line_count; i++)
    letters[i] = outcome->lines[i].text[0];
  letters[outcome->line_count] = '\0';
}

Test(search, waiting_is_no_stall_and_a_pause_is) {
  rl_search_options options = options_for("node24");
  const rl_search_result *result = script_search(swapped_delays, &options);
  cr_assert_eq(result->outcome_count, 2);
  cr_assert_eq(result->outcomes[0]->lines[0].text[0], 'b');
  cr_assert_eq(rl_outcome_stall_ms(result->outcomes[0]), 0);
  cr_assert_eq(rl_outcome_stall_ms(result->outcomes[1]), 99);
}

Test(search, a_chain_of_long_timeouts_needs_no_stall) {
  const step chain[] = {{TIMEOUT, MAIN, 100}, {TIMEOUT, 0, 100}, {TIMEOUT, 1, 100}, {END, 0, 0}};
  rl_search_options options = options_for("node24");
  cr_assert_eq(script_search(chain, &options)->outcomes[0]->lateness, 0);
}

Test(search, a_job_that_loses_to_a_long_timeout_is_a_stall) {
  const step race[] = {{JOB, MAIN, 0}, {TIMEOUT, MAIN, 100}, {END, 0, 0}};
  cr_assert_eq(rl_outcome_stall_ms(judge(race, "ab")->outcomes[0]), 0);
  cr_assert_eq(rl_outcome_stall_ms(judge(race, "ba")->outcomes[0]), 99);
}

Test(search, every_schedule_replays_to_its_outcome) {
  char schedules[32][32], outputs[32][MAX_STEPS], replayed[MAX_STEPS];
  rl_search_options options = options_for("node24");
  const rl_search_result *result = script_search(three_races, &options);
  size_t count = result->outcome_count;
  cr_assert(count > 10 && count <= 24);
  for (size_t i = 0; i < count; i++) {
    snprintf(schedules[i], sizeof schedules[i], "%s", result->outcomes[i]->schedule);
    spell(result->outcomes[i], outputs[i]);
  }
  for (size_t i = 0; i < count; i++) {
    options.schedule = schedules[i];
    spell(script_search(three_races, &options)->outcomes[0], replayed);
    cr_assert_str_eq(replayed, outputs[i]);
  }
}

Test(search, a_malformed_or_foreign_schedule_is_rejected) {
  const char *schedules[] = {"z",   "(", "(1",    "(-1)",        "?",
                             "9:0", ":", "0:0:0", "00000000001", "(99999999999999999999999)"};
  rl_search_options options = options_for("node24");
  for (size_t i = 0; i < sizeof schedules / sizeof schedules[0]; i++) {
    options.schedule = schedules[i];
    cr_assert_eq(script_search(swapped_delays, &options)->status, RL_SEARCH_BAD_SCHEDULE, "%s",
                 schedules[i]);
  }
}

Test(search, the_judge_accepts_exactly_the_allowed_set) {
  char set[SET_SIZE];
  snprintf(set, sizeof set, "%s", script_allowed(three_races, "node24"));
  for (int code = 0; code < 256; code++) {
    char letters[5] = "";
    for (int i = 0; i < 4; i++)
      letters[i] = (char)('a' + (code >> (2 * i) & 3));
    cr_assert_eq(judge(three_races, letters)->matched, strstr(set, letters) != NULL, "%s", letters);
  }
}

Test(search, the_judge_says_what_could_have_come_next) {
  const rl_search_result *result = judge(swapped_delays, "bb");
  cr_assert_not(result->matched);
  cr_assert_eq(result->matched_lines, 1);
  cr_assert_eq(result->outcome_count, 1);
  cr_assert_eq(result->outcomes[0]->lines[0].text[0], 'a');
}

Test(search, a_spent_budget_is_reported) {
  rl_search_options options = options_for("node24");
  options.max_states = 3;
  const rl_search_result *result = script_search(three_races, &options);
  cr_assert_eq(result->reason_count, 1);
  cr_assert_not_null(strstr(result->reasons[0], "--max-states"));
}

Test(profiles, a_version_between_two_builds_gets_both) {
  rl_profile_choice choice;
  cr_assert_eq(rl_profile_choose("node26.12.0-uv1.52.1", &choice), 0);
  cr_assert(choice.count == 2 && !choice.checked);
  cr_assert(!choice.variants[0].esm_main_is_synchronous);
  cr_assert(choice.variants[1].esm_main_is_synchronous);
}

Test(profiles, the_libuv_version_decides_the_phase_order) {
  rl_profile_choice choice;
  cr_assert_eq(rl_profile_choose("node18.16.1-uv1.46.0", &choice), 0);
  cr_assert(choice.variants[0].timers_end_iteration && !choice.checked);
  cr_assert_eq(rl_profile_choose("node18", &choice), 0);
  cr_assert(!choice.variants[0].timers_end_iteration && choice.checked);
}

Test(profiles, other_names_are_rejected) {
  const char *names[] = {"", "node", "node23", "node16.0.0", "node22.1", "node22.1.0-uv", "bun"};
  rl_profile_choice choice;
  for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
    cr_assert_lt(rl_profile_choose(names[i], &choice), 0, "%s", names[i]);
}
