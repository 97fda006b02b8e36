import './plain.mjs';

console.log('right body');
