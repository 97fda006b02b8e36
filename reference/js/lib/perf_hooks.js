const performance = { now: () => binding.now() };
Object.defineProperties(performance, {
  [Symbol.toStringTag]: { value: 'Performance' },
  [Symbol.for('refloop.opaque')]: { value: true },
});

exports.performance = binding.guard(
  performance,
  'performance',
  'addEventListener clearMarks clearMeasures clearResourceTimings dispatchEvent eventLoopUtilization getEntries ' +
    'getEntriesByName getEntriesByType mark markResourceTiming measure nodeTiming onresourcetimingbufferfull ' +
    'removeEventListener setResourceTimingBufferSize timeOrigin timerify toJSON',
);
binding.guard(
  exports,
  'perf_hooks',
  'Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList ' +
    'PerformanceResourceTiming constants createHistogram createSlidingWindowHistogram eventLoopUtilization ' +
    'importHistogram monitorEventLoopDelay timerify',
);
