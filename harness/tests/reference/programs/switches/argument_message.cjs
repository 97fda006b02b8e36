// Older versions word these differently, so their profiles give an incomplete set.
const fs = require('fs');

for (const call of [() => fs.statSync('a\0b'), () => fs.readFileSync('file', 'no such encoding')]) {
  try {
    call();
  } catch (error) {
    console.log(error.message);
  }
}
