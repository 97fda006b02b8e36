/* Immediates and the check phase. */
#include "loop/loop.h"

#include <errno.h>

static rl_immediate *first_of(rl_link *list) {
  return rl__list_empty(list) ? NULL : RL_CONTAINER(list->next, rl_immediate, link);
}

void rl_immediate_set_ref(rl_loop *loop, rl_immediate *immediate, bool referenced) {
  if (!immediate->pending || immediate->referenced == referenced)
    return;
  immediate->referenced = referenced;
  loop->immediates.references += referenced ? 1 : (size_t)-1;
  if (loop->immediates.references == (referenced ? 1 : 0))
    loop->driver->wants_changed(loop);
}

int rl_set_immediate(rl_loop *loop, rl_immediate *immediate, rl_immediate_callback callback) {
  if (!immediate || !callback)
    return -EINVAL;
  *immediate = (rl_immediate){.callback = callback, .pending = true};
  rl__list_append(&loop->immediates.queue, &immediate->link);
  rl_immediate_set_ref(loop, immediate, true);
  return 0;
}

static void take(rl_loop *loop, rl_immediate *immediate) {
  rl_immediate_set_ref(loop, immediate, false);
  immediate->pending = false;
  rl__list_remove(&immediate->link);
}

void rl_immediate_clear(rl_loop *loop, rl_immediate *immediate) {
  if (!immediate->pending)
    return;
  if (immediate == loop->immediates.resume_at)
    loop->immediates.resume_at_cleared = true;
  take(loop, immediate);
}

bool rl_immediate_has_ref(const rl_immediate *immediate) {
  return immediate->referenced;
}

bool rl_immediate_is_pending(const rl_immediate *immediate) {
  return immediate->pending;
}

static rl_status free_filler(rl_loop *loop, rl_immediate *filler) {
  rl__free(loop, filler);
  return RL_OK;
}

void rl__force_check_phase(rl_loop *loop) {
  rl_set_immediate(loop, rl__alloc(loop, sizeof(rl_immediate)), free_filler);
}

/* After a throw this is called again, and starts without a drain. If the thrower was the last of
 * its batch, the new call takes the immediates queued since. */
static rl_status run_batch(rl_loop *loop) {
  rl_immediates *immediates = &loop->immediates;
  if (immediates->resume_at_cleared && loop->hooks.on_node_defect)
    loop->hooks.on_node_defect(loop->hooks.data,
                               "clearing the next immediate around an exception, which hangs Node");
  if (rl__list_empty(&immediates->batch))
    rl__list_move(&immediates->queue, &immediates->batch);

  rl_immediate *immediate = NULL;
  while ((immediate = first_of(&immediates->batch))) {
    immediates->resume_at = NULL;
    take(loop, immediate);
    rl_status status = immediate->callback(loop, immediate);
    immediates->resume_at = first_of(&immediates->batch);
    immediates->resume_at_cleared = false;
    if (status == RL_THREW || (immediates->resume_at && rl__drain(loop) == RL_THREW))
      return RL_THREW;
  }
  immediates->resume_at = NULL;
  immediates->resume_at_cleared = false;
  return RL_OK;
}

void rl__check_phase(rl_loop *loop) {
  if (loop->profile.leftovers_precede_immediates)
    rl__scope_end(loop, RL_OK);
  if (rl__list_empty(&loop->immediates.queue))
    return;
  while (!loop->stopped && run_batch(loop) == RL_THREW)
    rl_report_uncaught(loop);
  rl__scope_end(loop, RL_OK);
}

void rl__immediates_discard(rl_loop *loop) {
  rl__list_move(&loop->immediates.queue, &loop->immediates.batch);
  rl_link *link = NULL;
  while ((link = rl__list_shift(&loop->immediates.batch))) {
    rl_immediate *immediate = RL_CONTAINER(link, rl_immediate, link);
    if (immediate->callback == free_filler)
      rl__free(loop, immediate);
    else if (loop->hooks.on_discard)
      loop->hooks.on_discard(loop->hooks.data, RL_PENDING_IMMEDIATE, immediate);
  }
}
