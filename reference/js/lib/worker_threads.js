// The part of worker_threads that needs no second thread.
const { MessageChannel, MessagePort, receiveMessageOnPort } = require('internal/message_channel');

Object.assign(exports, {
  MessageChannel,
  MessagePort,
  isMainThread: true,
  parentPort: null,
  receiveMessageOnPort,
  threadId: 0,
  workerData: null,
});

binding.guard(
  exports,
  'worker_threads',
  'BroadcastChannel SHARE_ENV Worker getEnvironmentData isInternalThread isMarkedAsUntransferable locks markAsUncloneable ' +
    'markAsUntransferable moveMessagePortToContext postMessageToThread resourceLimits setEnvironmentData threadName',
);
