/* refloop judge */
#include "cli/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"

typedef struct {
  char *text;
  rl_line *lines;
  size_t count;
} seen_output;

static seen_output read_output(void) {
  /* Pages that are never touched cost nothing. */
  seen_output seen = {.text = malloc(RL_MAX_OUTPUT_BYTES + 1)};
  size_t size = seen.text ? fread(seen.text, 1, RL_MAX_OUTPUT_BYTES + 1, stdin) : 0;
  if (!seen.text || ferror(stdin))
    rl_cli_die("cannot read the output on stdin: %s", strerror(errno));
  if (size > RL_MAX_OUTPUT_BYTES)
    rl_cli_die("the output on stdin is over 16 MiB");
  const char *at = seen.text, *end = seen.text + size;
  if (size >= 2 && (memcmp(at, "\xFF\xFE", 2) == 0 || memcmp(at, "\xFE\xFF", 2) == 0))
    rl_cli_die("the output on stdin is UTF-16; save it as UTF-8");
  if (size >= strlen(BOM) && memcmp(at, BOM, strlen(BOM)) == 0)
    at += strlen(BOM);

  size_t most = 1;
  for (const char *byte = at; byte < end; byte++)
    most += *byte == '\n';
  if (!(seen.lines = calloc(most, sizeof *seen.lines)))
    rl_cli_die("cannot read the output on stdin: %s", strerror(errno));
  while (at < end && seen.count < most) {
    const char *newline = memchr(at, '\n', (size_t)(end - at)), *stop = newline ? newline : end;
    seen.lines[seen.count++] = (rl_line){at, (size_t)(stop - at) - (stop > at && stop[-1] == '\r')};
    at = stop + 1;
  }
  return seen;
}

static int verdict_of(const rl_search_result *result) {
  if (result->matched)
    return RL_EXIT_ALLOWED;
  return result->reason_count > 0 ? RL_EXIT_UNDECIDED : RL_EXIT_FORBIDDEN;
}

static const char *const verdict_names[] = {[RL_EXIT_ALLOWED] = "allowed",
                                            [RL_EXIT_FORBIDDEN] = "forbidden",
                                            [RL_EXIT_UNDECIDED] = "undecided"};

static json_t *continuation(const rl_outcome *outcome) {
  json_t *next =
      outcome->cut_short
          ? json_pack("{so}", "line", rl_cli_text(outcome->lines[0].text, outcome->lines[0].size))
          : json_pack("{si}", "exit", outcome->exit_code);
  json_object_set_new(next, "schedule", json_string(outcome->schedule));
  return next;
}

static void print_json(const rl_arguments *arguments, const rl_search_result *result) {
  json_t *document = rl_cli_document(arguments, arguments->files[0]);
  json_object_update_new(
      document, json_pack("{ss so sI}", "verdict", verdict_names[verdict_of(result)], "reasons",
                          result->matched ? json_array() : rl_cli_reasons(result), "states",
                          (json_int_t)result->states));
  if (result->matched) {
    const rl_outcome *match = result->outcomes[0];
    json_object_update_new(document,
                           json_pack("{sI ss}", "stall_ms", (json_int_t)rl_outcome_stall_ms(match),
                                     "schedule", match->schedule));
  } else {
    json_t *next = json_array();
    for (size_t i = 0; i < result->outcome_count; i++)
      json_array_append_new(next, continuation(result->outcomes[i]));
    json_object_update_new(
        document, json_pack("{sI so}", "matched", (json_int_t)result->matched_lines, "next", next));
  }
  rl_cli_emit(document);
}

static bool may_be_pasted(const seen_output *seen, size_t index) {
  if (index >= seen->count)
    return false;
  const rl_line line = seen->lines[index];
  return line.size == 0 || line.text[0] == ' ' || line.text[line.size - 1] == ' ' ||
         memchr(line.text, '\x1b', line.size);
}

static void print_text(const rl_arguments *arguments, const seen_output *seen,
                       const rl_search_result *result) {
  printf("%s on %s", verdict_names[verdict_of(result)], arguments->profile_name);
  if (result->matched) {
    if (rl_outcome_stall_ms(result->outcomes[0]) > 0)
      printf(", with a stall of %" PRId64 " ms", rl_outcome_stall_ms(result->outcomes[0]));
    printf(" (schedule %s)\n", result->outcomes[0]->schedule);
    return;
  }
  if (result->matched_lines < seen->count) {
    printf("\nline %zu is", result->matched_lines + 1);
    rl_cli_print_line(":\n    \"", seen->lines[result->matched_lines], "\"");
  } else {
    printf("\nthe output ends after line %zu\n", result->matched_lines);
  }
  if (may_be_pasted(seen, result->matched_lines))
    puts("(blank lines, spaces and colour codes count here; loopcheck explain sees past them)");
  if (result->outcome_count > 0)
    puts(result->reason_count ? "known to be allowed there:" : "allowed there:");
  for (size_t i = 0; i < result->outcome_count; i++) {
    if (result->outcomes[i]->cut_short)
      rl_cli_print_line("    \"", result->outcomes[i]->lines[0], "\"");
    else
      printf("    (the end, with exit code %d)\n", result->outcomes[i]->exit_code);
  }
  rl_cli_print_reasons(result);
}

int rl_cli_judge(const rl_arguments *arguments) {
  seen_output seen = read_output();
  rl_search_options options = arguments->search;
  options.judging = true;
  options.expected = seen.lines;
  options.expected_count = seen.count;
  rl_js_program program = {.file = arguments->files[0]};
  const rl_search_result *result = rl_cli_search(&program, arguments, &options);
  if (result && arguments->json)
    print_json(arguments, result);
  else if (result)
    print_text(arguments, &seen, result);
  free(seen.lines);
  free(seen.text);
  return result ? verdict_of(result) : RL_EXIT_BAD_INPUT;
}
