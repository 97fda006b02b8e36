// By the time writeFile or unlink calls back, its effect is visible to the next call.
// rule: pool-callback-in-poll
// features: fs
const fs = require('node:fs');

fs.writeFile('note', 'text', () => {
  fs.readdir('.', (error, names) => {
    console.log('listed', names.join());
    fs.unlink('note', () => fs.access('note', (gone) => console.log('then', gone.code)));
  });
});
console.log('returned');
