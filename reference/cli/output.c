/* Messages and JSON that several commands share. */
#include "cli/cli.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void rl_cli_die(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("refloop: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  _exit(RL_EXIT_BAD_INPUT);
}

void rl_cli_print_fault(const rl_fault *fault, const char *file) {
  fprintf(stderr, "refloop: %s", fault->site.file[0] ? fault->site.file : file);
  if (fault->site.line > 0)
    fprintf(stderr, ":%d", fault->site.line);
  fprintf(stderr, ": %s\n", fault->message);
}

/* Programs print only UTF-8, but a path can hold any bytes. */
json_t *rl_cli_text(const char *text, size_t size) {
  json_t *string = json_stringn(text, size);
  return string ? string : json_string("(not UTF-8)");
}

json_t *rl_cli_document(const rl_arguments *arguments, const char *file) {
  return json_pack("{si so ss sb}", "format", RL_FORMAT, "file", rl_cli_text(file, strlen(file)),
                   "profile", arguments->profile_name, "checked",
                   arguments->search.profiles.checked);
}

json_t *rl_cli_lines(const rl_outcome *outcome) {
  json_t *lines = json_array();
  for (size_t i = 0; i < outcome->line_count; i++)
    json_array_append_new(lines, rl_cli_text(outcome->lines[i].text, outcome->lines[i].size));
  return lines;
}

json_t *rl_cli_reasons(const rl_search_result *result) {
  json_t *reasons = json_array();
  for (size_t i = 0; i < result->reason_count; i++)
    json_array_append_new(reasons, rl_cli_text(result->reasons[i], strlen(result->reasons[i])));
  return reasons;
}

void rl_cli_emit(json_t *document) {
  json_dumpf(document, stdout, JSON_ENSURE_ASCII);
  putchar('\n');
  json_decref(document);
}

void rl_cli_print_reasons(const rl_search_result *result) {
  for (size_t i = 0; i < result->reason_count; i++)
    printf("incomplete: %s\n", result->reasons[i]);
}

void rl_cli_print_line(const char *before, rl_line line, const char *after) {
  fputs(before, stdout);
  for (size_t i = 0; i < line.size; i++) {
    unsigned char byte = (unsigned char)line.text[i];
    if (byte < ' ' && byte != '\t')
      printf("\\x%02x", byte);
    else
      putchar(byte);
  }
  puts(after);
}
