// An async function that throws before its first await is not reported when its caller awaits it.
// rule: rejection-tracks-chain-end
// features: promise timeout process-events
process.on('unhandledRejection', () => console.log('unhandled'));
async function parse(text) {
  if (text === '') throw new Error('no input');
}
(async () => {
  try {
    await parse('');
  } catch (error) {
    console.log('caught', error.message);
  }
  setTimeout(() => console.log('alive'), 3);
})();
