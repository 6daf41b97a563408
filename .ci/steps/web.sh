#!/usr/bin/env bash
# The page: its linters and type checker, then its build, driven in headless Chromium and Firefox.
set -euo pipefail
. .ci/toolchain.sh

need chromium chromium
need firefox-esr firefox-esr
need node nodejs
need npm npm
need script bsdutils
use_cross_rust

make web
make -C kryziukai/web lint test
