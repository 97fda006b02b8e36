// Gives the errors that a program constructs the stack trace of stack_trace.js.

const { capture } = require('internal/stack_trace');

const { construct, setPrototypeOf } = Reflect;

function make(Class, operands, NewTarget) {
  const error = construct(Class, operands, NewTarget);
  capture(error, error.stack);
  return error;
}

const traps = { __proto__: null, construct: make, apply: (Class, _, operands) => make(Class, operands, Class) };

for (const name of 'Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError'.split(' ')) {
  const Class = globalThis[name];
  if (name !== 'Error') setPrototypeOf(Class, Error);
  globalThis[name] = Class.prototype.constructor = new Proxy(Class, traps);
}
