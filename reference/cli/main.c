#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_WORKERS 4
#define MAX_WORKERS 1024

static const char usage[] =
    "refloop: Node's event loop in C, and every order that it allows\n"
    "\n"
    "  refloop FILE                      run FILE on libuv, as node would\n"
    "  refloop explore [OPTION] FILE...  list every outcome that Node allows\n"
    "  refloop judge [OPTION] FILE       is the output on stdin allowed?\n"
    "  refloop trace [OPTION] FILE       replay one schedule and print its events as JSON\n"
    "  refloop profiles [--json]         list the Node versions and how they differ\n"
    "  refloop adapt [--log] FILE -- COMMAND...\n"
    "                                    run FILE on the loop of an adapter, which is COMMAND\n"
    "\n"
    "  --profile P      node18, node20, node22, node24 (default), node26, or a version such\n"
    "                   as node22.23.0 or node22.23.0-uv1.51.0\n"
    "  --flip SWITCH    invert one of the switches that `refloop profiles` lists\n"
    "  --json           answer in JSON\n"
    "  --exit N         judge: the exit code that was seen (default 0), or 'any'\n"
    "  --schedule S     trace: a schedule from explore or judge\n"
    "  --max-states N   give up after N states (default 1000000)\n"
    "  --max-seconds S  give up after S seconds on one file (default 20)\n"
    "  --log            adapt: copy the conversation to stderr\n"
    "  --help, --version\n"
    "\n"
    "Exit codes: 0 complete or allowed, 1 forbidden, 2 bad input or a refusal,\n"
    "3 incomplete or undecided. `refloop FILE` and adapt exit as the program does.\n";

static const struct command {
  const char *name, *options;
  int (*run)(const rl_arguments *arguments);
  int fewest_files, most_files;
} commands[] = {
    {"explore", "pfjnt", rl_cli_explore, 1, INT_MAX},
    {"judge", "pfjnte", rl_cli_judge, 1, 1},
    {"trace", "pfjts", rl_cli_trace, 1, 1},
    {"profiles", "j", rl_cli_profiles, 0, 0},
    {NULL, NULL, NULL, 0, 0},
};

