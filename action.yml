name: loopcheck
description: Check that an event loop runs callbacks in an order that Node.js allows

inputs:
  target:
    description: A built-in target, or one from your loopcheck.toml. Give this or `cmd`.
    required: false
  cmd:
    description: The command that runs a case, with {} for its path
    required: false
  baseline:
    description: A file of known divergences
    required: false
  shard:
    description: I/N, to run one of N parts
    required: false
  merge:
    description: Run nothing, and join the shards' JSON results found under this folder
    required: false
  args:
    description: More arguments for `loopcheck run`, separated by spaces
    required: false
  output:
    description: The folder for result.json, junit.xml and summary.md
    default: loopcheck-results

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - name: Build loopcheck
      shell: bash
      run: make -C "$GITHUB_ACTION_PATH" -j"$(nproc)" build
    - name: Run loopcheck
      shell: bash
      # Inputs travel as variables, so that they are never read as shell code.
      env:
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_CMD: ${{ inputs.cmd }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: '"$GITHUB_ACTION_PATH/harness/action.sh"'
