/* The adapter's process, and the lines that pass to and from it. */
#ifndef RL_ADAPT_CHANNEL_H
#define RL_ADAPT_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* With its line ending. */
#define RL_MAX_LINE_BYTES 256

typedef struct {
  /* Set by the caller. `die` reports an error and never returns. */
  void (*die)(const char *format, ...);
  bool logs;

  pid_t pid;
  int to_adapter, from_adapter;
  char sent[RL_MAX_LINE_BYTES], line[RL_MAX_LINE_BYTES + 1], unread[RL_MAX_LINE_BYTES];
  size_t line_size, unread_size;
} rl_adapter_channel;

void rl_adapter_spawn(rl_adapter_channel *channel, char **command);
void rl_adapter_send(rl_adapter_channel *channel, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* The next line, without its ending. It is valid until the next call. */
char *rl_adapter_receive(rl_adapter_channel *channel);
/* Kills the adapter, and dies with `format` and a quotation of the line last received. */
_Noreturn void rl_adapter_reject(rl_adapter_channel *channel, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Closes the adapter's stdin and gives it a moment to exit. Returns its wait status. */
int rl_adapter_dismiss(rl_adapter_channel *channel);

#endif
