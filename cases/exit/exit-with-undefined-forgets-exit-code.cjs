// From Node 20 on, process.exit(undefined) forgets process.exitCode, which a bare exit() keeps.
// rule: exit-undefined-resets-code
// features: process-events process-exit
process.exitCode = 5;
process.on('exit', (code) => console.log('exit', code));
process.exit(undefined);
