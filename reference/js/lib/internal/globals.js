// The globals of Node that are neither native nor ECMAScript's.

const HOMES = {
  buffer: 'Buffer',
  perf_hooks: 'performance',
  'internal/abort': 'AbortController AbortSignal',
  'internal/clone': 'structuredClone',
  'internal/dom_exception': 'DOMException',
  'internal/event_target': `Event EventTarget${binding.profile.no_custom_event_global ? '' : ' CustomEvent'}`,
  'internal/message_channel': 'MessageChannel MessageEvent MessagePort',
};

const makers = {};
for (const [home, names] of Object.entries(HOMES)) {
  for (const name of names.split(' ')) makers[name] = () => require(home)[name];
}
// Node hides its classes from enumeration.
exports.isEnumerable = (name) => name[0] >= 'a';
require('internal/members').addLazily(globalThis, makers, exports.isEnumerable);

exports.unmodelled =
  'AsyncDisposableStack Blob BroadcastChannel ByteLengthQueuingStrategy CloseEvent CompressionStream ' +
  'CountQueuingStrategy Crypto CryptoKey DecompressionStream DisposableStack ErrorEvent File FormData Headers Intl ' +
  'Navigator Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver ' +
  'PerformanceObserverEntryList PerformanceResourceTiming QuotaExceededError ReadableByteStreamController ' +
  'ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController ' +
  'ReadableStreamDefaultReader Request Response Storage SubtleCrypto SuppressedError Temporal TextDecoder ' +
  'TextDecoderStream TextEncoder TextEncoderStream TransformStream TransformStreamDefaultController URL URLPattern ' +
  'URLSearchParams WebAssembly WebSocket WritableStream WritableStreamDefaultController WritableStreamDefaultWriter ' +
  'atob btoa crypto fetch localStorage navigator sessionStorage';
binding.guard(globalThis, '', exports.unmodelled);
