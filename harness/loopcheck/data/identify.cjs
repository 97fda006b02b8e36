// Prints the runtime's versions as JSON. Many runtimes imitate process.versions, so only one that
// has loaded Node's own timers module counts as Node.
function versions() {
  if (typeof Bun !== 'undefined') return { bun: Bun.version };
  if (typeof Deno !== 'undefined') return { deno: Deno.version.deno };
  const isNode = process.moduleLoadList.some((name) => /^NativeModule (internal\/)?timers$/.test(name));
  return isNode ? { node: process.versions.node, libuv: process.versions.uv } : {};
}

console.log(JSON.stringify(versions()));
