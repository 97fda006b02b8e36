// A 1 ms timer is due after 1 ms at any depth of nesting, where a browser would raise it to 4 ms.
// rule: timer-delay-out-of-range
// features: timeout immediate date
let depth = 0;
let overtaken = 0;
(function descend() {
  const level = ++depth;
  if (level > 10) return console.log('timers overtaken by an immediate:', overtaken);
  setTimeout(descend, 1);
  setImmediate(() => {
    for (const end = Date.now() + 2; Date.now() < end; );
    setImmediate(() => (overtaken += depth === level));
  });
})();
