// AbortController and AbortSignal.

const { Event, EventTarget, brand, defineEventHandler, listenerAdded, stateOf, trust } = require('internal/event_target');

const errors = () => require('internal/errors');
const domException = (message, name) => new (require('internal/dom_exception').DOMException)(message, name);
const defaultReason = () => domException('This operation was aborted', 'AbortError');

const permit = Symbol('permit');
let createSignal;
let abort;

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason;
  // For a signal made by any(): the plain signals that it follows.
  #sources;
  #followers = new Set();

  static {
    createSignal = () => new AbortSignal(permit);
    abort = (signal, reason) => signal.#abort(reason);
  }

  constructor(key) {
    if (key !== permit) throw errors().illegalConstructor();
    super();
    if (!binding.profile.abort_signal_warns_of_leaks) stateOf(this).limit = 0;
  }

  get aborted() {
    this.#catchUp();
    return this.#aborted;
  }

  get reason() {
    this.#catchUp();
    return this.#reason;
  }

  throwIfAborted() {
    if (this.aborted) throw this.#reason;
  }

  static abort(reason = defaultReason()) {
    const signal = createSignal();
    signal.#abort(reason);
    return signal;
  }

  static timeout(delay) {
    errors().validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
    const signal = createSignal();
    const expire = () => signal.#abort(domException('The operation was aborted due to timeout', 'TimeoutError'));
    binding.setTimeout(expire, delay).unref();
    return signal;
  }

  static any(signals) {
    const given = [...signals];
    if (!given.every((signal) => signal instanceof AbortSignal)) binding.refuse('AbortSignal.any of something else than signals');
    const combined = createSignal();
    const aborted = given.find((signal) => signal.aborted);
    combined.#sources = given.flatMap((signal) => signal.#sources ?? [signal]);
    if (aborted) combined.#abort(aborted.reason);
    else if (!binding.profile.abort_any_follows_on_listen) combined.#follow();
    return combined;
  }

  // Combined signals hear of an abort in the order in which they began to follow.
  [listenerAdded](count, type) {
    if (type === 'abort' && !this.aborted) this.#follow();
  }

  #follow() {
    for (const source of this.#sources ?? []) source.#followers.add(this);
  }

  #catchUp() {
    if (!binding.profile.abort_any_follows_on_listen) return;
    const source = this.#sources?.find((signal) => signal.#aborted);
    if (source) this.#abort(source.#reason);
  }

  #abort(reason) {
    if (this.#aborted) return;
    const together = binding.profile.abort_any_marks_late ? [this] : [this, ...this.#followers];
    const affected = together.filter((signal) => !signal.#aborted);
    for (const signal of affected) {
      signal.#aborted = true;
      signal.#reason = reason;
    }
    for (const signal of affected) signal.dispatchEvent(trust(new Event('abort')));
    for (const follower of this.#followers) follower.#abort(reason);
  }
}
defineEventHandler(AbortSignal.prototype, 'abort');
if (binding.profile.no_abort_helpers) delete AbortSignal.any;

class AbortController {
  #signal = createSignal();

  get signal() {
    return this.#signal;
  }

  abort(reason = defaultReason()) {
    abort(this.#signal, reason);
  }
}
[AbortSignal, AbortController].forEach(brand);

module.exports = { AbortController, AbortSignal };
