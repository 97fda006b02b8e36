const isKind = (kind) => (value) => require('internal/kinds').kindOf(value) === kind;
const isFunctionTagged = (word) => (value) => typeof value === 'function' && `${value[Symbol.toStringTag]}`.includes(word);

Object.assign(exports, {
  isArrayBufferView: (value) => ArrayBuffer.isView(value),
  isAsyncFunction: isFunctionTagged('Async'),
  isBoxedPrimitive: isKind('boxed'),
  isDate: isKind('date'),
  isGeneratorFunction: isFunctionTagged('Generator'),
  isGeneratorObject: isKind('generator'),
  isMap: isKind('map'),
  isNativeError: isKind('error'),
  isPromise: (value) => binding.promiseState(value) !== undefined,
  isRegExp: isKind('regexp'),
  isSet: isKind('set'),
  isTypedArray: isKind('typed'),
  isUint8Array: (value) => isKind('typed')(value) && value[Symbol.toStringTag] === 'Uint8Array',
});

binding.guard(
  exports,
  'util.types',
  'isAnyArrayBuffer isArgumentsObject isArrayBuffer isBigInt64Array isBigIntObject isBigUint64Array isBooleanObject ' +
    'isCryptoKey isDataView isEventTarget isExternal isFloat16Array isFloat32Array isFloat64Array isInt16Array ' +
    'isInt32Array isInt8Array isKeyObject isMapIterator isModuleNamespaceObject isNumberObject isProxy isSetIterator ' +
    'isSharedArrayBuffer isStringObject isSymbolObject isUint16Array isUint32Array isUint8ClampedArray isWeakMap isWeakSet',
);
