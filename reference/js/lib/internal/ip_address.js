// Recognises IP literals, for net.isIP and dns.lookup.

function isV4(text) {
  const parts = text.split('.');
  return parts.length === 4 && parts.every((part) => /^(0|[1-9]\d{0,2})$/.test(part) && part < 256);
}

function isV6(text) {
  const address = text.replace(/%[\da-z.:-]+$/i, '').replace(/(?<=:)[\d.]+$/, (tail) => (isV4(tail) ? '0:0' : tail));
  const halves = address.split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  const isRightLength = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isRightLength && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

// 4, 6 or 0.
exports.versionOf = (value) => {
  const text = `${value}`;
  if (isV4(text)) return 4;
  return isV6(text) ? 6 : 0;
};
