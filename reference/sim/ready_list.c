/* epoll's ready list. Descriptors join it in the order in which the kernel wakes them. One that was
 * reported stays there until a later poll finds it quiet, and so keeps its rank if it is woken
 * again before that. */
#include "sim/sim.h"

void rl__sim_descriptor_init(rl_sim_descriptor *descriptor) {
  rl__list_init(&descriptor->ready_link);
  rl__list_init(&descriptor->watch_link);
  rl__list_init(&descriptor->batch_link);
}

void rl__sim_descriptor_signal(rl_sim *sim, rl_sim_descriptor *descriptor) {
  if (rl__list_empty(&descriptor->ready_link))
    rl__list_append(&sim->ready, &descriptor->ready_link);
}

static bool joined_since_poll(const rl_sim *sim, const rl_link *link) {
  return link != &sim->ready && !RL_CONTAINER(link, rl_sim_descriptor, ready_link)->batch_events;
}

void rl__sim_descriptor_signal_anytime(rl_sim *sim, rl_sim_descriptor *descriptor) {
  if (!rl__list_empty(&descriptor->ready_link))
    return;
  size_t rivals = 0;
  for (const rl_link *link = sim->ready.previous; joined_since_poll(sim, link);
       link = link->previous)
    rivals++;
  rl_link *before = &sim->ready;
  for (size_t overtaken = rl__sim_choose(sim, rivals + 1); overtaken > 0; overtaken--)
    before = before->previous;
  rl__list_append(before, &descriptor->ready_link);
}

void rl__sim_descriptor_watch(rl_sim *sim, rl_sim_descriptor *descriptor) {
  if (rl__list_empty(&descriptor->watch_link))
    rl__list_append(&sim->to_watch, &descriptor->watch_link);
}

void rl__sim_descriptor_remove(rl_sim_descriptor *descriptor) {
  descriptor->batch_events = 0;
  rl__list_remove(&descriptor->ready_link);
  rl__list_remove(&descriptor->watch_link);
  rl__list_remove(&descriptor->batch_link);
}

void rl__sim_collect_batch(rl_sim *sim) {
  rl_link *link = NULL;
  while ((link = rl__list_shift(&sim->to_watch))) {
    rl_sim_descriptor *descriptor = RL_CONTAINER(link, rl_sim_descriptor, watch_link);
    if (descriptor->on_watched)
      descriptor->on_watched(sim, descriptor);
    if (descriptor->events(sim, descriptor))
      rl__sim_descriptor_signal(sim, descriptor);
  }

  rl_link woken;
  rl__list_init(&woken);
  rl__list_move(&sim->ready, &woken);
  while ((link = rl__list_shift(&woken))) {
    rl_sim_descriptor *descriptor = RL_CONTAINER(link, rl_sim_descriptor, ready_link);
    descriptor->batch_events = descriptor->events(sim, descriptor);
    if (descriptor->batch_events) {
      rl__list_append(&sim->ready, link);
      rl__list_append(&sim->batch, &descriptor->batch_link);
    }
  }
}

bool rl__sim_batch_is_wanted(const rl_sim *sim) {
  RL_EACH (link, &sim->batch)
    if (!RL_CONTAINER(link, rl_sim_descriptor, batch_link)->unwanted)
      return true;
  return false;
}

void rl__sim_dispatch_next(rl_sim *sim) {
  rl_link *link = rl__list_shift(&sim->batch);
  rl_sim_descriptor *descriptor = RL_CONTAINER(link, rl_sim_descriptor, batch_link);
  descriptor->dispatch(sim, descriptor, descriptor->batch_events);
}

void rl__sim_digest_descriptors(rl_sim *sim, rl_digest *digest) {
  RL_EACH (link, &sim->ready) {
    uint64_t id = RL_CONTAINER(link, rl_sim_descriptor, ready_link)->id;
    rl_digest_add(digest, id << 1 | joined_since_poll(sim, link));
  }
  rl_digest_add(digest, UINT64_MAX);
  RL_EACH (link, &sim->to_watch)
    rl_digest_add(digest, RL_CONTAINER(link, rl_sim_descriptor, watch_link)->id);
  rl_digest_add(digest, UINT64_MAX);
  RL_EACH (link, &sim->batch) {
    const rl_sim_descriptor *descriptor = RL_CONTAINER(link, rl_sim_descriptor, batch_link);
    rl_digest_add(digest, (uint64_t)descriptor->id << 32 | descriptor->batch_events);
  }
}
