// writeFile needs the loop between its open and its write, so a blocking script never sees the
// data.
// rule: fs-trip-count
// features: date fs
const fs = require('node:fs');

fs.writeFileSync('note', '');
fs.writeFile('note', 'text', () => console.log('callback sees', fs.statSync('note').size));
const end = Date.now() + 10;
while (Date.now() < end);
console.log('script sees', fs.statSync('note').size);
