exports.createRequire = (file) => binding.createRequire(`${file}`.startsWith('/') ? file : require('url').fileURLToPath(file));

binding.guard(
  exports,
  'module',
  'Module SourceMap _cache _debug _extensions _findPath _initPaths _load _nodeModulePaths _pathCache _preloadModules ' +
    '_readPackage _resolveFilename _resolveLookupPaths _stat builtinModules constants enableCompileCache ' +
    'findPackageJSON findSourceMap flushCompileCache getCompileCacheDir getSourceMapsSupport globalPaths isBuiltin ' +
    'prototype register registerHooks runMain setSourceMapsSupport stripTypeScriptTypes syncBuiltinESMExports wrap wrapper',
);
