#!/bin/sh
# build.sh FOLDER: has Cargo build the library, and seals it into FOLDER. The Makefile calls this.
# No script here has a pipeline, because sh would ignore a failure in any but its last command.
set -eu
folder=$1 packaging=$(dirname "$0") cc=${CC:-cc}

# The second run builds nothing. It repeats the first one's messages, in a form that sed can read.
build() { $CARGO rustc --release --lib "$@" -- --print native-static-libs; }
build
build --quiet --message-format=json >"$folder/cargo.json"
# Only Cargo knows where its output goes: its configuration may name a target.
archive=$(sed -n 's,\\\\,/,g; s/.*"\([^"]*libcardmatch\.a\)".*/\1/p' "$folder/cargo.json")
reported=$(sed -n 's/.*"message":"native-static-libs: \([^"]*\)".*/\1/p' "$folder/cargo.json")
if [ -z "$archive" ]; then
    echo "Cargo built no libcardmatch.a. With MinGW, use Rust's GNU toolchain: see docs/linking.md." >&2
    exit 1
elif [ -z "$reported" ]; then
    echo "rustc did not say which system libraries $archive needs." >&2
    exit 1
fi

# The shared library stays, since programs may be linked with it. The next `make` links it anew.
rm -f "$folder/cardmatch.o" "$folder/unsealed.a" "$folder/libunwind.a"

# For musl, rustc asks for -lunwind, but the C compiler does not know where Rust keeps that library.
find_unwinder() {
    rustc=${RUSTC:-rustc} target=${archive%/release/*}
    libraries=$($rustc --print target-libdir --target "${target##*/}" 2>/dev/null || $rustc --print target-libdir)
    if [ -f "$libraries/self-contained/libunwind.a" ]; then
        cp "$libraries/self-contained/libunwind.a" "$folder"
        unwinder=$folder/libunwind.a
    fi
}

system_libs= unwinder=
for library in $reported; do
    [ "$library" != -lunwind ] || find_unwinder
    case $library in
    -lgcc_s | -lc) continue ;; # The compiler adds its own runtime, which under -static has another name.
    -lunwind) [ -z "$unwinder" ] || library=-Wl,--eh-frame-hdr ;; # musl-gcc leaves out this index.
    esac
    system_libs="${system_libs:+$system_libs }$library"
done
echo "$system_libs" >"$folder/system-libs"
$cc -dM -E -xc /dev/null >"$folder/macros"
sed -n 's/^#define __SIZEOF_POINTER__ \([0-9]*\).*/\1/p' "$folder/macros" >"$folder/pointer-size"

if sh "$packaging/seal.sh" "$archive" "$folder" $unwinder >"$folder/seal.log" 2>&1; then
    echo "$folder/libcardmatch.a $system_libs" >"$folder/link-flags"
else
    cp "$archive" "$folder/unsealed.a"
    # With -lm first, the program keeps the C library's maths functions.
    echo "-lm $folder/unsealed.a $unwinder $system_libs" >"$folder/link-flags"
    echo "The archive could not be sealed (see $folder/seal.log), so the examples use Cargo's own." >&2
fi
