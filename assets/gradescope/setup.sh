#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

export DEBIAN_FRONTEND=noninteractive
apt-get update
# The newest JDK on offer builds the most programs. To hold students to one version, list only that one.
for jdk in 25 21 17; do
  if apt-cache show "openjdk-$jdk-jdk-headless" 2>/dev/null | grep '^Package:' >/dev/null; then break; fi
done
apt-get install -y --no-install-recommends "openjdk-$jdk-jdk-headless" g++ python3 gcc ca-certificates curl

# Ubuntu's own Node is too old. This is the version that made the zip.
version=$(cat node-version)
case $(uname -m) in
  aarch64) archive=node-$version-linux-arm64.tar.gz ;;
  *) archive=node-$version-linux-x64.tar.gz ;;
esac
mkdir -p node
for file in "$archive" SHASUMS256.txt; do
  curl --fail --silent --show-error --location --retry 3 --output "node/$file" "https://nodejs.org/dist/$version/$file"
done
(cd node && grep " $archive\$" SHASUMS256.txt | sha256sum --check --strict)
tar -xzf "node/$archive" -C node --strip-components 1 --no-same-owner
rm "node/$archive"

id playgrade-student >/dev/null 2>&1 || useradd --no-create-home --shell /usr/sbin/nologin playgrade-student

# A broken autograder should fail now, in front of its instructor.
node/bin/node node_modules/playgrade/dist/packaging/gradescope-main.js .
