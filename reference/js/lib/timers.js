const { setTimeout, setInterval, setImmediate, clearTimeout, clearImmediate } = binding;

Object.assign(exports, { setTimeout, setInterval, setImmediate, clearTimeout, clearImmediate, clearInterval: clearTimeout });
require('internal/members').addLazily(exports, { promises: () => require('timers/promises') });
binding.guard(exports, 'timers', '_unrefActive active enroll unenroll');
