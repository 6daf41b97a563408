# shellcheck shell=bash
# The toolchains for other platforms, installed once into a cache outside the checkout.
# Source this file from the repository's root, and call the function for the platform.
. .ci/install.sh

# One version of Rust for which conda-forge has the standard library of every target below.
CROSS_RUST=1.94.0
CROSS_TARGETS=(
    wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-unknown-linux-gnu aarch64-apple-darwin
)
CROSS_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/war-kryziukai-zgadywanka
CROSS_HOME=$CROSS_CACHE/rust-$CROSS_RUST

# use_rust VERSION TARGET_DIR [PACKAGE...]: puts that Rust first on the path, with a target folder of
# its own. Any further packages of conda-forge are installed with it.
use_rust() {
    local home=$CROSS_CACHE/rust-$1
    if [ ! -e "$home/complete" ]; then
        local packages=(rust "${@:3}") tool
        rm -rf "$home"
        micromamba create -y -q -p "$home" -c conda-forge "${packages[@]/%/=$1}"
        # The package brings a C compiler too, which must not hide the system's.
        mkdir "$home/path"
        for tool in cargo cargo-clippy clippy-driver rustc rustdoc; do
            ln -s "../bin/$tool" "$home/path"
        done
        touch "$home/complete"
    fi
    export PATH=$home/path:$PATH
    export CARGO_TARGET_DIR=$2
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

# The Rust for those targets. This is all that WebAssembly and the type checks need.
use_cross_rust() {
    use_rust $CROSS_RUST "${CARGO_TARGET_DIR:-$PWD/target/cross}" rust-src "${CROSS_TARGETS[@]/#/rust-std-}"
}

# Lets cargo build for x86_64-pc-windows-gnu, and run the result under Wine.
use_windows() {
    use_cross_rust
    need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
    need wine wine wine64
    build_windows_std
    export WINEPREFIX=$CROSS_CACHE/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
    local stand_in=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [ ! -e "$stand_in" ]; then
        WINEDLLOVERRIDES='mscoree,mshtml=' wineboot --init
        wine winecfg -v win10
        wineserver --wait
        [ -e "$stand_in" ] ||
            x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -shared -o "$stand_in" \
                .ci/wine/bcryptprimitives.c -ladvapi32
    fi
}

# Lets cargo build for aarch64-unknown-linux-gnu, and run the result under QEMU.
use_arm() {
    use_cross_rust
    need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    need qemu-aarch64 qemu-user
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
}

# conda-forge has no standard library for MinGW, so it is built from source and put where
# `rustup target add` would put it.
build_windows_std() {
    local target=x86_64-pc-windows-gnu scratch
    local home=$CROSS_HOME/lib/rustlib/$target
    [ -d "$home" ] && return
    scratch=$(mktemp -d)
    cargo init -q --lib --vcs none --name empty "$scratch"
    RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zforce-unstable-if-unmarked -Cembed-bitcode=yes' \
        cargo build -q --release --manifest-path "$scratch/Cargo.toml" --target $target \
        --target-dir "$scratch/target" -Zbuild-std=std,panic_abort,panic_unwind,test,proc_macro
    rm "$scratch/target/$target/release/deps"/libempty-*
    mkdir -p "$scratch/std/lib"
    mv "$scratch/target/$target/release/deps"/*.{rlib,rmeta} "$scratch/std/lib"
    mv "$scratch/std" "$home"
    rm -rf "$scratch"
}
