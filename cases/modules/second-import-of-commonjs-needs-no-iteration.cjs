// Once one CommonJS file has been imported, import() of another beats an immediate on every
// version.
// rule: dynamic-import-reads-file
// features: promise next-tick immediate dynamic-import
import('./support/commonjs.cjs').then(() => {
  setImmediate(() => {
    setImmediate(() => console.log('immediate'));
    import('./support/quiet.cjs').then(() => console.log('imported'));
  });
});
