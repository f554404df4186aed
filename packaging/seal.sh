#!/bin/sh
# seal.sh ARCHIVE FOLDER: turns Cargo's archive into FOLDER/libcardmatch.a, in which only the
# header's functions are global. Cargo's own also defines maths functions, which would replace a
# program's libm, and Rust's runtime, which would collide with another Rust library's.
set -eu
archive=$1 folder=$2 cc=${CC:-cc}
object=$folder/cardmatch.o sealed=$folder/sealing.a exports=$folder/exports

# The tool that belongs to this compiler, which may be a cross compiler.
tool() {
    name=$1 && shift
    "$($cc -print-prog-name="$name" | tr -d '\r')" "$@"
}
functions() { sed -n '/^typedef/d; s/^[A-Za-z][A-Za-z0-9_ ]*[ *]\**\([a-z_]*\)(.*/\1/p' "$(dirname "$0")/../include/func1.h"; }
needed() { sed 's/^/-u /' "$exports"; }

rm -f "$sealed"
case $($cc -dumpmachine) in
*-apple-*)
    # Apple's linker cannot link unwind tables whose personality function is local.
    { functions && echo rust_eh_personality; } | sed 's/^/_/' >"$exports"
    $cc -r -nostdlib -Wl,-S $(needed) -Wl,-exported_symbols_list,"$exports" "$archive" -o "$object"
    ;;
*-mingw* | *-windows-*)
    # The stubs that import system functions stay members of their own: merged, they get mixed up.
    # `ld -r` also wants _tls_used defined, so that goes by another name meanwhile.
    functions >"$exports"
    cp "$archive" "$sealed"
    tool objcopy -R .llvmbc -R .llvmcmd -R .drectve --redefine-sym _tls_used=later "$archive" "$folder/code.a"
    tool ar d "$folder/code.a" $(tool ar t "$archive" | tr -d '\r' | grep '\.dll')
    tool ar d "$sealed" $(tool ar t "$archive" | tr -d '\r' | grep -v '\.dll')
    tool ld -r -S $(needed) "$folder/code.a" -o "$object"
    tool objcopy --redefine-sym later=_tls_used --keep-global-symbols="$exports" \
        --rename-section '.rdata$.refptr._tls_used=.rdata,alloc,load,readonly,data,contents' "$object"
    rm "$folder/code.a"
    ;;
*)
    functions >"$exports"
    $cc -r -nostdlib -Wl,-S,--gc-sections,--build-id=none $(needed) "$archive" -o "$object"
    tool objcopy -R .llvmbc -R .llvmcmd -R .group --keep-global-symbols="$exports" "$object"
    # What only the dropped code referred to stays undefined, no longer weakly, and would break the
    # shared library. Rust's own names are kept for debuggers.
    tool objcopy --strip-unneeded --wildcard --keep-symbol='_ZN*' --keep-symbol='_R*' "$object"
    ;;
esac
tool ar rcs "$sealed" "$object"
mv "$sealed" "$folder/libcardmatch.a"
