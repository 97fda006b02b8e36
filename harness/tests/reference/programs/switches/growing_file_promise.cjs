// The two writes can land between the steps of readFile.
const fs = require('fs');

fs.writeFileSync('file', '');
fs.promises.readFile('file').then((bytes) => console.log(`[${bytes}]`));
fs.writeFile('file', 'a', { flag: 'r+' }, () => fs.writeFileSync('file', 'bb', { flag: 'r+' }));
