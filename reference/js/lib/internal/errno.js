// libuv's names and descriptions of error numbers.

exports.lookUp = (errno) => {
  const entry = binding.native('text').errno(errno);
  if (entry === undefined) binding.refuse(`the system error ${errno}`);
  const [number, code, text] = entry;
  return { number, code, text };
};
