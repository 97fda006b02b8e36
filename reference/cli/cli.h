/* The refloop program. */
#ifndef RL_CLI_CLI_H
#define RL_CLI_CLI_H

#include "explore/explore.h"
#include "js/js.h"

#include <jansson.h>

#define RL_FORMAT 1

enum { RL_EXIT_ALLOWED, RL_EXIT_FORBIDDEN, RL_EXIT_BAD_INPUT, RL_EXIT_UNDECIDED };

typedef struct {
  rl_search_options search;
  const char *profile_name, *flipped_switch;
  bool json;
  char **files;
  int file_count;
} rl_arguments;

/* The commands. Each returns the exit code. */
int rl_cli_run(const char *file);
int rl_cli_adapt(const char *file, char **command, bool logs);
int rl_cli_explore(const rl_arguments *arguments);
int rl_cli_judge(const rl_arguments *arguments);
int rl_cli_trace(const rl_arguments *arguments);
int rl_cli_profiles(const rl_arguments *arguments);

/* program.c: a JavaScript file under the search. */
typedef struct {
  const char *file;
  rl_search *search;
  rl_js *js; /* of the current run */
  rl_fault fault;
} rl_js_program;

/* NULL, after saying why, if the file was refused or could not be loaded. */
const rl_search_result *rl_cli_search(rl_js_program *program, const rl_arguments *arguments,
                                      const rl_search_options *options);

/* output.c */
_Noreturn void rl_cli_die(const char *format, ...) __attribute__((format(printf, 1, 2)));
void rl_cli_print_fault(const rl_fault *fault, const char *file);
json_t *rl_cli_text(const char *text, size_t size);
/* The keys that every answer about a file starts with. */
json_t *rl_cli_document(const rl_arguments *arguments, const char *file);
json_t *rl_cli_lines(const rl_outcome *outcome);
json_t *rl_cli_reasons(const rl_search_result *result);
/* Prints `document` on one line, and frees it. */
void rl_cli_emit(json_t *document);
void rl_cli_print_reasons(const rl_search_result *result);
/* Prints a line of the program's, with control characters made visible. */
void rl_cli_print_line(const char *before, rl_line line, const char *after);

#endif
