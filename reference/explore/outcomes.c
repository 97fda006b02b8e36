/* What runs print and how they end. */
#include "explore/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An outcome that only a stand-in for some input brings about. */
static void note_dependence(rl_search *search) {
  char reason[sizeof search->result.reasons[0]] = "the output depends on ";
  for (size_t i = 0; i < search->input_count; i++) {
    size_t length = strlen(reason);
    snprintf(reason + length, sizeof reason - length, "%s%s", i ? " or " : "", search->inputs[i]);
  }
  rl_search_incomplete(search, reason);
}

static rl_outcome *new_outcome(rl_search *search, bool cut_short, int exit_code) {
  const rl_run *run = search->run;
  rl_outcome *outcome = rl__store(search, NULL, sizeof *outcome);
  *outcome = (rl_outcome){.line_count = run->line_count,
                          .cut_short = cut_short,
                          .exit_code = exit_code,
                          .lateness = INT64_MAX,
                          .rank = search->outcomes.count};
  /* A judge knows all the lines but the one that departs. */
  size_t first = search->options->judging ? run->line_count - cut_short : 0;
  outcome->line_count -= first;
  outcome->first_line = first;
  outcome->lines = rl__store(search, NULL, outcome->line_count * sizeof(rl_line));
  const rl_printed *line = run->last_line;
  for (size_t i = outcome->line_count; i-- > 0; line = line->previous)
    outcome->lines[i] = (rl_line){line->text, line->size};
  return outcome;
}

static bool is_expected(const rl_search_options *options, const rl_outcome *outcome) {
  return options->judging && !outcome->cut_short &&
         outcome->first_line == options->expected_count &&
         (options->expected_exit == RL_ANY_EXIT || options->expected_exit == outcome->exit_code);
}

static _Noreturn void record(rl_search *search, bool cut_short, int exit_code) {
  const rl_run *run = search->run;
  rl_digest key = run->output;
  rl_digest_add(&key, cut_short ? UINT64_MAX : (uint64_t)exit_code);
  rl_outcome **slot = (rl_outcome **)rl__table_slot(search, &search->outcomes, key);
  if (!*slot) {
    *slot = new_outcome(search, cut_short, exit_code);
    if (search->pass % RL_VARIATIONS != 0 && !search->options->schedule)
      note_dependence(search);
  }
  rl_outcome *outcome = *slot;
  if (run->sim->lateness < outcome->lateness) {
    outcome->lateness = run->sim->lateness;
    rl__store(search, outcome->schedule, 0);
    outcome->schedule = rl__schedule_text(search);
  }
  if (is_expected(search->options, outcome) &&
      (!search->match || outcome->lateness < search->match->lateness)) {
    if (!search->match)
      search->states_at_match = search->result.states;
    search->match = outcome;
  }
  search->result.schedules++;
  if (search->outcomes.count > RL_MAX_OUTCOMES)
    rl__exhaust(search, "the program has over 50000 outcomes");
  rl__end_run(search);
}

static void finish_line(rl_search *search) {
  rl_run *run = search->run;
  const rl_search_options *options = search->options;
  const char *text = run->unfinished_size ? run->unfinished_line : "";
  size_t size = run->unfinished_size;
  if (size > 0 && text[size - 1] == '\r')
    size--;
  run->unfinished_size = 0;
  rl_digest_add_bytes(&run->output, text, size);

  size_t index = run->line_count++;
  if (options->judging && index < options->expected_count &&
      options->expected[index].size == size &&
      memcmp(options->expected[index].text, text, size) == 0)
    return;

  /* Runs that have printed the same share their lines. */
  rl_printed **line = (rl_printed **)rl__table_slot(search, &search->lines, run->output);
  if (!*line) {
    *line = rl__store(search, NULL, sizeof **line + size);
    **line = (rl_printed){run->last_line, size};
    memcpy((*line)->text, text, size);
  }
  run->last_line = *line;
  if (options->judging)
    record(search, true, 0);
}

void rl_search_print(void *data, const char *text, size_t size) {
  rl_search *search = data;
  rl_run *run = search->run;
  rl_loop *loop = &run->sim->loop;
  run->output_bytes += size;
  if (run->output_bytes > RL_MAX_OUTPUT_BYTES)
    rl__exhaust(search, "a run printed over 16 MiB");
  rl__trace(loop, (rl_event){.type = RL_EVENT_PRINT, .text = text, .number = (int64_t)size});
  while (size > 0) {
    const char *newline = memchr(text, '\n', size);
    size_t part = newline ? (size_t)(newline - text) : size;
    run->unfinished_line = rl__resize(loop, run->unfinished_line, run->unfinished_size + part + 64);
    memcpy(run->unfinished_line + run->unfinished_size, text, part);
    run->unfinished_size += part;
    if (!newline)
      return;
    finish_line(search);
    text += part + 1;
    size -= part + 1;
  }
}

void rl_search_exit(void *data, int code) {
  rl_search *search = data;
  if (search->run->unfinished_size > 0)
    finish_line(search);
  record(search, false, code & 0xff);
}

static int by_likelihood(const void *left, const void *right) {
  const rl_outcome *a = *(rl_outcome *const *)left, *b = *(rl_outcome *const *)right;
  if (a->lateness != b->lateness)
    return a->lateness < b->lateness ? -1 : 1;
  return a->rank < b->rank ? -1 : 1;
}

void rl__outcomes_publish(rl_search *search) {
  rl_search_result *result = &search->result;
  const rl_table *table = &search->outcomes;
  result->matched = search->match != NULL;
  for (size_t i = 0; i < table->capacity; i++) {
    const rl_outcome *outcome = table->slots[i].value;
    if (outcome && outcome->first_line > result->matched_lines)
      result->matched_lines = outcome->first_line;
  }
  /* The store may be full, so the list takes the place of the table's slots. */
  result->outcomes = (rl_outcome **)(void *)table->slots;
  for (size_t i = 0; i < table->capacity; i++) {
    rl_outcome *outcome = table->slots[i].value;
    if (outcome && outcome->schedule &&
        (search->match ? outcome == search->match : outcome->first_line == result->matched_lines))
      result->outcomes[result->outcome_count++] = outcome;
  }
  if (result->outcome_count > 1)
    qsort((void *)result->outcomes, result->outcome_count, sizeof(rl_outcome *), by_likelihood);
}
