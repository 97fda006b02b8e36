// An empty race stays pending, and the process ends all the same.
// rule: promise-race
// features: promise timeout
Promise.race([]).finally(() => console.log('settled'));
setTimeout(() => console.log('last timer'), 1);
