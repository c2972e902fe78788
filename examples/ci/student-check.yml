# For a student's repository: copy this to .github/workflows/check.yml.
# Set the repository's or the organisation's variable PLAYGRADE_PACKAGE to a git URL or a tarball of playgrade.
name: Check my program
on: [push, workflow_dispatch]
permissions:
  contents: read
env:
  ASSIGNMENT: vampire-hunt # or an assignment file in the repository
  SUBMISSION: . # the folder that holds the program

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Install playgrade
        env:
          PLAYGRADE_PACKAGE: ${{ vars.PLAYGRADE_PACKAGE }}
        run: |
          mkdir "$RUNNER_TEMP/playgrade" && cd "$RUNNER_TEMP/playgrade"
          npm install --prefix . --allow-git=root --allow-remote=root "${PLAYGRADE_PACKAGE:?Set this variable to a git URL or a tarball of playgrade}"
          echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Play the program
        # The runner is thrown away afterwards, and the code is the student's own, so it needs no sandbox.
        run: |
          echo "::stop-commands::$(openssl rand -hex 16)" # what the program prints is not for the runner to obey
          playgrade check "$ASSIGNMENT" "$SUBMISSION" --sandbox off --summary "$GITHUB_STEP_SUMMARY"
