// AbortSignal.timeout does not keep the process alive, even when it is overdue.
// rule: abort-timeout-is-unreferenced
// features: process-events date abort
const signal = AbortSignal.timeout(1);
signal.onabort = () => console.log('abort');
process.on('exit', () => console.log('exit, aborted:', signal.aborted));
const end = Date.now() + 5;
while (Date.now() < end);
