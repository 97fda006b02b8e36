// A late loop keeps deadline order when the last timer's delay differs from the first one's by 1
// ms.
// rule: timer-list-runs-whole
// features: timeout date
setTimeout(() => console.log('due at 10'), 10);
setTimeout(() => console.log('due at 15'), 15);
for (const end = Date.now() + 10; Date.now() < end; );
setTimeout(() => console.log('due at 21'), 11);
for (const end = Date.now() + 15; Date.now() < end; );
