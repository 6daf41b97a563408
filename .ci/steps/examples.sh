#!/usr/bin/env bash
# The example programs of kryziukai: linters, the type checker, and compilers with warnings as errors.
set -euo pipefail
. .ci/install.sh

need fpc fp-compiler
need g++ g++
need python3 python3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The Python tools are kept among the build products, so they are installed only once.
tools=$(realpath -m "${CARGO_TARGET_DIR:-target}/python-tools")
if [ ! -x "$tools/bin/mypy" ]; then
    python3 -m venv --clear "$tools" || { need python3-venv python3-venv && python3 -m venv --clear "$tools"; }
    "$tools/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0
fi

cd kryziukai/solution
"$tools/bin/ruff" check --no-cache --select E,W,F,I,B,UP,ANN . ../tests/audit
"$tools/bin/ruff" format --no-cache --check . ../tests/audit
"$tools/bin/mypy" --strict --cache-dir "$tools/cache" .

cp examples/{makefile,*.pas,*.cpp} "$work"
make -s -C "$work" FPCFLAGS='-l- -v0ewn -Sewn' CXXFLAGS='-O2 -Wall -Wextra -Wpedantic -Werror'
