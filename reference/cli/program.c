/* Joins the JavaScript engine to the search. */
#include "cli/cli.h"

#include "explore/arena.h"

#include <errno.h>
#include <string.h>

static rl_search *search_of(void *program) {
  return ((rl_js_program *)program)->search;
}

static void on_write(void *program, int descriptor, const char *text, size_t size) {
  if (descriptor == 1)
    rl_search_print(search_of(program), text, size);
}

static void on_exit_call(void *program, int code) {
  rl_search_exit(search_of(program), code);
}

static void on_fault(void *data, const rl_fault *fault) {
  rl_js_program *program = data;
  if (fault->kind == RL_FAULT_LIMIT)
    rl_search_give_up(program->search, fault->message);
  program->fault = *fault;
  rl_search_cancel(program->search);
}

static void on_incomplete(void *program, const char *reason) {
  rl_search_incomplete(search_of(program), reason);
}

static int on_variation(void *program, const char *input) {
  return rl_search_variation(search_of(program), input);
}

static void on_work(void *program, size_t amount) {
  rl_search_count_work(search_of(program), amount);
}

static void *start(void *data, rl_search *search, rl_loop *loop) {
  (void)search;
  rl_js_program *program = data;
  program->js =
      rl_js_new(loop, &(rl_js_host){program, on_write, on_exit_call, on_fault, on_incomplete,
                                    on_variation, on_work, rl_arena_block_size});
  rl_js_start(program->js, program->file);
  return program->js;
}

static int finish(void *js) {
  return rl_js_finish(js);
}

static void report_fault(const rl_js_program *program, const rl_arguments *arguments) {
  static const char *const kinds[] = {
      [RL_FAULT_REFUSAL] = "refusal", [RL_FAULT_SYNTAX] = "syntax", [RL_FAULT_INPUT] = "input"};
  const rl_fault *fault = &program->fault;
  rl_cli_print_fault(fault, program->file);
  if (!arguments->json)
    return;
  const char *file = fault->site.file[0] ? fault->site.file : program->file;
  json_t *document = rl_cli_document(arguments, program->file);
  json_object_set_new(document, "error",
                      json_pack("{ss so so si}", "kind", kinds[fault->kind], "message",
                                rl_cli_text(fault->message, strlen(fault->message)), "file",
                                rl_cli_text(file, strlen(file)), "line", fault->site.line));
  rl_cli_emit(document);
}

const rl_search_result *rl_cli_search(rl_js_program *program, const rl_arguments *arguments,
                                      const rl_search_options *options) {
  /* One search serves the whole process, so that each further file finds its memory warm. */
  static rl_search *search;
  if (!search && !(search = rl_search_new()))
    rl_cli_die("cannot reserve memory for the search: %s", strerror(errno));
  program->search = search;
  const rl_search_result *result =
      rl_search_run(search, &(rl_program){program, start, finish}, options);
  if (result->status == RL_SEARCH_BAD_SCHEDULE)
    rl_cli_die("'%s' is not a schedule of this program under this profile", options->schedule);
  if (result->status == RL_SEARCH_DONE)
    return result;
  report_fault(program, arguments);
  return NULL;
}
