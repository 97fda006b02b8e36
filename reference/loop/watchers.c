/* The idle and prepare phases, which only C programs can reach. */
#include "loop/loop.h"

#include <errno.h>

int rl_watcher_start(rl_loop *loop, rl_watcher *watcher, rl_watch_phase phase,
                     rl_watcher_callback callback) {
  if (!watcher || !callback || (phase != RL_WATCH_IDLE && phase != RL_WATCH_PREPARE))
    return -EINVAL;
  *watcher = (rl_watcher){.callback = callback, .phase = phase};
  rl__list_prepend(&loop->watchers[phase], &watcher->link);
  loop->watcher_count[phase]++;
  loop->driver->wants_changed(loop);
  return 0;
}

void rl_watcher_stop(rl_loop *loop, rl_watcher *watcher) {
  if (!watcher->callback)
    return;
  watcher->callback = NULL;
  rl__list_remove(&watcher->link);
  loop->watcher_count[watcher->phase]--;
  loop->driver->wants_changed(loop);
}

void rl__watchers_run(rl_loop *loop, rl_watch_phase phase) {
  rl__list_move(&loop->watchers[phase], &loop->watchers_to_visit);
  rl_link *link = NULL;
  while (!loop->stopped && (link = rl__list_shift(&loop->watchers_to_visit))) {
    rl__list_append(&loop->watchers[phase], link);
    rl_watcher *watcher = RL_CONTAINER(link, rl_watcher, link);
    rl__scope_end(loop, watcher->callback(loop, watcher));
  }
}
