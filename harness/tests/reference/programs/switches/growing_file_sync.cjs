// The write can land between the steps of readFileSync.
const fs = require('fs');

fs.writeFileSync('file', 'aa');
fs.write(fs.openSync('file', 'r+'), 'bbbb', () => {});
console.log(fs.readFileSync('file', 'utf8'));
