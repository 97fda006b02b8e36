/* V8's background threads wake Node's loop at times that no program controls, to hand it a task or
 * to set one for later. Only a script asks for these, and only when no other script will do. */
#include "steer.h"

#include <pthread.h>
#include <uv.h>

#define GET_CURRENT_ISOLATE "_ZN2v87Isolate10GetCurrentEv"
#define NOTIFY_MEMORY_PRESSURE                                                                     \
  "_ZN2v87Isolate26MemoryPressureNotificationENS_19MemoryPressureLevelE"

enum pressure { PRESSURE_NONE, PRESSURE_MODERATE };

/* As when V8 sets a task for later: the descriptor is signalled, and no callback has work. */
void steer_stray_signal(void) {
  STEER_REAL(uv_async_send);
  if (steer_main_loop() != NULL)
    real(&steer_main_loop()->wq_async);
}

/* Told of memory pressure from another thread, V8 posts a task. With the pressure gone by the time
 * it runs, the task does nothing, but Node drains ticks and microtasks after it as after any. */
static void *post_task(void *isolate) {
  void (*notify)(void *, enum pressure) =
      (void (*)(void *, enum pressure))steer_next_symbol(NOTIFY_MEMORY_PRESSURE);
  notify(isolate, PRESSURE_MODERATE);
  notify(isolate, PRESSURE_NONE);
  return NULL;
}

void steer_stray_task(void) {
  void *(*get_isolate)(void) = (void *(*)(void))steer_next_symbol(GET_CURRENT_ISOLATE);
  pthread_t thread;
  if (pthread_create(&thread, NULL, post_task, get_isolate()) != 0)
    steer_fail("cannot start a thread", "V8 task");
  pthread_join(thread, NULL);
}
