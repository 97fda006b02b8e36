import './plain.mjs';

console.log('left body');
