// One free worker is enough for a fifth job, which can take any place but the first.
// rule: pool-worker-limit
// features: fs
const fs = require('node:fs');

let finished = 0;
for (let job = 0; job < 4; job++) fs.access(__filename, () => finished++);
fs.access(__filename, () => console.log('fifth job took place', ++finished));
