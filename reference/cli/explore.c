/* refloop explore */
#include "cli/cli.h"

#include <inttypes.h>

static void print_json(const rl_arguments *arguments, const char *file,
                       const rl_search_result *result) {
  json_t *outcomes = json_array();
  for (size_t i = 0; i < result->outcome_count; i++) {
    const rl_outcome *outcome = result->outcomes[i];
    json_array_append_new(outcomes, json_pack("{so si sI ss}", "stdout", rl_cli_lines(outcome),
                                              "exit", outcome->exit_code, "stall_ms",
                                              (json_int_t)rl_outcome_stall_ms(outcome), "schedule",
                                              outcome->schedule));
  }
  json_t *document = rl_cli_document(arguments, file);
  json_object_update_new(
      document, json_pack("{sb so sI sI so}", "complete", result->reason_count == 0, "reasons",
                          rl_cli_reasons(result), "schedules", (json_int_t)result->schedules,
                          "states", (json_int_t)result->states, "outcomes", outcomes));
  rl_cli_emit(document);
}

static void print_text(const rl_arguments *arguments, const char *file,
                       const rl_search_result *result) {
  printf("%s: %s%zu outcome%s on %s", file, result->reason_count ? "at least " : "",
         result->outcome_count, result->outcome_count == 1 ? "" : "s", arguments->profile_name);
  if (arguments->flipped_switch)
    printf(" with %s flipped", arguments->flipped_switch);
  putchar('\n');
  for (size_t i = 0; i < result->outcome_count; i++) {
    const rl_outcome *outcome = result->outcomes[i];
    printf("%zu. exit %d", i + 1, outcome->exit_code);
    if (rl_outcome_stall_ms(outcome) > 0)
      printf(", needs a stall of %" PRId64 " ms", rl_outcome_stall_ms(outcome));
    printf(" (schedule %s)\n", outcome->schedule);
    for (size_t line = 0; line < outcome->line_count; line++)
      rl_cli_print_line("    ", outcome->lines[line], "");
  }
  rl_cli_print_reasons(result);
}

int rl_cli_explore(const rl_arguments *arguments) {
  bool refused = false, incomplete = false;
  for (int i = 0; i < arguments->file_count; i++) {
    rl_js_program program = {.file = arguments->files[i]};
    const rl_search_result *result = rl_cli_search(&program, arguments, &arguments->search);
    refused |= !result;
    if (result) {
      incomplete |= result->reason_count > 0;
      (arguments->json ? print_json : print_text)(arguments, program.file, result);
    }
  }
  if (refused)
    return RL_EXIT_BAD_INPUT;
  return incomplete ? RL_EXIT_UNDECIDED : RL_EXIT_ALLOWED;
}
