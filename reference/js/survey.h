/* What a look at a file's tokens tells about the corrections that it needs. */
#ifndef RL_JS_SURVEY_H
#define RL_JS_SURVEY_H

#include "lexer.h"

/* Each call gives one more module of lib/internal that corrects a built-in which the file names,
 * and NULL after the last. `*next` starts at 0. */
const char *rl_js_next_correction(const rl_js_token *tokens, int count, size_t *next);

/* Whether there is a loop that could be a busy-wait and does more than wait. */
bool rl_js_may_count_turns(const rl_js_token *tokens, int count);

#endif
