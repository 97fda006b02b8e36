// An interval that releases the process and outlasts its period runs again only if the opening
// timer phase ran it.
// rule: liveness-test-position
// features: interval timer-ref process-events date
process.on('exit', () => console.log('exit'));
let beats = 0;
const heart = setInterval(() => {
  heart.unref();
  console.log('beat', ++beats);
  if (beats === 3) clearInterval(heart);
  for (const end = Date.now() + 10; Date.now() < end; );
}, 4);
