import './awaits-immediate.mjs';

console.log('second parent');
