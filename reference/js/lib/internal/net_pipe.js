// socket.pipe(socket), which echo servers and proxies use. A source has one destination at a time.
const { link } = require('internal/net_link');

exports.pipe = function pipe(source, destination, endsDestination) {
  const state = source[link];
  if (state.piping) binding.refuse('socket.pipe() into a second destination');
  state.piping = true;
  let attached = true;
  let blocked = false;

  function onData(chunk) {
    blocked = false;
    if (!destination.write(chunk) && attached) block();
  }

  function block() {
    blocked = true;
    source.pause();
    if (!destination.listeners('drain').includes(onDrain)) destination.on('drain', onDrain);
  }

  function onDrain() {
    blocked = false;
    if (source.listenerCount('data') > 0) source.resume();
  }

  function onEnd() {
    if (endsDestination) destination.end();
    else detach();
  }

  function onError(error) {
    detach();
    if (destination.listenerCount('error') === 0) destination.emit('error', error);
  }

  function detach() {
    if (!attached) return;
    attached = state.piping = false;
    source.pause();
    destination.emit('unpipe', source, { hasUnpiped: true });
    destination.off('close', detach).off('finish', detach).off('drain', onDrain).off('error', onError);
    source.off('end', onEnd).off('data', onData);
    if (blocked && (binding.profile.unpipe_always_resumes || destination[link].outbound.needsDrain)) onDrain();
  }

  if (source.readableEnded) binding.nextTick(onEnd);
  else source.once('end', onEnd);
  source.on('data', onData);
  destination.prependListener('error', onError).once('close', detach).once('finish', detach);
  destination.emit('pipe', source);
  if (destination.writableNeedDrain) block();
  else if (!source.readableFlowing) source.resume();
};
