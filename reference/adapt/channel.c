#include "adapt/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define GREETING_SECONDS 5
#define EXIT_GRACE_MS 1000
#define QUOTED_BYTES 100
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
/* The harness looks for these words. */
#define PROTOCOL_ERROR "protocol error: the adapter "

void rl_adapter_spawn(rl_adapter_channel *channel, char **command) {
  int input[2] = {-1, -1}, output[2] = {-1, -1};
  if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0)
    channel->die("cannot make pipes for the adapter: %s", strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
  /* We ignore SIGPIPE, which would be inherited. */
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  int error = posix_spawnp(&channel->pid, command[0], &actions, &attributes, command, environ);
  if (error)
    channel->die("cannot start the adapter %s: %s", command[0], strerror(error));
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(input[0]);
  close(output[1]);
  channel->to_adapter = input[1];
  channel->from_adapter = output[0];
}

static int kill_adapter(const rl_adapter_channel *channel) {
  int status = 0;
  kill(channel->pid, SIGKILL);
  waitpid(channel->pid, &status, 0);
  return status;
}

/* Its end of the pipe closes when it exits, by which time its status is settled. */
int rl_adapter_dismiss(rl_adapter_channel *channel) {
  close(channel->to_adapter);
  poll(&(struct pollfd){.fd = channel->from_adapter}, 1, EXIT_GRACE_MS);
  return kill_adapter(channel);
}

typedef struct {
  char text[((size_t)4 * QUOTED_BYTES) + sizeof "\"\"..."];
} quotation;

static quotation quote_line(const rl_adapter_channel *channel) {
  quotation quoted = {"\""};
  char *end = quoted.text + 1;
  for (size_t i = 0; i < channel->line_size && i < QUOTED_BYTES; i++) {
    unsigned char byte = (unsigned char)channel->line[i];
    bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    end += sprintf(end, is_plain ? "%c" : "\\x%02x", byte);
  }
  sprintf(end, "\"%s", channel->line_size > QUOTED_BYTES ? "..." : "");
  return quoted;
}

void rl_adapter_reject(rl_adapter_channel *channel, const char *format, ...) {
  char problem[RL_MAX_LINE_BYTES * 2];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(problem, sizeof problem, format, arguments);
  va_end(arguments);
  kill_adapter(channel);
  channel->die(PROTOCOL_ERROR "sent %s: %s", quote_line(channel).text, problem);
  __builtin_unreachable();
}

static _Noreturn void report_early_exit(rl_adapter_channel *channel) {
  int status = rl_adapter_dismiss(channel);
  char ending[96] = "closed its stdout or was killed";
  if (WIFEXITED(status))
    snprintf(ending, sizeof ending, "exited with code %d", WEXITSTATUS(status));
  else if (WTERMSIG(status) != SIGKILL)
    snprintf(ending, sizeof ending, "died of signal %d (%s)", WTERMSIG(status),
             strsignal(WTERMSIG(status)));
  if (channel->sent[0])
    channel->die(PROTOCOL_ERROR "%s before \"end\": it sent %s and was then sent \"%s\"", ending,
                 quote_line(channel).text, channel->sent);
  channel->die(PROTOCOL_ERROR "%s before its greeting", ending);
  __builtin_unreachable();
}

void rl_adapter_send(rl_adapter_channel *channel, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(channel->sent, sizeof channel->sent, format, arguments);
  va_end(arguments);
  if (channel->logs)
    fprintf(stderr, "refloop> %s\n", channel->sent);
  channel->sent[size] = '\n';
  /* A line this short is written whole. If the adapter is gone, the next read says more. */
  while (write(channel->to_adapter, channel->sent, size + 1) < 0 && errno == EINTR)
    continue;
  channel->sent[size] = '\0';
}

static void take_line(rl_adapter_channel *channel, size_t size, size_t consumed) {
  memcpy(channel->line, channel->unread, size);
  channel->line[size] = '\0';
  channel->line_size = size;
  channel->unread_size -= consumed;
  memmove(channel->unread, channel->unread + consumed, channel->unread_size);
}

static _Noreturn void reject_unread(rl_adapter_channel *channel, const char *problem) {
  take_line(channel, channel->unread_size, channel->unread_size);
  rl_adapter_reject(channel, "%s", problem);
}

/* Later on silence is normal, since the adapter may be waiting for a timer. */
static void await_greeting(rl_adapter_channel *channel) {
  struct pollfd readable = {.fd = channel->from_adapter, .events = POLLIN};
  if (poll(&readable, 1, GREETING_SECONDS * 1000) != 0)
    return;
  if (channel->unread_size > 0)
    reject_unread(channel, "the line has no newline");
  kill_adapter(channel);
  channel->die(PROTOCOL_ERROR "sent no greeting in %d s: it must speak first, and flush each line",
               GREETING_SECONDS);
}

static void read_more(rl_adapter_channel *channel) {
  size_t room = sizeof channel->unread - channel->unread_size;
  if (room == 0)
    reject_unread(channel, "a line may have at most 256 bytes");
  if (!channel->sent[0])
    await_greeting(channel);
  ssize_t count = read(channel->from_adapter, channel->unread + channel->unread_size, room);
  if (count > 0)
    channel->unread_size += (size_t)count;
  else if (count < 0 && errno == EINTR)
    return;
  else if (channel->unread_size > 0)
    reject_unread(channel, "the line has no newline");
  else
    report_early_exit(channel);
}

char *rl_adapter_receive(rl_adapter_channel *channel) {
  const char *newline = NULL;
  while (!(newline = memchr(channel->unread, '\n', channel->unread_size)))
    read_more(channel);
  size_t size = (size_t)(newline - channel->unread);
  take_line(channel, size > 0 && newline[-1] == '\r' ? size - 1 : size, size + 1);
  if (strlen(channel->line) != channel->line_size)
    rl_adapter_reject(channel, "a line may not hold a NUL");
  if (channel->logs)
    fprintf(stderr, "adapter> %s\n", channel->line);
  size_t mark = strlen(BYTE_ORDER_MARK);
  bool is_marked = !channel->sent[0] && strncmp(channel->line, BYTE_ORDER_MARK, mark) == 0;
  return channel->line + (is_marked ? mark : 0);
}
