#!/bin/sh
# build.sh FOLDER PLATFORM: has Cargo build the library, and seals it into FOLDER. The Makefile
# calls this.
set -eu
folder=$1
# Only a build that is not up to date writes this, so each platform has its own.
reported=$(cd "$CARGO_TARGET_DIR" && pwd)/native-static-libs-$2

# Only Cargo knows where its output goes: its configuration may name a target.
artifacts=$($CARGO rustc --release --lib --message-format=json-render-diagnostics -- \
    --print native-static-libs="$reported")
archive=$(printf '%s\n' "$artifacts" | sed -n 's/.*"\([^"]*libcardmatch\.a\)".*/\1/p' | sed 's,\\\\,/,g')
if [ -z "$archive" ]; then
    echo "Cargo built no libcardmatch.a. With MinGW, use Rust's GNU toolchain: see docs/linking.md." >&2
    exit 1
fi

# The compiler adds its own runtime, which under -static has another name.
tr ' ' '\n' <"$reported" | sed '/^-lgcc_s$/d; /^-lc$/d' | xargs >"$folder/system-libs"
sh "$(dirname "$0")/seal.sh" "$archive" "$folder" || {
    echo "Could not seal $archive. docs/linking.md tells how to link it as it is." >&2
    exit 1
}
