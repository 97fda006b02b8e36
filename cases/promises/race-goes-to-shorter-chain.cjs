// Among pending inputs, the one with fewer jobs to go wins a race whatever its position.
// rule: promise-race
// features: promise
const twoLinks = Promise.resolve('two links').then().then();
const oneLink = Promise.resolve('one link').then();
Promise.race([twoLinks, oneLink]).then((winner) => console.log('winner:', winner));
twoLinks.then(() => console.log('loser settles'));
