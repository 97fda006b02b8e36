"""Sockets and ports in refloop: no side effects, honest limits, and what the kernel may reorder."""

import socket

import pytest
from side_by_side import NODE, REFLOOP, explore_each, lines_of

SERVE = """
const net = require('net');
const serve = (onConnection, onListening) => {
  const server = net.createServer(onConnection).listen(0, '127.0.0.1', () =>
    onListening(() => net.connect(server.address().port, '127.0.0.1'), server));
};
"""


def explore(source, folder):
    return explore_each([SERVE + source], folder)[SERVE + source]


def outputs(result):
    return sorted(outcome["stdout"] for outcome in result["outcomes"])


def test_exploring_opens_no_socket(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        ours.setblocking(False)
        port = ours.getsockname()[1]
        source = f"""
            const server = net.createServer((peer) => {{ peer.end('hello'); server.close(); }});
            server.on('error', (error) => console.log(error.code));
            server.listen({port}, '127.0.0.1', () =>
              net.connect({port}, '127.0.0.1').on('data', (data) => console.log(`${{data}}`)));
        """
        assert outputs(explore(source, tmp_path)) == [["hello"]]
        with pytest.raises(BlockingIOError):
            ours.accept()
        # A run that does open sockets finds the port taken.
        assert lines_of(REFLOOP, tmp_path / "0.cjs") == ["EADDRINUSE"]


def test_a_printed_port_makes_the_set_incomplete(tmp_path):
    listen = "serve(null, (_, server) => { console.log(%s); server.close(); })"
    assert explore(listen % "server.address().port > 0", tmp_path)["complete"]
    assert explore(listen % "server.address().port", tmp_path)["reasons"] == [
        "the output depends on a port number"
    ]


@pytest.mark.parametrize("no_delay", ["true", "false"])
def test_two_writes_in_a_second_round_need_no_delay(tmp_path, no_delay):
    result = explore(
        f"""
        serve((peer) => {{
          peer.setNoDelay({no_delay}).write('hello');
          peer.once('data', () => {{ peer.write('a'); peer.write('b'); }});
        }}, (connect, server) => {{
          const client = connect().on('data', (data) => {{
            if (`${{data}}` === 'hello') return client.write('go');
            console.log(`${{data}}`);
            if (`${{data}}`.endsWith('b')) {{ client.end(); server.close(); }}
          }});
        }});
        """,
        tmp_path,
    )
    if no_delay == "true":
        assert (result["complete"], outputs(result)) == (True, [["ab"]])
    else:
        assert "Nagle" in result["reasons"][0]
        assert outputs(result) == [["a", "b"], ["ab"]]


@pytest.mark.parametrize(
    ("call", "orders"), [("resume", [["1", "2"]]), ("end", [["1", "2"], ["2", "1"]])]
)
def test_only_a_half_closed_socket_can_overtake_another(tmp_path, call, orders):
    result = explore(
        f"""
        const peers = [];
        const later = (turns, work) => (turns ? setImmediate(later, turns - 1, work) : work());
        serve((peer) => peers.push(Object.assign(peer, {{ allowHalfOpen: true }})),
          (connect, server) => {{
            for (const name of [1, 2]) connect().{call}().on('end', () => console.log(name));
            later(6, () => {{ peers.forEach((peer) => peer.destroy()); server.close(); }});
          }});
        """,
        tmp_path,
    )
    assert (result["complete"], outputs(result)) == (True, orders)


REFUSED = {
    "serve(null, (_, server) => net.connect(server.address().port, '::1'))": "the host ::1",
    "net.connect(4000, '127.0.0.1')": "a port that the program did not open",
    "net.connect('socket-file')": "on a path",
    "net.createServer().listen(80)": "privileged port",
    "net.createServer().listen({ port: 0, backlog: 1 })": "the backlog option",
    "net.createServer().maxConnections = 1": "server.maxConnections",
    "new net.Socket().unshift('x')": "socket.unshift",
    "serve(null, (connect) => connect().write('x'.repeat(32001)))": "32000 bytes",
    "require('worker_threads').Worker": "worker_threads.Worker",
    "const c = new MessageChannel(); c.port1.postMessage(0, [c.port2])": "a transfer list",
}


def test_what_is_not_modelled_is_refused_by_name(tmp_path):
    results = explore_each([SERVE + source for source in REFUSED], tmp_path)
    for source, name in REFUSED.items():
        error = results[SERVE + source]["error"]
        assert error["kind"] == "refusal"
        assert name in error["message"]


def test_values_are_cloned_as_on_node(tmp_path):
    path = tmp_path / "clone.cjs"
    path.write_text("""
        class Point { x = 1; }
        const cycle = { list: [1, , 3], point: new Point(), when: new Date(5), pattern: /a/g };
        cycle.self = new Map([[cycle, new Set([cycle.list])]]);
        const copy = structuredClone(cycle);
        console.log(copy !== cycle, copy.self.get(copy).has(copy.list), 1 in copy.list);
        console.log(copy.point, copy.point instanceof Point, +copy.when, `${copy.pattern}`);
        const error = structuredClone(Object.assign(new RangeError('far'), { code: 'X' }));
        console.log(error instanceof RangeError, error.message, error.code);
        console.log([...structuredClone(new Uint16Array([1, 2, 3]).subarray(1))]);
        for (const value of [() => 1, Symbol('s'), { nested: Promise.resolve() }]) {
          try { structuredClone(value); } catch (e) { console.log(e.name, e.code, e.message); }
        }
    """)
    assert lines_of(REFLOOP, path) == lines_of(NODE, path)
