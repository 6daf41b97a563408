#!/usr/bin/env bash
# The page: its linters and type checker, then its build, driven in headless Chromium.
set -euo pipefail
. .ci/toolchain.sh

need chromium chromium
need node nodejs
need npm npm
need script bsdutils
use_cross_rust

make web
make -C kryziukai/web lint test
