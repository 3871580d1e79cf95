# A sharded suite with one verdict. Copy to .github/workflows/, and set in the repository:
#   variable RUNTALLY_URL      your service's address
#   variable RUNTALLY_SOURCE   the git URL of your copy of runtally, as https://HOST/PATH.git@TAG
#   secret   RUNTALLY_API_KEY  a key with the write scope
name: tests

on:
  push:
    branches: [main] # these builds are the history that pull requests are judged against
  pull_request:

permissions:
  contents: read

env:
  AGENT: support-agent
  RUNTALLY_URL: ${{ vars.RUNTALLY_URL }}
  RUNTALLY_SOURCE: ${{ vars.RUNTALLY_SOURCE }}

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -r requirements.txt pytest pytest-split
      # Failed tests (exit code 1) are for the gate to judge. A crash still fails this job.
      - run: pytest --splits "$SHARDS" --group "$SHARD" --junitxml=reports/junit.xml || [ $? -eq 1 ]
      - run: pipx install "git+$RUNTALLY_SOURCE#subdirectory=deploy/client"
      - run: runtally sync reports --agent "$AGENT" --shard "$SHARD" --shards "$SHARDS"
        env:
          RUNTALLY_API_KEY: ${{ secrets.RUNTALLY_API_KEY }}

  # Make this the required check.
  gate:
    needs: test
    if: always() # GitHub counts a skipped job as a passed check
    runs-on: ubuntu-latest
    steps:
      - run: pipx install "git+$RUNTALLY_SOURCE#subdirectory=deploy/client"
      - run: runtally gate --agent "$AGENT"
        env:
          RUNTALLY_API_KEY: ${{ secrets.RUNTALLY_API_KEY }}
