# Copy to .github/workflows/. Replace OWNER/loopcheck@REF with where you get loopcheck from, and
# the build step and `cmd` with your own.
name: event loop order
on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - run: make my-runtime
      - uses: OWNER/loopcheck@REF
        with:
          cmd: ./my-runtime {}
          baseline: loopcheck-baseline.json
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: loopcheck-results/result.json

  merge:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - uses: OWNER/loopcheck@REF
        with:
          merge: shards
