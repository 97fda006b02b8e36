import os
import subprocess

from loopcheck import paths


def test_the_action_runs_shards_and_merges_them(stage):
    stage.add("a.cjs")
    stage.add("b.cjs", plays="echo wrong")
    summary = stage.folder / "summary"

    def step(**inputs):
        env = {f"INPUT_{name.upper()}": value for name, value in inputs.items()}
        env |= {"GITHUB_ACTION_PATH": str(paths.ROOT), "GITHUB_STEP_SUMMARY": str(summary)}
        script = paths.ROOT / "harness" / "action.sh"
        return subprocess.run([script], cwd=stage.folder, env=os.environ | env).returncode

    shared = {"cmd": "./puppet {}", "args": "--runs 1\na.cjs b.cjs"}
    assert [step(**shared, shard=f"{i}/2", output=f"shards/{i}") for i in (1, 2)] == [0, 1]
    assert step(merge="shards", output="whole") == 1
    assert "1 pass, 1 diverge" in summary.read_text()
