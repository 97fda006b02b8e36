// A module that awaits a message resumes in poll, ahead of an immediate that it queued before.
// rule: top-level-await-resumes-in-place
// features: promise immediate events esm top-level-await message-channel worker-threads
import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';

await new Promise((resolve) => setImmediate(resolve));
const { port1, port2 } = new MessageChannel();
setImmediate(() => console.log('immediate'));
port1.postMessage('message');
const [word] = await once(port2, 'message');
console.log(word);
port2.close();
