import pytest

from loopcheck.oracle.fingerprint import fingerprint

HEADER = "// Shows something.\n// rule: a\n// features: timeout\n"
CODE = "require('./support/first.cjs');\nsetTimeout(f, 1);\n"
FILES = {
    "case.cjs": HEADER + CODE,
    "support/first.cjs": "fs.readFileSync(`${__dirname}/the data.txt`);\n",
    "support/the data.txt": "// data\n",
    "support/unused.cjs": "1;\n",
}


def hash_with(folder, changes, case="case.cjs"):
    (folder / "support").mkdir(parents=True)
    for name, text in (FILES | changes).items():
        (folder / name).write_bytes(text.encode())
    return fingerprint(folder / case)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"case.cjs": CODE},
        {"case.cjs": "#!/usr/bin/env node\n// Other words.\n\n" + CODE},
        {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in FILES.items()},
        {"support/unused.cjs": "2;\n"},
    ],
)
def test_what_cannot_change_an_outcome_keeps_the_hash(tmp_path, changes):
    assert hash_with(tmp_path / "é b", changes) == hash_with(tmp_path / "a", {})


@pytest.mark.parametrize("name", ["case.cjs", "support/first.cjs", "support/the data.txt"])
def test_an_edit_to_the_case_or_a_file_it_needs_changes_the_hash(tmp_path, name):
    edited = {name: FILES[name] + "// more\n"}
    assert hash_with(tmp_path / "b", edited) != hash_with(tmp_path / "a", {})


def test_the_module_kind_counts(tmp_path):
    module = hash_with(tmp_path / "b", {"case.mjs": FILES["case.cjs"]}, "case.mjs")
    assert module != hash_with(tmp_path / "a", {})
