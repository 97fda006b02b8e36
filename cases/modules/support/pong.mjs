import './ping.mjs';

console.log('pong body');
