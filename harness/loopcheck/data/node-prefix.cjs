// Lets a Node older than 14.18 load `node:fs`, so that it is judged on order and not on spelling.
const Module = require('module');

const load = Module._load;
Module._load = function (name, ...rest) {
  return load.call(this, name.replace(/^node:/, ''), ...rest);
};
