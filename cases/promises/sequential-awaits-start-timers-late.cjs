// A timer behind an await is not set until the await ends, so it follows one that the script set
// after it.
// rule: timer-same-delay-fifo
// features: promise timeout
const sleep = () => new Promise((resolve) => setTimeout(resolve, 2));
(async () => {
  await sleep();
  console.log('first sleep');
  await sleep();
  console.log('second sleep');
})();
sleep().then(() => console.log('parallel sleep'));
