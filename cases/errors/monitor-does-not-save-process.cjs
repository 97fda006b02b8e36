// With only a monitor the process dies after calling it, and the monitor's tick never runs.
// rule: uncaught-exception-monitor
// features: next-tick process-events
process.on('uncaughtExceptionMonitor', () => {
  console.log('monitor');
  process.nextTick(() => console.log('tick'));
});
process.on('exit', (code) => console.log('exit', code));
throw new Error('fatal');
