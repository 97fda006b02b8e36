// DOMException, which is the default reason of an abort.

// The position in this list is the legacy code.
const NAMES = (
  '- IndexSize DOMStringSize HierarchyRequest WrongDocument InvalidCharacter NoDataAllowed NoModificationAllowed ' +
  'NotFound NotSupported InUseAttribute InvalidState Syntax InvalidModification Namespace InvalidAccess Validation ' +
  'TypeMismatch Security Network Abort URLMismatch QuotaExceeded Timeout InvalidNodeType DataClone'
).split(' ');

class DOMException extends Error {
  #message;
  #name;

  constructor(message = '', options = 'Error') {
    const detailed = typeof options === 'object' && options !== null;
    super(undefined, detailed ? options : undefined);
    this.#message = `${message}`;
    this.#name = `${detailed ? options.name : options}`;
  }

  get name() { return this.#name; }
  get message() { return this.#message; }
  get code() { return Math.max(0, NAMES.findIndex((name) => `${name}Error` === this.#name)); }
}
Object.defineProperty(DOMException.prototype, Symbol.toStringTag, { value: 'DOMException', configurable: true });

const constantName = (name) => `${name.replace(/(?<=[a-z])(?=[A-Z])|(?<=URL|DOMString)/g, '_').toUpperCase()}_ERR`;
NAMES.slice(1).forEach((name, index) => {
  const constant = constantName(name).replace('IN_USE', 'INUSE');
  DOMException[constant] = DOMException.prototype[constant] = index + 1;
});

exports.DOMException = DOMException;
