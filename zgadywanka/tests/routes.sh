#!/bin/sh
# Builds the module by every route that a contestant might take, and checks what comes out.
# The makefile runs it as: routes.sh SCRATCH drivers|dist FOLDER_WITH_LIBZGA
set -eu
scratch=$1 mode=$2 folder=$3
rm -rf "$scratch" && mkdir -p "$scratch"
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
optimum='OK 33457 100'
spaced='OK 30640 0'
empty='OK 0 0 No game was won. * empty template?'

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
        "$scratch/$1" 2>&1
}

# kit NAME [MODULE]: builds a copy of that kit away from the project, and runs it. C++98 is the
# default of Apple's older compilers, so the kit must choose a standard itself.
kit() {
    copy=$outside/$1
    rm -rf "$copy" && cp -R "$kits/$1" "$copy"
    $MAKE -s --no-print-directory -C "$copy" clean >&2
    [ -z "${2:-}" ] || cp "$2" "$copy/zga.${2##*.}"
    $MAKE -s --no-print-directory -C "$copy" CC="$CC ${2:+-w}" CXX="$CXX -std=c++98" >&2 &&
        "$copy/kasyno" 2>&1
}

# through_pipes PROGRAM: plays the Olympiad's games with an interactive program.
through_pipes() {
    "$scratch/deal" 2> /dev/null | grep '^0\.' | "$1" | "$scratch/score"
}

if [ "$mode" = dist ]; then
    headers=$folder own_c=$folder/zga.c own_pascal=$folder/zga.pas own_result=$optimum kits=$folder
else
    headers=zga_c own_c=zga_c/zga.c own_pascal=zga_pas/zga.pas own_result=$empty kits=.
fi

expect "C with libzga.a" "$optimum" driver kasyno-c
expect "C with $own_c" "$own_result" driver kasyno-c ZGA="$own_c"
expect "C with ILE_ZESTAWOW" 'OK 3?? *' driver kasyno-c ILE_ZESTAWOW=10000
expect "$kits/zga_c" "$own_result" kit zga_c
expect "zga_c with a contestant's module" "$spaced" kit zga_c tests/modules/spaced.c

if have C++ "$CXX"; then
    expect "C++ with libzga.a" "$optimum" driver kasyno-cpp
    expect "C++ with $own_c" "$own_result" driver kasyno-cpp ZGA="$own_c"
    expect "$kits/zga_cpp" "$own_result" kit zga_cpp
    expect "zga_cpp with a contestant's module" "$spaced" kit zga_cpp tests/modules/spaced.cpp
fi

if have Pascal "$FPC"; then
    expect "Pascal with libzga.a" "$optimum" driver kasyno-pas
    expect "Pascal with ILE_ZESTAWOW" 'OK 3?? *' driver kasyno-pas ILE_ZESTAWOW=10000
    expect "Pascal with $own_pascal" "$own_result" driver kasyno-pas ZGA="$own_pascal"
    expect "$kits/zga_pas" "$own_result" kit zga_pas
    expect "zga_pas with a contestant's module" "$spaced" kit zga_pas tests/modules/spaced.pas

    unit=zga.pas
    [ "$mode" != dist ] || unit=$own_pascal
    cp tests/any_order.pas "$unit" "$folder/libzga.a" "$scratch"
    (cd "$scratch" && $FPC -v0 -l- any_order.pas)
    expect "Pascal in any call order" OK "$scratch/any_order"

    if [ "$mode" = drivers ]; then
        $MAKE -s --no-print-directory zga.so ZGA=tests/modules/spaced.pas OUT="$scratch"
        expect "Pascal as zga.so" '* Wins: 30640 *' "$folder/kasyno" --olympiad --module "$scratch/zga.so"
    fi
fi

if [ "$mode" = drivers ]; then
    $CC -O2 zga_c/kasyno.c "$folder/libzga.a" -o "$scratch/bare"
    expect "C with libzga.a and no makefile" "$optimum" "$scratch/bare"
fi

# The Rust kit, moved to a folder with an awkward name, and with a file saved by an editor on Windows.
if [ "$mode" = drivers ]; then
    moved="$outside/my kit"
    mkdir "$moved" && cp zga_rs/Cargo.toml zga_rs/makefile "$moved"
    ln -s "$PWD/.." "$outside/R&D project"
    { printf '\357\273\277' && awk '{ printf "%s\r\n", $0 }' tests/modules/optimal.rs; } > "$moved/zga.rs"
    $MAKE -s --no-print-directory -C "$moved" project PROJECT="$outside/R&D project"
    $MAKE -s --no-print-directory -C "$moved" dist > /dev/null

    $CC -O2 zga_c/kasyno.c "$moved/dist/libzga.a" -lm -o "$scratch/own"
    expect "zga_rs: a contestant's libzga.a" "$optimum" "$scratch/own"
    rustc -O -D warnings "$moved/dist/zgadywanka.rs" -o "$scratch/own"
    $CC -O2 -DDEAL zga_c/kasyno.c tests/piped.c -o "$scratch/deal"
    $CC -O2 zga_c/kasyno.c tests/piped.c -o "$scratch/score"
    expect "zga_rs: a contestant's zgadywanka.rs" "$optimum" through_pipes "$scratch/own"
    expect "zga_rs: a contestant's program" "$optimum" through_pipes "$moved/dist/zgadywanka"

    echo 'pub fn by_value() -> Option<i32> { [1].into_iter().next() }' >> "$moved/zga.rs"
    expect "zga_rs: a source that needs edition 2021" '*bare `rustc -O`* libzga.a zga.h zgadywanka' \
        sh -c '! $MAKE -s -C "$0" dist 2>&1 && ls "$0/dist"' "$moved"
fi

if [ "$mode" = dist ]; then
    $CC -std=c89 -pedantic -Wall -Wextra -Werror -c "$folder/zga.c" -o "$scratch/zga.o"
    rustc -O -D warnings "$folder/zgadywanka.rs" -o "$scratch/bundled"
    [ "$(wc -c < "$folder/zgadywanka")" -lt 10000000 ]
    for program in "$scratch/bundled" "$folder/zgadywanka"; do
        printf '0.%s\n' 5 05 95 3 7 2 8 4 6 5 | expect "$program" '5 1 9 3 7 2 8 4 6 5' "$program"
    done
fi
