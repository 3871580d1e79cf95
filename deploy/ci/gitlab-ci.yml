# A sharded suite with one verdict. Copy to .gitlab-ci.yml, and set these CI/CD variables:
#   RUNTALLY_URL      your service's address
#   RUNTALLY_SOURCE   the git URL of your copy of runtally, as https://HOST/PATH.git@TAG
#   RUNTALLY_API_KEY  a key with the write scope: masked, and not protected, as merge requests need it
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH # the history that merge requests are judged against

stages: [test, gate]

variables:
  AGENT: support-agent

default:
  image: python:3.12
  before_script:
    # A separate environment, so that its dependencies cannot change yours.
    - python -m venv /opt/runtally
    - /opt/runtally/bin/pip install --quiet "git+$RUNTALLY_SOURCE#subdirectory=deploy/client"
    - ln -s /opt/runtally/bin/runtally /usr/local/bin/runtally

test:
  stage: test
  parallel: 4 # runtally reads the shard from CI_NODE_INDEX and CI_NODE_TOTAL
  script:
    - pip install -r requirements.txt pytest pytest-split
    # Failed tests (exit code 1) are for the gate to judge. A crash still fails this job.
    - pytest --splits "$CI_NODE_TOTAL" --group "$CI_NODE_INDEX" --junitxml=reports/junit.xml || [ $? -eq 1 ]
    - runtally sync reports --agent "$AGENT"

gate:
  stage: gate
  when: always
  script:
    - runtally gate --agent "$AGENT" --summary runtally.md
  artifacts:
    when: always
    expose_as: test verdict
    paths: [runtally.md]
