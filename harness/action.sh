#!/usr/bin/env bash
# The last step of action.yml: turns its inputs into one loopcheck command.
set -euo pipefail
shopt -s globstar

if [[ -n ${INPUT_MERGE:-} ]]; then
  words=(merge "$INPUT_MERGE"/**/*.json)
else
  read -r -d '' -a more <<<"${INPUT_ARGS:-}" || true
  words=(
    run
    ${INPUT_TARGET:+"$INPUT_TARGET"}
    ${INPUT_CMD:+--cmd "$INPUT_CMD"}
    ${INPUT_BASELINE:+--baseline "$INPUT_BASELINE"}
    ${INPUT_SHARD:+--shard "$INPUT_SHARD"}
    "${more[@]}"
  )
fi

summary=$INPUT_OUTPUT/summary.md
rm -f "$summary"
status=0
"$GITHUB_ACTION_PATH/build/bin/loopcheck" "${words[@]}" \
  --json "$INPUT_OUTPUT/result.json" --junit "$INPUT_OUTPUT/junit.xml" --markdown "$summary" ||
  status=$?
if [[ -f $summary ]]; then
  cat "$summary" >>"$GITHUB_STEP_SUMMARY"
fi
exit "$status"
