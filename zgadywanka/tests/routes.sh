#!/bin/sh
# Builds the module by every route that a contestant might take, and checks what comes out.
# The makefile runs it as: routes.sh SCRATCH drivers|dist FOLDER_WITH_LIBZGA
set -eu
scratch=$1 mode=$2 folder=$3
rm -rf "$scratch" && mkdir -p "$scratch"

# expect WHAT EXPECTED COMMAND...: the command succeeds, and its lines match the pattern.
expect() {
    what=$1 expected=$2
    shift 2
    lines=$("$@")
    actual=$(echo $lines)
    case $actual in
    $expected) echo "$what: ok" ;;
    *) echo "$what: FAILED: expected '$expected', got '$actual'" >&2 && exit 1 ;;
    esac
}

# have LANGUAGE COMPILER: a missing compiler skips its route, except in CI.
have() {
    command -v "${2%% *}" > /dev/null && return
    [ "${CI:-}" != true ] || { echo "$1: FAILED: CI needs $2" >&2 && exit 1; }
    echo "$1: skipped, because $2 is not installed"
    return 1
}

# driver NAME VARIABLE=VALUE...: builds that driver and runs it.
driver() {
    $MAKE -s --no-print-directory "$@" OUT="$scratch" NEEDS= LIBRARY="$folder" HEADERS="$headers" >&2 &&
        "$scratch/$1"
}

# Another C library draws other numbers, on which the optimum still wins about 33,375 games.
optimum='OK 33457 100'
getconf GNU_LIBC_VERSION > /dev/null 2>&1 || optimum='OK 3[234]??? *'

if [ "$mode" = dist ]; then
    headers=$folder own_c=$folder/zga.c own_result=$optimum
else
    headers=. own_c=skeleton/zga.c own_result='OK 0 0'
fi

expect "C with libzga.a" "$optimum" driver kasyno-c
expect "C with $own_c" "$own_result" driver kasyno-c ZGA="$own_c"
expect "C with ILE_ZESTAWOW" 'OK 3?? *' driver kasyno-c ILE_ZESTAWOW=10000

if have C++ "$CXX"; then
    expect "C++ with libzga.a" "$optimum" driver kasyno-cpp
    expect "C++ with $own_c" "$own_result" driver kasyno-cpp ZGA="$own_c"
    $CXX -O2 -I"$headers" -x c++ kasyno.c "$own_c" -o "$scratch/bare"
    expect "C++ with $own_c and no makefile" "$own_result" "$scratch/bare"
fi

if have Pascal "$FPC"; then
    expect "Pascal with libzga.a" "$optimum" driver kasyno-pas
    expect "Pascal with ILE_ZESTAWOW" 'OK 3?? *' driver kasyno-pas ILE_ZESTAWOW=10000
    expect "Pascal with skeleton/zga.pas" 'OK 0 0' driver kasyno-pas ZGA=skeleton/zga.pas
    cp tests/any_order.pas "$headers/zga.pas" "$scratch"
    cp "$folder/libzga.a" "$scratch"
    (cd "$scratch" && $FPC -v0 -l- any_order.pas)
    expect "Pascal in any call order" OK "$scratch/any_order"
fi

if [ "$mode" = dist ]; then
    $CC -std=c89 -pedantic -Wall -Wextra -Werror -c "$folder/zga.c" -o "$scratch/zga.o"
    rustc --edition 2021 -O -D warnings "$folder/zgadywanka.rs" -o "$scratch/bundled"
    [ "$(wc -c < "$folder/zgadywanka.rs")" -le 100000 ]
    [ "$(wc -c < "$folder/zgadywanka")" -lt 10000000 ]
    for program in "$scratch/bundled" "$folder/zgadywanka"; do
        printf '0.%s\n' 5 05 95 3 7 2 8 4 6 5 | expect "$program" '5 1 9 3 7 2 8 4 6 5' "$program"
    done
fi
