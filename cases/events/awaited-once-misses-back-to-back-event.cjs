// Awaiting two events in turn misses the second when one tick emits both.
// rule: events-once-promise
// features: promise next-tick process-events events
const { EventEmitter, once } = require('node:events');

const job = new EventEmitter();
async function follow() {
  await once(job, 'start');
  console.log('follower saw start');
  await once(job, 'stop');
  console.log('follower saw stop');
}
once(job, 'stop').then(() => console.log('watcher saw stop'));
follow();
process.nextTick(() => {
  job.emit('start');
  job.emit('stop');
});
process.on('exit', () => console.log('exit'));
