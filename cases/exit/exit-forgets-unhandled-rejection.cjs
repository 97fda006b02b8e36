// A rejection that has not been reported yet does not change the code of process.exit().
// rule: process-exit-is-immediate
// features: promise process-events process-exit
process.on('exit', (code) => console.log('exit', code));
Promise.reject(new Error('never reported'));
process.exit(0);
