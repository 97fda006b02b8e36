// The errors of sockets and servers, with Node's wording because programs print it.
const errors = () => require('internal/errors');

const MESSAGES = {
  ERR_SERVER_ALREADY_LISTEN: 'Listen method has been called more than once without closing.',
  ERR_SERVER_NOT_RUNNING: 'Server is not running.',
  ERR_SOCKET_CLOSED: 'Socket is closed',
  ERR_SOCKET_CLOSED_BEFORE_CONNECTION: 'Socket closed before the connection was established',
  ERR_STREAM_ALREADY_FINISHED: 'Cannot call % after a stream was finished',
  ERR_STREAM_DESTROYED: 'Cannot call % after a stream was destroyed',
  ERR_STREAM_NULL_VALUES: 'May not write null values to stream',
  ERR_STREAM_PREMATURE_CLOSE: 'Premature close',
  ERR_STREAM_WRITE_AFTER_END: 'write after end',
};

exports.netError = (code, method) =>
  errors().coded(code === 'ERR_STREAM_NULL_VALUES' ? TypeError : Error, code, MESSAGES[code].replace('%', method));

exports.socketError = (status, syscall, address, port) => errors().systemError(status, syscall, { address, port });
