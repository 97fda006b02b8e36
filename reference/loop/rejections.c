/* When and in what order unhandled rejections are reported. */
#include "loop/loop.h"

enum { WAITING, IN_BATCH, HANDLED_IN_BATCH, REPORTED, HANDLED_LATE };

static void release(rl_loop *loop, rl_rejection *rejection) {
  if (loop->hooks.on_rejection_released)
    loop->hooks.on_rejection_released(loop->hooks.data, rejection);
}

static rl_rejection *shift(rl_link *list) {
  rl_link *link = rl__list_shift(list);
  return link ? RL_CONTAINER(link, rl_rejection, link) : NULL;
}

void rl_rejection_add(rl_loop *loop, rl_rejection *rejection) {
  rejection->state = WAITING;
  rl__list_append(&loop->unhandled_rejections, &rejection->link);
}

void rl_rejection_handle(rl_loop *loop, rl_rejection *rejection) {
  if (rejection->state == REPORTED) {
    rejection->state = HANDLED_LATE;
    rl__list_append(&loop->late_handled_rejections, &rejection->link);
  } else if (rejection->state == IN_BATCH && loop->profile.rejection_batch_is_snapshot) {
    rejection->state = HANDLED_IN_BATCH;
  } else if (rejection->state == WAITING || rejection->state == IN_BATCH) {
    rl__list_remove(&rejection->link);
    release(loop, rejection);
  }
}

bool rl__rejections_waiting(const rl_loop *loop) {
  return !rl__list_empty(&loop->unhandled_rejections) ||
         !rl__list_empty(&loop->late_handled_rejections);
}

static rl_status report_late_handlers(rl_loop *loop) {
  rl_status status = RL_OK;
  rl_rejection *rejection = NULL;
  while (status == RL_OK && (rejection = shift(&loop->late_handled_rejections))) {
    if (loop->hooks.on_rejection_handled)
      status = loop->hooks.on_rejection_handled(loop->hooks.data, rejection);
    release(loop, rejection);
  }
  return status;
}

static rl_status report_unhandled(rl_loop *loop, rl_rejection *rejection) {
  bool already_handled = rejection->state == HANDLED_IN_BATCH;
  if (!already_handled)
    rejection->state = REPORTED;
  rl_status status = loop->hooks.on_unhandled_rejection
                         ? loop->hooks.on_unhandled_rejection(loop->hooks.data, rejection)
                         : RL_THREW;
  if (already_handled)
    release(loop, rejection);
  return status;
}

rl_status rl__rejections_report(rl_loop *loop) {
  if (report_late_handlers(loop) == RL_THREW)
    return RL_THREW;

  rl_link batch;
  rl__list_init(&batch);
  rl__list_move(&loop->unhandled_rejections, &batch);
  RL_EACH (link, &batch)
    RL_CONTAINER(link, rl_rejection, link)->state = IN_BATCH;

  rl_status status = RL_OK;
  rl_rejection *rejection = NULL;
  while (status == RL_OK && !loop->stopped && (rejection = shift(&batch)))
    status = report_unhandled(loop, rejection);

  /* What a throwing listener leaves of the batch is lost with the snapshot, or else stays first. */
  if (loop->profile.rejection_batch_is_snapshot) {
    while ((rejection = shift(&batch)))
      release(loop, rejection);
  } else {
    rl__list_move(&loop->unhandled_rejections, &batch);
    rl__list_move(&batch, &loop->unhandled_rejections);
  }
  return status;
}
