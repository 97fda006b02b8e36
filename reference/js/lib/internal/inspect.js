// Values as util.inspect prints them. What cannot be printed exactly as Node would is refused.

const { kindOf } = require('internal/kinds');
const { enclose, intoRows, quote } = require('internal/layout');

const custom = Symbol.for('nodejs.util.inspect.custom');
// Set on the prototypes of our stand-ins for Node's classes, whose private fields Node would print.
const opaque = Symbol.for('refloop.opaque');
const approximateMessage = Symbol.for('refloop.approximateMessage');

const DEFAULTS = { depth: 2, breakLength: 80, compact: 3, maxArrayLength: 100, maxStringLength: 10000 };
const UNMODELLED_OPTIONS = ['showHidden', 'colors', 'showProxy', 'sorted', 'getters', 'numericSeparator'];

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const remainder = (count, noun) => `... ${counted(count, `more ${noun}`)}`;
const isIndex = (key) => typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key);

function constructorName(object) {
  for (let link = object; link !== null; link = Object.getPrototypeOf(link)) {
    const Class = Object.getOwnPropertyDescriptor(link, 'constructor')?.value;
    if (typeof Class === 'function' && Class.name !== '' && Class.prototype && object instanceof Class) return Class.name;
  }
  return null;
}

function functionBase(fn, className, tag) {
  const tagged = tag ? ` [${tag}]` : '';
  if (/^class\b\s*[^\s(]/.test(Function.prototype.toString.call(fn))) {
    const parent = Object.getPrototypeOf(fn).name;
    return `[class ${(Object.hasOwn(fn, 'name') && fn.name) || '(anonymous)'}${tagged}${parent ? ` extends ${parent}` : ''}]`;
  }
  return `[${className}${fn.name === '' ? ' (anonymous)' : `: ${fn.name}`}]${tagged}`;
}

class Printer {
  #options;
  #indent = 0;
  #ancestors = [];
  #cycles = [];
  // The level of the object opened last, which tells how many levels an object holds.
  #lastLevel = 0;

  constructor(options) {
    this.#options = { ...DEFAULTS, ...options };
    for (const limit of ['maxArrayLength', 'maxStringLength']) {
      if (this.#options[limit] === null) this.#options[limit] = Infinity;
    }
    for (const name of UNMODELLED_OPTIONS) {
      if (this.#options[name]) this.#unsure(`with the ${name} option`);
    }
    if (![3, false].includes(this.#options.compact)) this.#unsure('with the compact option');
  }

  #unsure(what) {
    if (!this.#options.approximate) binding.refuse(`printing ${what}`);
  }

  value(value, level) {
    if (typeof value === 'string') return this.#string(value);
    if (Object(value) !== value) return require('internal/format').format(value);
    const kind = kindOf(value);
    if (kind === 'proxy' || value === globalThis || value[opaque]) {
      const name = kind === 'proxy' ? 'Proxy' : (constructorName(value) ?? 'Object');
      this.#unsure(value === globalThis ? 'globalThis' : `a ${name} object`);
      return `[${name}]`;
    }
    if (this.#options.customInspect !== false && typeof value[custom] === 'function' && value.constructor?.prototype !== value) {
      const depth = this.#options.depth === null ? null : this.#options.depth - level;
      const result = value[custom](depth, { ...this.#options, stylize: (text) => text }, require('util').inspect);
      if (typeof result === 'object' && result !== value) return this.value(result, level);
      if (result !== value) return `${result}`.replaceAll('\n', `\n${' '.repeat(this.#indent)}`);
    }
    if (!this.#ancestors.includes(value)) return this.#object(value, kind, level);
    if (!this.#cycles.includes(value)) this.#cycles.push(value);
    return `[Circular *${this.#cycles.indexOf(value) + 1}]`;
  }

  #nested(value, level) {
    this.#indent += 2;
    const text = this.value(value, level + 1);
    this.#indent -= 2;
    return text;
  }

  #string(whole) {
    const { maxStringLength, breakLength } = this.#options;
    const text = whole.slice(0, maxStringLength);
    const long = text.length > 16 && text.length > breakLength - this.#indent - 4;
    const quoted = (long ? text.split(/(?<=\n)/) : [text]).map(quote).join(` +\n${' '.repeat(this.#indent + 2)}`);
    return whole.length > text.length ? quoted + remainder(whole.length - text.length, 'character') : quoted;
  }

  #slot(object, key, level) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(object, key);
    if (get || set) return `[${[get && 'Getter', set && 'Setter'].filter(Boolean).join('/')}]`;
    return this.#nested(value, level);
  }

  #property(object, key, level) {
    let name;
    if (typeof key === 'symbol') name = binding.profile.inspect_brackets_symbol_keys ? `[${key.toString()}]` : key.toString();
    else if (key === '__proto__') name = "['__proto__']";
    else name = /^[a-zA-Z_]\w*$/.test(key) ? key : quote(key);
    return `${name}: ${this.#slot(object, key, level)}`;
  }

  #elements(array, level) {
    const entries = [];
    const { maxArrayLength } = this.#options;
    let next = 0;
    for (const index of [...Object.keys(array).filter(isIndex).map(Number), array.length]) {
      if (index > next && entries.length < maxArrayLength) {
        entries.push(`<${counted(index - next, 'empty item')}>`);
        next = index;
      }
      if (index === array.length || entries.length >= maxArrayLength) break;
      entries.push(this.#slot(array, next++, level));
    }
    if (next < array.length) entries.push(remainder(array.length - next, 'item'));
    return entries;
  }

  #members(collection, show) {
    const all = [...collection];
    const shown = all.slice(0, binding.profile.inspect_shows_whole_collections ? Infinity : this.#options.maxArrayLength).map(show);
    return shown.length < all.length ? [...shown, remainder(all.length - shown.length, 'item')] : shown;
  }

  #settlement(promise, level) {
    const [state, value] = binding.promiseState(promise);
    if (state === 'pending') return '<pending>';
    return `${state === 'rejected' ? '<rejected> ' : ''}${this.#nested(value, level)}`;
  }

  #errorBase(error) {
    if (!this.#options.approximate) binding.incomplete('an Error is printed with its stack, which depends on the machine');
    const frames = `${error.stack ?? ''}`.split('\n').filter((line) => line.startsWith('    at '));
    const message = error[approximateMessage] ?? error.message;
    return [`${error.name}${message ? `: ${message}` : ''}`, ...frames].join(`\n${' '.repeat(this.#indent)}`);
  }

  // How the object opens and closes, and the entries that come before its properties.
  #frame(object, kind, className, tag, level) {
    const label = (size = '') => `${className ?? '[Object: null prototype]'}${size} ${tag ? `[${tag}] ` : ''}`;
    const nested = (value) => this.#nested(value, level);
    const plain = tag === '';
    switch (kind) {
      case 'array':
      case 'typed': {
        const prefix = className === 'Array' && plain ? '' : label(`(${object.length})`);
        return { open: `${prefix}[`, close: ']', indexed: true, entries: () => this.#elements(object, level) };
      }
      case 'arguments':
        return { open: '[Arguments] {' };
      case 'set':
        return { open: `${label(`(${object.size})`)}{`, entries: () => this.#members(object, nested) };
      case 'map': {
        const pair = ([key, value]) => `${nested(key)} => ${nested(value)}`;
        return { open: `${label(`(${object.size})`)}{`, entries: () => this.#members(object, pair) };
      }
      case 'promise':
        return { open: `${label()}{`, entries: () => [this.#settlement(object, level)], neverEmpty: true };
      case 'weak':
        return { open: `${label()}{`, entries: () => ['<items unknown>'], neverEmpty: true };
      case 'function':
        if (!/^(Async)?(Generator)?Function$/.test(className)) this.#unsure('a function with an unusual prototype');
        return { base: functionBase(object, className, tag) };
      case 'error':
        return { base: this.#errorBase(object) };
      case 'regexp':
        return { base: `${className === 'RegExp' ? '' : label()}${RegExp.prototype.toString.call(object)}` };
      case 'date':
        return { base: `${className === 'Date' ? '' : label()}${object.toJSON() ?? 'Invalid Date'}` };
      case 'boxed':
        return { base: `[${className}: ${this.value(object.valueOf(), level)}]`, indexed: className === 'String' };
      default:
        if (kind === 'other' || object instanceof Error) this.#unsure(`a ${tag || className} object`);
        return { open: className === 'Object' && plain ? '{' : `${label()}{` };
    }
  }

  #exportNames(namespace) {
    try {
      return Object.keys(namespace);
    } catch {
      this.#unsure('a module namespace with an uninitialized export');
      return [];
    }
  }

  #namespace(namespace, level) {
    if (level > (this.#options.depth ?? Infinity)) this.#unsure('a module namespace beyond the depth');
    this.#ancestors.push(namespace);
    this.#lastLevel = level;
    const entries = this.#exportNames(namespace).map((key) => this.#property(namespace, key, level));
    this.#ancestors.pop();
    if (this.#cycles.includes(namespace)) this.#unsure('a module namespace that holds itself');
    return this.#arrange(namespace, entries, { base: '', open: '[Module: null prototype] {', close: '}' }, level);
  }

  #object(object, kind, level) {
    if (kind === 'other' && object[Symbol.toStringTag] === 'Module') return this.#namespace(object, level);
    const className = constructorName(object);
    if (className === null && (kind !== 'object' || Object.getPrototypeOf(object) !== null)) {
      this.#unsure('an object without a constructor');
    }
    if (className === 'Buffer' && kind === 'typed') {
      const hex = [...object.subarray(0, 50)].map((byte) => byte.toString(16).padStart(2, '0'));
      return `<Buffer ${hex.join(' ')}${object.length > 50 ? ` ${remainder(object.length - 50, 'byte')}` : ''}>`;
    }
    const ownTag = object[Symbol.toStringTag];
    const hidden = typeof ownTag === 'string' && !Object.prototype.propertyIsEnumerable.call(object, Symbol.toStringTag);
    const absorbed = binding.profile.inspect_hides_tag_in_name ? className?.includes(ownTag) : ownTag === className;
    const tag = hidden && !absorbed ? ownTag : '';
    const frame = { base: '', open: '{', close: '}', ...this.#frame(object, kind, className, tag, level) };
    const keys = Reflect.ownKeys(object).filter(
      (key) => Object.prototype.propertyIsEnumerable.call(object, key) && !(frame.indexed && isIndex(key)),
    );
    const size = frame.entries ? (object.size ?? object.length) : 0;
    if (keys.length === 0 && size === 0 && !frame.neverEmpty) return frame.base || `${frame.open}${frame.close}`;
    if (level > (this.#options.depth ?? Infinity)) {
      if (kind === 'regexp') return frame.base;
      return className === null ? '[Object: null prototype]' : `[${className}${tag ? ` [${tag}]` : ''}]`;
    }

    this.#ancestors.push(object);
    this.#lastLevel = level;
    const entries = [...(frame.entries?.() ?? []), ...keys.map((key) => this.#property(object, key, level))];
    this.#ancestors.pop();
    const cycle = this.#cycles.indexOf(object) + 1;
    if (cycle > 0) frame.base = `<ref *${cycle}>${frame.base && ' '}${frame.base}`;
    return this.#arrange(object, entries, frame, level);
  }

  #arrange(object, entries, frame, level) {
    const { compact, breakLength, maxArrayLength } = this.#options;
    const space = { indent: this.#indent, breakLength };
    let rows = entries;
    if (compact && frame.close === ']' && entries.length > 6) {
      const alignRight = entries.every((_, i) => typeof object[i] === 'number' || typeof object[i] === 'bigint');
      const hasRemainder = entries.length > maxArrayLength;
      rows = intoRows(entries, { ...space, alignRight, hasRemainder, unsure: (what) => this.#unsure(what) });
    }
    const mayShareLine = compact && rows.length === entries.length && this.#lastLevel - level < 3;
    return enclose(rows, frame, { ...space, mayShareLine });
  }
}

exports.render = (value, options) => new Printer(options).value(value, 0);
