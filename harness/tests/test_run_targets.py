import json

import pytest

from loopcheck.targets.probe import profile_for

NO_IMMEDIATES = "delete globalThis.setImmediate;"


def test_a_node_whose_ticks_are_microtasks_breaks_named_rules(loopcheck, node, tmp_path):
    (tmp_path / "broken.cjs").write_text(
        "process.nextTick = (f, ...args) => queueMicrotask(() => f(...args));"
    )
    cases = [f"matrix/timer/{pair}.cjs" for pair in ("promise-then-tick", "timeout-then-tick")]
    done = loopcheck("run", "--cmd", f"{node} --require=./broken.cjs {{}}", "--runs", 1, *cases)
    assert done.returncode == 1
    assert "tick-before-microtask" in done.stdout
    assert "tick-before-loop" not in done.stdout
    assert done.stdout.index("A/B!") < done.stdout.index("tick-before-microtask")
    assert "\x1b" not in done.stdout


def test_a_missing_feature_is_unsupported_and_never_a_pass(loopcheck, node, tmp_path):
    (tmp_path / "small engine.cjs").write_text(NO_IMMEDIATES)
    config = f'\ufeff[targets.small]\r\ncommand = ["{node}", "-r", "./small engine.cjs", "{{}}"]'
    (tmp_path / "loopcheck.toml").write_bytes(config.encode())
    needy, plain = "matrix/tick/tick-then-immediate.cjs", "matrix/tick/tick-then-promise.cjs"
    done = loopcheck("run", "small", needy, plain, "--runs", 1, "--json", "-")
    result = json.loads(done.stdout)
    assert done.returncode == 0
    assert [case["verdict"] for case in result["results"]] == ["unsupported", "pass"]
    assert result["target"]["versions"]["node"].startswith("24.")
    assert (result["profile"], result["profile_checked"]) == ("node24", True)
    assert loopcheck("run", "small", needy).returncode == 2

    (tmp_path / "known.json").write_text('{"format": 1, "missing_features": []}')
    lost = loopcheck("run", "small", needy, "--baseline", "known.json")
    assert (lost.returncode, "unsupported, new" in lost.stdout) == (1, True)


@pytest.mark.parametrize(
    ("versions", "profile"),
    [
        ({"node": "18.16.1", "libuv": "1.44.2"}, "node18"),
        ({"node": "22.23.0-pre", "libuv": "1.51.0"}, "node22.23.0-uv1.51.0"),
        ({"node": "10.15.3", "libuv": "1.34.0"}, None),
        ({"bun": "1.5.0"}, "node24"),
    ],
)
def test_the_profile_follows_the_versions(versions, profile):
    assert profile_for(versions) == profile


def test_an_unchecked_node_is_said_to_be_so(stage):
    stage.add("x.cjs")
    stage.play("identify.cjs", """echo '{"node": "22.23.0", "libuv": "1.51.0"}'""")
    done = stage.run("x.cjs")
    assert (done.returncode, done.result["profile_checked"]) == (0, False)
    assert "unchecked" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cmd", "./no-such-program {}"], "cannot start"),
        (["--cmd", "true {}"], "simplest program"),
        (["--cmd", "true"], "needs {}"),
        (["--cmd", "'true {}"], "cannot split"),
        (["nodee"], "unknown target"),
        (["bun", "--cmd", "true {}"], "only one of"),
        (["reference", "--topic", "nope"], "no case has the topic"),
        (["reference", "--shard", "3/2"], "--shard takes"),
        (["reference", "--profile", "node99x"], "node99x"),
        (["reference", "missing.cjs"], "missing.cjs"),
        (["reference", "--json", "."], "is a folder"),
        (["reference", "--json", "/dev/full"], "No space left"),
    ],
)
def test_bad_input_is_one_clear_error(loopcheck, arguments, cause):
    done = loopcheck("run", *arguments, "matrix/tick/tick-then-promise.cjs")
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_crash_in_a_probe_excuses_no_case(stage):
    stage.add("x.cjs", plays="kill -SEGV $$")
    for probe in ("next-tick.cjs", "promise.cjs"):
        stage.play(probe, "kill -SEGV $$")
    done = stage.run("x.cjs")
    assert (done.returncode, done.verdicts) == (1, {"x.cjs": "crash"})


@pytest.mark.parametrize(
    ("content", "mode", "cause"),
    [("#!/bin/sh\n", 0o644, "not executable"), ("#!/bin/sh\r\n", 0o755, "CRLF")],
)
def test_a_script_that_cannot_start_says_why(loopcheck, tmp_path, content, mode, cause):
    (tmp_path / "wrapper").write_text(content)
    (tmp_path / "wrapper").chmod(mode)
    done = loopcheck("run", "--cmd", "./wrapper {}", "ticks")
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_folder_that_is_named_like_a_topic_is_not_taken_for_it(loopcheck, tmp_path):
    (tmp_path / "timers").mkdir()
    (tmp_path / "timers/index.js").touch()
    done = loopcheck("list", "timers")
    assert (done.returncode, "./timers" in done.stderr) == (2, True)
    assert loopcheck("list", "./timers").stdout.split() == ["timers/index.js", "-", "-"]
    assert loopcheck("list", "").returncode == 2


def test_a_basis_that_a_topic_lacks_can_be_one_of_several(loopcheck):
    listed = loopcheck("list", "ports", "--basis", "ecmascript,observed").stdout
    assert "observed" in listed
    assert "documented" not in listed
