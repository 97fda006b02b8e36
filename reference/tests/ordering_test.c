/* Exact allowed sets of small programs. Step i prints letter i. */
#include "tests/script.h"

#include <criterion/criterion.h>

#define ALLOWS_ON(profile, expected, ...)                                                          \
  cr_assert_str_eq(script_allowed((step[]){__VA_ARGS__, {END, 0, 0}}, profile), expected)
#define ALLOWS(expected, ...) ALLOWS_ON("node24", expected, __VA_ARGS__)

Test(ordering, ticks_precede_microtasks_unless_a_microtask_queued_them) {
  ALLOWS("bacd ", {MICROTASK, MAIN, 0}, {TICK, MAIN, 0}, {MICROTASK, MAIN, 0}, {TICK, 0, 0});
}

Test(ordering, timeout_races_immediate_in_main) {
  ALLOWS("ab ba ", {TIMEOUT, MAIN, 0}, {IMMEDIATE, MAIN, 0});
}

Test(ordering, immediate_beats_timeout_after_a_job) {
  ALLOWS("adcb ", {JOB, MAIN, 0}, {TIMEOUT, 0, 0}, {IMMEDIATE, 0, 0}, {TICK, 0, 0});
}

Test(ordering, a_pause_can_swap_delays_but_not_equal_ones) {
  ALLOWS("ab ba ", {TIMEOUT, MAIN, 200}, {TIMEOUT, MAIN, 100});
  ALLOWS("ab ", {TIMEOUT, MAIN, 100}, {TIMEOUT, MAIN, 200});
  ALLOWS("ab ", {TIMEOUT, MAIN, 5}, {TIMEOUT, MAIN, 5});
}

Test(ordering, a_late_loop_empties_one_list_before_the_next) {
  ALLOWS("abc acb ", {TIMEOUT, MAIN, 10}, {TIMEOUT, MAIN, 15}, {TIMEOUT, MAIN, 10});
}

Test(ordering, a_tick_can_cancel_the_next_due_timer) {
  ALLOWS("ac ", {TIMEOUT, MAIN, 1}, {TIMEOUT, MAIN, 1}, {TICK, 0, 0}, {CLEAR, 2, 1});
}

Test(ordering, the_next_immediate_precedes_the_ticks_of_one_that_threw) {
  ALLOWS("abdc ", {IMMEDIATE, MAIN, 0}, {IMMEDIATE, MAIN, 0}, {IMMEDIATE, MAIN, 0}, {TICK, 0, 0},
         {THROW, 0, 0});
}

Test(ordering, an_unreferenced_straggler_depends_on_where_liveness_is_tested) {
  ALLOWS_ON("node24", "a ab ", {IMMEDIATE, MAIN, 0}, {TIMEOUT, 0, 1}, {UNREF, 0, 1});
  ALLOWS_ON("node18", "a ", {IMMEDIATE, MAIN, 0}, {TIMEOUT, 0, 1}, {UNREF, 0, 1});
}

Test(ordering, a_fifth_job_cannot_finish_first) {
  const step job = {JOB, MAIN, 0};
  const char *set = script_allowed((step[]){job, job, job, job, job, {END, 0, 0}}, "node24");
  cr_assert_eq(strlen(set), strlen("abcde ") * 4 * 24);
  cr_assert_null(strstr(set, " e"));
}
