#!/usr/bin/env bash
# Proves the shipped book again and checks it, in all games that fit into 20 minutes together.
set -euo pipefail

make -C kryziukai
kryziukai/kryziukai verify --nodes 1e8
