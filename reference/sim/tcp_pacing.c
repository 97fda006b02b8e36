/* Nagle's algorithm against delayed acknowledgements. A write may be held back while an earlier one
 * is unacknowledged; whether it is, and for how long, depends on kernel timers of about 40 ms that
 * have nothing to do with the loop's clock. We know when a write surely leaves at once. When it may
 * not and that could be seen, the set is incomplete, and holds some schedules of either kind. */
#include "sim/tcp_kernel.h"

enum {
  INITIAL_WINDOW = 10,     /* segments in flight, even without Nagle's algorithm */
  MAX_QUICK_ACKS = 16,     /* a new connection acknowledges so many segments at once, */
  QUICK_ACK_BYTES = 32000, /* or fewer if its first is large */
  SMALL_SEGMENT = 500,     /* anything larger may pass for a full segment, with more to follow */
  MAX_POLLS_HELD = 6,
};

static bool must_wait(const rl_pacing *pacing) {
  return pacing->unacknowledged >= (pacing->no_delay ? INITIAL_WINDOW : 1);
}

static void note_arrival(rl_pacing *sender, rl_pacing *receiver, size_t size) {
  if (!receiver->has_received) {
    size_t fitting = QUICK_ACK_BYTES / size;
    receiver->quick_acks = (uint8_t)(fitting < MAX_QUICK_ACKS ? fitting : MAX_QUICK_ACKS);
    receiver->has_received = true;
  }
  receiver->acks_on_read = size < SMALL_SEGMENT;
  if (receiver->quick_acks > 0 && !receiver->delays_acks) {
    receiver->quick_acks--;
    sender->unacknowledged = 0;
  } else if (sender->unacknowledged < INITIAL_WINDOW) {
    sender->unacknowledged++;
  }
}

/* Each segment acknowledges the peer's, which releases what the peer holds in turn. */
void rl__pacing_flush(rl_sim *sim, rl_endpoint *sender) {
  for (; sender->held.size > 0; sender = sender->peer) {
    sender->pacing.held_is_certain = false;
    sender->pacing.delays_acks = sender->pacing.has_received;
    sender->peer->pacing.unacknowledged = 0;
    note_arrival(&sender->pacing, &sender->peer->pacing, sender->held.size);
    rl__kernel_deliver(sim, sender);
  }
}

static void acknowledge(rl_sim *sim, rl_endpoint *sender) {
  sender->pacing.unacknowledged = 0;
  rl__pacing_flush(sim, sender);
}

void rl__pacing_settle(rl_sim *sim, rl_endpoint *sender) {
  if (sender->held.size == 0 || sender->pacing.held_is_certain)
    return;
  sim->host.incomplete(sim->host.data,
                       "the kernel may delay a write that follows another with no reply between "
                       "them (Nagle's algorithm): use setNoDelay() or fewer writes");
  if (rl__sim_choose(sim, 2) == 1) {
    acknowledge(sim, sender);
    return;
  }
  sender->pacing.held_is_certain = true;
  rl__sim_descriptor_signal(sim, &sim->network->ack_timer);
}

/* While the peer has something to read anyway, nobody can tell yet whether these bytes wait. */
void rl__pacing_offer(rl_sim *sim, rl_endpoint *sender) {
  if (!must_wait(&sender->pacing))
    rl__pacing_flush(sim, sender);
  else if (sender->peer->unread.size == 0)
    rl__pacing_settle(sim, sender);
}

void rl__pacing_after_read(rl_sim *sim, rl_endpoint *reader) {
  if (reader->pacing.acks_on_read && !reader->pacing.delays_acks)
    acknowledge(sim, reader->peer);
}

static rl_endpoint *first_waiting(rl_sim *sim) {
  RL_EACH (link, &sim->network->endpoints) {
    rl_endpoint *endpoint = RL_CONTAINER(link, rl_endpoint, link);
    if (endpoint->held.size > 0 && endpoint->pacing.held_is_certain)
      return endpoint;
  }
  return NULL;
}

/* The timer poses as a descriptor, so that it gets a turn in each poll while anything waits. */
static uint32_t ack_timer_events(rl_sim *sim, rl_sim_descriptor *descriptor) {
  (void)descriptor;
  return first_waiting(sim) ? RL_POLL_IN : 0;
}

static void on_ack_timer(rl_sim *sim, rl_sim_descriptor *descriptor, uint32_t events) {
  (void)descriptor, (void)events;
  rl_endpoint *sender = first_waiting(sim);
  /* A loop with nothing else to do must not spin for ever. */
  sim->network->ack_timer_polls += !rl__wants_idle(&sim->loop);
  if (!sender || (sim->network->ack_timer_polls < MAX_POLLS_HELD && rl__sim_choose(sim, 2) == 0))
    return;
  sim->network->ack_timer_polls = 0;
  acknowledge(sim, sender);
}

void rl__pacing_init(struct rl_sim_network *network) {
  rl__sim_descriptor_init(&network->ack_timer);
  network->ack_timer.id = ++network->last_id;
  network->ack_timer.events = ack_timer_events;
  network->ack_timer.dispatch = on_ack_timer;
}
