# shellcheck shell=sh
# Builds the judge when its sources have changed, then runs it. Each script sources this file, after
# setting `mode`, and `scripts` to the folder that it is really in.
# Bare rustc needs no registry and works on compilers too old for this workspace's manifests.
set -eu
: "${mode:?}" "${scripts:?}"

fail() {
    echo "error: $1" >&2
    exit 2
}

absolute() { (CDPATH='' cd -P -- "$1" && pwd); }

# Only Git Bash and similar shells have cygpath. Windows programs need C:/Users for their /c/Users.
if command -v cygpath >/dev/null; then
    exe=.exe
    native() { cygpath -m -- "$1"; }
else
    exe=''
    native() { printf '%s\n' "$1"; }
fi

# Every file in some folders, at any depth.
contents() {
    for folder; do
        if [ -d "$folder" ]; then
            cat "$folder"/* 2>/dev/null || true # It complains of the subfolders.
            contents "$folder"/*/
        fi
    done
}

build() {
    command -v rustc >/dev/null || fail "rustc is missing; install Rust from https://rustup.rs"
    # A private folder and a rename let two first runs build at once.
    scratch=$(mktemp -d "$builds/building.XXXXXX") || fail "cannot write to $builds"
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 130' HUP INT TERM
    if [ -t 2 ]; then echo "Building the judge, once..." >&2; fi
    rustc --edition 2021 -O -C strip=symbols -o "$(native "$scratch")/judge$exe" \
        "$(native "$root")/scripts/judge/src/main.rs" ||
        fail "the judge did not build; it needs Rust 1.63 or later, and a linker that works:
on Windows, install Visual Studio's Build Tools, with \"Desktop development with C++\""
    # On Windows, the rename fails for as long as a virus scanner reads the new program.
    for _ in 1 2 3 4 5 6 7 8 9 10; do
        [ -x "$judge" ] || mv -f "$scratch/judge$exe" "$judge" 2>/dev/null || sleep 1
    done
    [ -x "$judge" ] || fail "cannot create $judge"
    rm -rf "$scratch" || true
}

root=$(absolute "$scripts/..")
builds=${CARGO_TARGET_DIR:-$root/target}/judge
[ -d "$builds" ] || mkdir -p -- "$builds" || fail "cannot create $builds"
builds=$(absolute "$builds")
sum=$(cd "$root" && contents scripts/judge/src testdata/support ./*-*/examples swea-*/cases | cksum)
judge=$builds/judge-${sum%% *}$exe
[ -x "$judge" ] || build

# The commands that the judge suggests must work even if a download lost the executable bits.
if [ -x "$scripts/run.sh" ]; then prefix=''; else prefix='sh '; fi
exec "$judge" "$mode" "$(native "$root")" "$(native "$builds")" "$prefix" "$scripts" "$@"
