#!/bin/sh
# unwinder.sh ARCHIVE FOLDER: for musl, rustc asks for -lunwind, but the C compiler does not know
# where Rust keeps that library. This puts it in FOLDER and prints its path, or else prints nothing.
set -eu
archive=$1 folder=$2 rustc=${RUSTC:-rustc} cc=${CC:-cc}
target=${archive%/release/*}
libraries=$($rustc --print target-libdir --target "${target##*/}" 2>/dev/null || $rustc --print target-libdir)
source=${libraries%/*/lib}/src/rust/src/llvm-project/libunwind

case $libraries in *-musl*/lib) ;; *) exit 0 ;; esac
if [ -f "$libraries/self-contained/libunwind.a" ]; then
    cp "$libraries/self-contained/libunwind.a" "$folder"
elif [ -d "$source" ]; then
    # Where Cargo builds the standard library itself, there is only the source.
    cpp='-nostdinc++ -fno-exceptions -fno-rtti'
    # gcc would mark five variables as unique, and sealing could not make those local.
    if $cc -fno-gnu-unique -E -xc++ /dev/null >/dev/null 2>&1; then cpp="$cpp -fno-gnu-unique"; fi
    for file in libunwind.cpp UnwindLevel1.c UnwindLevel1-gcc-ext.c UnwindRegistersRestore.S UnwindRegistersSave.S; do
        case $file in *.cpp) language=$cpp ;; *) language=-fexceptions ;; esac
        $cc -c -O2 -DNDEBUG -fPIC -funwind-tables -D_LIBUNWIND_IS_NATIVE_ONLY $language -I"$source/include" \
            "$source/src/$file" -o "$folder/unwind-$file.o"
    done
    ar=$($cc -print-prog-name=ar)
    "$ar" rcs "$folder/libunwind.a" "$folder"/unwind-*.o
    rm "$folder"/unwind-*.o
else
    exit 0
fi
echo "$folder/libunwind.a"
