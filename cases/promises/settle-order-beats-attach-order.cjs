// Reactions of different promises run in the order of settling, rejected or fulfilled.
// rule: promise-jobs-fifo
// features: promise
const settle = {};
new Promise((resolve) => (settle.a = resolve)).then(() => console.log('a'));
new Promise((_, reject) => (settle.b = reject)).catch(() => console.log('b'));
new Promise((resolve) => (settle.c = resolve)).then(() => console.log('c'));
settle.c();
settle.b();
settle.a();