static const struct option options[] = {
    {"profile", required_argument, NULL, 'p'},
    {"flip", required_argument, NULL, 'f'},
    {"json", no_argument, NULL, 'j'},
    {"exit", required_argument, NULL, 'e'},
    {"schedule", required_argument, NULL, 's'},
    {"max-states", required_argument, NULL, 'n'},
    {"max-seconds", required_argument, NULL, 't'},
    {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

static double number_between(const char *option, double least, double most, bool whole) {
  char *end = NULL;
  double number = strtod(optarg, &end);
  if (end == optarg || *end || !(number >= least && number <= most) ||
      (whole && number != (double)(int64_t)number))
    rl_cli_die("--%s takes a number from %g to %g, not '%s'", option, least, most, optarg);
  return number;
}

/* As libuv reads it: text and 0 give one worker, and a negative number the most. */
static uint32_t pool_workers(void) {
  const char *setting = getenv("UV_THREADPOOL_SIZE");
  long workers = setting ? strtol(setting, NULL, 10) : DEFAULT_WORKERS;
  if (workers < 0 || workers > MAX_WORKERS)
    return MAX_WORKERS;
  return workers == 0 ? 1 : (uint32_t)workers;
}

static void apply_option(rl_arguments *arguments, int letter, const char *name) {
  rl_search_options *search = &arguments->search;
  if (letter == 'p')
    arguments->profile_name = optarg;
  else if (letter == 'f' && arguments->flipped_switch)
    rl_cli_die("--flip can be given only once");
  else if (letter == 'f')
    arguments->flipped_switch = optarg;
  else if (letter == 'j')
    arguments->json = true;
  else if (letter == 's')
    search->schedule = optarg;
  else if (letter == 'n')
    search->max_states = (size_t)number_between(name, 1, 1e9, true);
  else if (letter == 't')
    search->max_seconds = number_between(name, 0.001, 1e6, false);
  else
    search->expected_exit =
        strcmp(optarg, "any") == 0 ? RL_ANY_EXIT : (int)number_between(name, 0, 255, true);
}

static int run_command(const struct command *command, int argc, char **argv) {
  rl_arguments arguments = {.profile_name = RL_DEFAULT_PROFILE,
                            .search = {.workers = pool_workers(),
                                       .max_states = RL_DEFAULT_MAX_STATES,
                                       .max_seconds = RL_DEFAULT_MAX_SECONDS}};
  int letter = 0, index = 0;
  optind = 2;
  while ((letter = getopt_long(argc, argv, "h", options, &index)) != -1) {
    if (letter == 'h')
      return fputs(usage, stdout) < 0;
    if (letter == '?')
      rl_cli_die("see refloop --help");
    if (!strchr(command->options, letter))
      rl_cli_die("%s does not take --%s", command->name, options[index].name);
    apply_option(&arguments, letter, options[index].name);
  }
  arguments.files = argv + optind;
  arguments.file_count = argc - optind;
  if (arguments.file_count < command->fewest_files)
    rl_cli_die("%s needs a FILE", command->name);
  if (arguments.file_count > command->most_files)
    rl_cli_die("%s does not take '%s'", command->name, arguments.files[command->most_files]);
  if (rl_profile_choose(arguments.profile_name, &arguments.search.profiles) != 0)
    rl_cli_die("unknown profile '%s': use node18, node20, node22, node24, node26, or a version "
               "from 18 on such as node22.23.0",
               arguments.profile_name);
  if (arguments.flipped_switch &&
      rl_profile_flip(&arguments.search.profiles, arguments.flipped_switch) != 0)
    rl_cli_die("unknown switch '%s': refloop profiles lists them", arguments.flipped_switch);
  return command->run(&arguments);
}

/* All that follows `--` is the adapter's, options included. */
static int adapt(int argc, char **argv) {
  static const struct option own[] = {
      {"log", no_argument, NULL, 'l'}, {"help", no_argument, NULL, 'h'}, {NULL, 0, NULL, 0}};
  int dashes = 2, letter = 0;
  while (dashes < argc && strcmp(argv[dashes], "--") != 0)
    dashes++;
  bool logs = false;
  optind = 2;
  while ((letter = getopt_long(dashes, argv, "h", own, NULL)) != -1) {
    if (letter == 'h')
      return fputs(usage, stdout) < 0;
    if (letter == '?')
      rl_cli_die("see refloop --help");
    logs = true;
  }
  if (optind + 1 != dashes || dashes + 1 >= argc)
    rl_cli_die("adapt needs one FILE, then --, then the adapter's command");
  return rl_cli_adapt(argv[optind], argv + dashes + 1, logs);
}

static int dispatch(int argc, char **argv) {
  if (argc < 2) {
    fputs(usage, stderr);
    return RL_EXIT_BAD_INPUT;
  }
  for (const struct command *command = commands; command->name; command++)
    if (strcmp(argv[1], command->name) == 0)
      return run_command(command, argc, argv);
  if (strcmp(argv[1], "adapt") == 0)
    return adapt(argc, argv);
  if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
    return fputs(usage, stdout) < 0;
  if (strcmp(argv[1], "--version") == 0)
    return puts("refloop " RL_RELEASE) < 0;
  if (argv[1][0] == '-')
    rl_cli_die("%s must follow a command; see refloop --help", argv[1]);
  if (argc > 2)
    rl_cli_die("'%s' is not a command, and a program takes no arguments; see refloop --help",
               argv[1]);
  return rl_cli_run(argv[1]);
}

int main(int argc, char **argv) {
  signal(SIGPIPE, SIG_IGN);
  /* The next file to be opened would take its place. */
  if (fcntl(fileno(stdout), F_GETFD) < 0)
    rl_cli_die("stdout is closed");
  int code = dispatch(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    rl_cli_die("cannot write to stdout: %s", strerror(errno));
  return code;
}
