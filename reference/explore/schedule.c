/* A schedule is the choices of one run: a base-36 digit each, or a decimal number in parentheses.
 * "N:" in front names the search pass. After its end every choice is 0. */
#include "explore/search.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_CHOICE sizeof "(65535)"

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* Writes backwards from `end`, leaving out zeros at the very end. */
static char *prepend(char *start, const char *end, const rl_choice *choices, size_t count) {
  while (count-- > 0) {
    unsigned taken = choices[count].taken;
    if (taken >= sizeof digits - 1) {
      char number[LONGEST_CHOICE];
      size_t length = (size_t)snprintf(number, sizeof number, "(%u)", taken);
      start = memcpy(start - length, number, length);
    } else if (taken != 0 || start != end) {
      *--start = digits[taken];
    }
  }
  return start;
}

char *rl__schedule_text(rl_search *search) {
  size_t count = search->choice_count + 1;
  for (const rl_state *state = search->origin; state; state = state->parent)
    count += state->choice_count;
  char *buffer = rl__store(search, NULL, count * LONGEST_CHOICE);
  char *end = buffer + count * LONGEST_CHOICE - 1;
  *end = '\0';

  char *start = prepend(end, end, search->choices, search->choice_count);
  for (const rl_state *state = search->origin; state; state = state->parent)
    start = prepend(start, end, state->choices, state->choice_count);
  if (start == end)
    *--start = '0';
  if (search->pass > 0) {
    *--start = ':';
    *--start = digits[search->pass];
  }
  size_t size = (size_t)(end - start) + 1;
  char *text = memcpy(rl__store(search, NULL, size), start, size);
  rl__store(search, buffer, 0);
  return text;
}

bool rl__schedule_read_choice(const char **text, size_t *choice) {
  *choice = 0;
  if (**text == '\0')
    return true;
  const char *digit = strchr(digits, **text);
  if (digit) {
    *choice = (size_t)(digit - digits);
    ++*text;
    return true;
  }
  if (**text != '(' || !isdigit((unsigned char)(*text)[1]))
    return false;
  char *end = NULL;
  *choice = strtoul(*text + 1, &end, 10);
  if (*end != ')')
    return false;
  *text = end + 1;
  return true;
}

bool rl__schedule_read_pass(const char **text, size_t *pass) {
  *pass = 0;
  if (!strchr(*text, ':'))
    return true;
  return rl__schedule_read_choice(text, pass) && *(*text)++ == ':';
}
