/* Recognises text that QuickJS made and V8 would have worded differently. */
#ifndef RL_JS_WORDING_H
#define RL_JS_WORDING_H

#include <stddef.h>

/* Returns why output that holds `text` cannot be trusted to be Node's, or NULL. */
const char *rl_js_engine_wording(const char *text, size_t length);

#endif
