#!/usr/bin/env bash
# The page: its linters and type checker, then its build, driven in headless Chromium and Firefox.
set -euo pipefail
. .ci/toolchain.sh

need chromium chromium
need firefox-esr firefox-esr
need node nodejs
need npm npm
need script bsdutils

# Only WebAssembly needs the other toolchain. The tests reuse the native build of the earlier steps.
(
    use_cross_rust
    make web
    make -C kryziukai/web lint
)
make -C kryziukai/web test-built
