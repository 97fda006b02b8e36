/* Holds each pool thread at two gates: before its job's work, and between the work and libuv's
 * list of finished jobs. libuv still queues the jobs, hands them to threads and delivers them. */
#include "steer.h"

#include <pthread.h>
#include <stdlib.h>
#include <uv.h>

enum { DEFAULT_THREADS = 4, MAX_THREADS = 1024 };

enum stage { QUEUED, BEFORE_WORK, AFTER_WORK, FINISHED };

struct job {
  struct job *next;
  struct uv__work *request;
  void (*work)(struct uv__work *);
  long number;
  bool is_lookup;
  enum stage reached;
  enum stage allowed;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static struct job *unfinished; /* oldest first */
static long submitted;
static bool released;
static _Thread_local struct job *finishing;

static long thread_count(void) {
  static long count; /* libuv, too, reads the variable once, at the first job. */
  if (count == 0) {
    const char *setting = getenv("UV_THREADPOOL_SIZE");
    count = setting == NULL ? DEFAULT_THREADS : strtol(setting, NULL, 10);
    if (count == 0)
      count = 1;
    if (count < 0 || count > MAX_THREADS)
      count = MAX_THREADS;
  }
  return count;
}

static void reach(struct job *job, enum stage stage) {
  pthread_mutex_lock(&lock);
  job->reached = stage;
  pthread_cond_broadcast(&changed);
  while (stage != FINISHED && job->allowed <= stage && !released)
    pthread_cond_wait(&changed, &lock);
  pthread_mutex_unlock(&lock);
}

static void gated_work(struct uv__work *request) {
  pthread_mutex_lock(&lock);
  struct job *job = unfinished;
  while (job->request != request || job->reached != QUEUED)
    job = job->next;
  pthread_mutex_unlock(&lock);

  reach(job, BEFORE_WORK);
  job->work(request);
  reach(job, AFTER_WORK);
  finishing = job;
}

/* The first mutex that a thread releases after its work is that of the list of finished jobs. */
void steer_pool_mutex_released(void) {
  struct job *job = finishing;
  finishing = NULL;
  if (job != NULL)
    reach(job, FINISHED);
}

void steer_pool_adopt(struct uv__work *work, bool is_lookup) {
  if (released)
    return;
  struct job *job = malloc(sizeof *job);
  if (job == NULL)
    steer_fail("out of memory", "pool job");
  *job = (struct job){.request = work,
                      .work = work->work,
                      .number = submitted++,
                      .is_lookup = is_lookup,
                      .allowed = BEFORE_WORK};
  work->work = gated_work;
  pthread_mutex_lock(&lock);
  struct job **tail = &unfinished;
  while (*tail != NULL)
    tail = &(*tail)->next;
  *tail = job;
  pthread_mutex_unlock(&lock);
}

long steer_pool_submitted(void) {
  return submitted;
}

/* The number of jobs with a thread, or -1 while an idle thread has yet to take a job. */
static long count_held(void) {
  long held = 0;
  long held_lookups = 0;
  bool lookup_waits = false;
  bool other_waits = false;
  for (const struct job *job = unfinished; job != NULL; job = job->next) {
    bool waits = job->reached == QUEUED;
    held += !waits;
    held_lookups += !waits && job->is_lookup;
    lookup_waits |= waits && job->is_lookup;
    other_waits |= waits && !job->is_lookup;
  }
  /* libuv gives name lookups at most half of the threads. */
  bool can_start = other_waits || (lookup_waits && held_lookups < (thread_count() + 1) / 2);
  return can_start && held < thread_count() ? -1 : held;
}

long steer_pool_held(void) {
  if (released || unfinished == NULL)
    return 0;
  long held;
  pthread_mutex_lock(&lock);
  while ((held = count_held()) < 0)
    pthread_cond_wait(&changed, &lock);
  pthread_mutex_unlock(&lock);
  return held;
}

/* After steer_pool_held() every pool thread is at rest, so the list can be read with no lock. */
long steer_pool_held_job(long index) {
  for (const struct job *job = unfinished; job != NULL; job = job->next)
    if (job->reached != QUEUED && index-- == 0)
      return job->number;
  return -1;
}

static struct job **find(long number) {
  struct job **link = &unfinished;
  while (*link != NULL && (*link)->number != number)
    link = &(*link)->next;
  return link;
}

static void advance(struct job **link, enum stage stage) {
  struct job *job = *link;
  pthread_mutex_lock(&lock);
  job->allowed = stage;
  pthread_cond_broadcast(&changed);
  while (job->reached < stage)
    pthread_cond_wait(&changed, &lock);
  if (stage == FINISHED) {
    *link = job->next;
    free(job);
  }
  pthread_mutex_unlock(&lock);
}

void steer_pool_work(long number) {
  struct job **link = find(number);
  if (steer_pool_held() > 0 && *link != NULL && (*link)->reached == BEFORE_WORK)
    advance(link, AFTER_WORK);
}

void steer_pool_finish(long number) {
  struct job **link;
  while (steer_pool_held() > 0 && *(link = find(number)) != NULL)
    advance((*link)->reached == QUEUED ? find(steer_pool_held_job(0)) : link, FINISHED);
}

void steer_pool_release(void) {
  pthread_mutex_lock(&lock);
  released = true;
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
}
