// A timer that expires during the script does not interrupt it.
// rule: sync-code-runs-to-completion
// features: timeout date
setTimeout(() => console.log('timeout'), 0);
for (const end = Date.now() + 5; Date.now() < end; );
console.log('script ends');
