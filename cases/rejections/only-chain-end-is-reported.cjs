// A rejection that crosses then and finally links is reported once, for the last promise.
// rule: rejection-tracks-chain-end
// features: promise process-events
const last = Promise.reject('reason')
  .then(() => {})
  .finally(() => console.log('finally'));
process.on('unhandledRejection', (_, promise) => console.log('last link:', promise === last));
