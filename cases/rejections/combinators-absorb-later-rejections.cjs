// An input that rejects after Promise.all or Promise.race has settled is not reported.
// rule: rejection-tracks-chain-end
// features: promise timeout process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const failLater = (reason) => new Promise((_, reject) => setTimeout(() => reject(reason), 1));
Promise.all([Promise.reject('first'), failLater('in all')]).catch(console.log);
Promise.race(['winner', failLater('in race')]).then(console.log);
failLater('on its own');
