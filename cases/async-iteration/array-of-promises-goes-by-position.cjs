// A for await over promises delivers them by position, whichever settled first.
// rule: async-from-sync-iterator
// features: promise timeout async-iteration
const slow = new Promise((resolve) => setTimeout(() => resolve('slow'), 2));
const quick = Promise.resolve('quick');
quick.then(() => console.log('quick has settled'));
(async () => {
  for await (const name of [slow, quick]) console.log('loop got', name);
})();
