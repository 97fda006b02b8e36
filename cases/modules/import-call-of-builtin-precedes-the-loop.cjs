// import() of a built-in module settles before an immediate that was queued ahead of it.
// rule: builtin-import-needs-no-loop
// features: promise immediate dynamic-import
setImmediate(() => console.log('immediate'));
import('node:path').then(() => console.log('imported'));
