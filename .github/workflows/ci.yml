name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Let bubblewrap make namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: .ci/run
      - run: PLAYGRADE_REQUIRE_TOOLS=1 npm run test:long

  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
        node: ["20.19", latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Take the newest npm
        if: matrix.node == 'latest'
        run: npm install -g npm@latest
      - run: npm ci
      - name: Install bubblewrap, and mend it as doctor says
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          node dist/cli/main.js doctor | sed -n '/apparmor_parser/p' | sh -e
      - run: node scripts/check-platform.js
      - if: runner.os == 'Linux'
        run: node scripts/check-install.js

  container:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build -t playgrade .
      - name: Grade in every language
        run: |
          docker run --rm --network none -v "$PWD:/course/work" playgrade \
            grade vampire-hunt examples/languages examples/class/vampire-hunt --jobs 1
          sudo jq -e '[.submissions[] | select(.status == "graded" and .score == .maxScore) | .language] | unique | length == 3' \
            playgrade-results/results.json
