// A timeout that expires during the script runs before an immediate that was queued ahead of it.
// rule: due-timer-before-next-immediate
// features: timeout immediate date
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 3);
for (const end = Date.now() + 15; Date.now() < end; );
