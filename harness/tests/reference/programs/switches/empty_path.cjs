const fs = require('fs');

for (const name of ['accessSync', 'lstatSync', 'readdirSync', 'readFileSync', 'statSync', 'unlinkSync']) {
  try {
    fs[name]('');
  } catch (error) {
    console.log(error.message, [error.path]);
  }
}
