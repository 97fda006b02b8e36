// Just enough for an ES module to find its own file.

exports.fileURLToPath = (url) => {
  const plain = typeof url === 'string' && /^file:\/\/\/[^?#\\]*$/.test(url) && !/%2f|\/\.\.?(\/|$)/i.test(url);
  if (!plain) binding.refuse('url.fileURLToPath of something else than a plain file: string');
  return decodeURIComponent(url.slice('file://'.length));
};

binding.guard(
  exports,
  'url',
  'URL URLPattern URLSearchParams Url domainToASCII domainToUnicode fileURLToPathBuffer format parse pathToFileURL ' +
    'resolve resolveObject urlToHttpOptions',
);
