#!/usr/bin/env bash
# Each step of the tutorial gets the verdicts and the level that the page gives for it.
set -euo pipefail
. .ci/install.sh

need python3 python3

make -C kryziukai
PATH="$(realpath "${CARGO_TARGET_DIR:-target}/release"):$PATH" python3 kryziukai/solution/tests/steps.py
