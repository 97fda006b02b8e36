/* What a look at a file's tokens tells about the corrections that it needs. */
#ifndef RL_JS_SURVEY_H
#define RL_JS_SURVEY_H

#include "lexer.h"

#define RL_JS_CORRECTIONS 8

typedef struct {
  /* The library modules that must run before the file does, in order, up to a NULL. */
  const char *modules[RL_JS_CORRECTIONS + 1];
  /* There is a loop that could be a busy-wait and does more than wait. */
  bool may_count_turns;
} rl_js_survey;

/* A file that could not be split into tokens (NULL) may need anything. */
rl_js_survey rl_js_take_survey(const rl_js_token *tokens, int count);

#endif
