// When due timers throw one after another, none of their ticks runs until the last has thrown.
// rule: throw-in-timer-resumes
// features: next-tick timeout process-events date
process.on('uncaughtException', (error) => console.log('handled', error.message));
for (const name of ['a', 'b', 'c']) {
  setTimeout(() => {
    process.nextTick(() => console.log('tick', name));
    throw new Error(name);
  }, 1);
}
for (const end = Date.now() + 5; Date.now() < end; );
