#!/usr/bin/env bash
# The quick examples of the README and of docs/ run as they are written.
set -euo pipefail
. .ci/install.sh

need fpc fp-compiler
need g++ g++
need parallel parallel
need python3 python3

make
python3 .ci/docs.py
