// In an import cycle the module that closes the cycle is evaluated first.
// rule: esm-evaluation-order
// features: esm
import './support/ping.mjs';
import './support/pong.mjs';

console.log('main body');
