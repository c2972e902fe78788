# For a private repository that holds a class's submissions: copy this to .github/workflows/grade.yml.
# Set the repository's variable PLAYGRADE_PACKAGE to a git URL or a tarball of playgrade.
name: Grade the class
on: workflow_dispatch
permissions:
  contents: read
env:
  ASSIGNMENT: vampire-hunt # or an assignment file in the repository
  CLASS: class # a folder of submissions, or an LMS download
  PLAYGRADE_PACKAGE: ${{ vars.PLAYGRADE_PACKAGE }}

jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4] # 1 to N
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
      - name: Install the sandbox
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install playgrade
        run: |
          mkdir "$RUNNER_TEMP/playgrade" && cd "$RUNNER_TEMP/playgrade"
          npm install --prefix . --allow-git=root --allow-remote=root "${PLAYGRADE_PACKAGE:?Set this variable to a git URL or a tarball of playgrade}"
          echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Grade a shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          echo "::stop-commands::$(openssl rand -hex 16)" # students' text is not for the runner to obey
          playgrade grade "$ASSIGNMENT" "$CLASS" --shard "$SHARD/$SHARDS" --out "shard-$SHARD"
          # An artifact refuses some file names, and drops hidden files.
          tar -czf "shard-$SHARD.tgz" "shard-$SHARD"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.tgz
          retention-days: 1

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install playgrade
        run: |
          mkdir "$RUNNER_TEMP/playgrade" && cd "$RUNNER_TEMP/playgrade"
          npm install --prefix . --allow-git=root --allow-remote=root "$PLAYGRADE_PACKAGE"
          echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge the shards
        run: |
          echo "::stop-commands::$(openssl rand -hex 16)"
          for shard in shard-*.tgz; do tar -xzf "$shard"; done
          playgrade merge shard-*/ --out playgrade-results
          tar -czf playgrade-results.tgz playgrade-results
      - uses: actions/upload-artifact@v4
        with:
          name: playgrade-results
          path: playgrade-results.tgz
          retention-days: 7
