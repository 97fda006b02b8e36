/* Wake-up handles, which libuv scans in creation order after the pool. */
#include "sim/sim.h"

/* Keeps these ids apart from those of sockets. */
#define FIRST_ID 0x80000000U

struct rl_wakeup {
  rl_link link;
  rl_sim_task closing;
  rl_wakeup_callback on_wake, on_closed;
  void *data;
  bool signalled, referenced;
};

static bool any_signalled(const rl_link *wakeups) {
  RL_EACH (link, wakeups)
    if (RL_CONTAINER(link, rl_wakeup, link)->signalled)
      return true;
  return false;
}

bool rl__sim_wakeups_signalled(const rl_sim *sim) {
  return any_signalled(&sim->wakeups) || any_signalled(&sim->wakeups_to_visit);
}

static uint32_t descriptor_events(rl_sim *sim, rl_sim_descriptor *descriptor) {
  (void)descriptor;
  return rl__sim_wakeups_signalled(sim);
}

void rl__sim_wakeups_init(rl_sim *sim) {
  rl__list_init(&sim->wakeups);
  rl__list_init(&sim->wakeups_to_visit);
  sim->last_wakeup_id = FIRST_ID;
  sim->wakeup_descriptor = (rl_sim_descriptor){.id = FIRST_ID, .events = descriptor_events};
  rl__sim_descriptor_init(&sim->wakeup_descriptor);
}

static void finish_close(rl_sim *sim, rl_sim_task *task) {
  rl_wakeup *wakeup = RL_CONTAINER(task, rl_wakeup, closing);
  wakeup->on_closed(wakeup->data);
  rl__free(&sim->loop, wakeup);
}

rl_wakeup *rl__sim_wakeup_open(rl_loop *loop, rl_wakeup_callback on_wake, void *data) {
  rl_sim *sim = rl__sim_of(loop);
  rl_wakeup *wakeup = rl__alloc(loop, sizeof *wakeup);
  *wakeup = (rl_wakeup){
      .closing = {.id = ++sim->last_wakeup_id, .run = finish_close},
      .on_wake = on_wake,
      .data = data,
  };
  rl__list_init(&wakeup->closing.link);
  rl__list_append(&sim->wakeups, &wakeup->link);
  rl__sim_wakeup_set_ref(loop, wakeup, true);
  return wakeup;
}

void rl__sim_wakeup_send(rl_loop *loop, rl_wakeup *wakeup) {
  rl_sim *sim = rl__sim_of(loop);
  wakeup->signalled = true;
  rl__sim_descriptor_signal(sim, &sim->wakeup_descriptor);
}

void rl__sim_wakeup_set_ref(rl_loop *loop, rl_wakeup *wakeup, bool referenced) {
  if (wakeup->referenced == referenced || wakeup->on_closed)
    return;
  wakeup->referenced = referenced;
  rl__sim_of(loop)->references += referenced ? 1 : (size_t)-1;
}

void rl__sim_wakeup_close(rl_loop *loop, rl_wakeup *wakeup, rl_wakeup_callback on_closed) {
  rl__sim_wakeup_set_ref(loop, wakeup, false);
  wakeup->on_closed = on_closed;
  rl__list_remove(&wakeup->link);
  rl__sim_close_later(rl__sim_of(loop), &wakeup->closing);
}

/* Each handle goes back to the list as it is visited, so one opened during the scan is skipped and
 * ends up ahead of those not yet visited. */
void rl__sim_wakeups_begin_scan(rl_sim *sim) {
  rl__list_move(&sim->wakeups, &sim->wakeups_to_visit);
}

void rl__sim_wakeups_visit(rl_sim *sim) {
  rl_wakeup *wakeup = RL_CONTAINER(rl__list_shift(&sim->wakeups_to_visit), rl_wakeup, link);
  rl__list_append(&sim->wakeups, &wakeup->link);
  if (wakeup->signalled) {
    wakeup->signalled = false;
    wakeup->on_wake(wakeup->data);
  }
}

static void digest_list(const rl_link *wakeups, rl_digest *digest) {
  RL_EACH (link, wakeups) {
    const rl_wakeup *wakeup = RL_CONTAINER(link, rl_wakeup, link);
    rl_digest_add(digest, (uint64_t)wakeup->closing.id << 1 | wakeup->signalled);
  }
  rl_digest_add(digest, UINT64_MAX);
}

void rl__sim_digest_wakeups(rl_sim *sim, rl_digest *digest) {
  digest_list(&sim->wakeups, digest);
  digest_list(&sim->wakeups_to_visit, digest);
}
