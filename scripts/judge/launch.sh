#!/usr/bin/env bash
# Builds the judge when its sources have changed, then runs it: launch.sh MODE [ARGUMENT...]
# Bare rustc needs no registry and works on compilers too old for this workspace's manifests.
set -euo pipefail

scripts=$(dirname -- "$(dirname -- "$0")")
root=$(CDPATH='' cd -- "$scripts/.." && pwd)
place=$root/target/judge
sum=$(cd "$root" && cat scripts/judge/src/*.rs scripts/judge/src/*/*.rs testdata/support/*.rs ./*/examples/*.rs ./*/cases/*.rs | cksum)
judge=$place/judge-${sum%% *}

fail() {
    echo "error: $1" >&2
    exit 2
}

if [ ! -x "$judge" ]; then
    command -v rustc >/dev/null || fail "rustc is missing; install Rust from https://rustup.rs"
    mkdir -p "$place" || fail "cannot create $place"
    # A private folder and a rename let two first runs build at once.
    scratch=$(mktemp -d "$place/building.XXXXXX") || fail "cannot write to $place"
    trap 'rm -rf "$scratch"' EXIT
    if [ -t 2 ]; then echo "Building the judge, once..." >&2; fi
    rustc --edition 2021 -O -C strip=symbols -o "$scratch/judge" "$root/scripts/judge/src/main.rs" ||
        fail "the judge did not build; it needs Rust 1.63 or later, on Linux, macOS or WSL"
    mv -f "$scratch/judge" "$judge"
    rm -rf "$scratch"
fi
exec "$judge" "$1" "$root" "$scripts" "${@:2}"
