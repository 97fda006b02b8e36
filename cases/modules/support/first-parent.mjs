import './awaits-immediate.mjs';

console.log('first parent');
queueMicrotask(() => console.log('microtask of first parent'));
