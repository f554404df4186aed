#!/bin/sh
# seal.sh ARCHIVE FOLDER [UNWINDER]: turns Cargo's archive into FOLDER/libcardmatch.a, in which only
# the header's functions are global. Cargo's own also defines maths functions, which would replace a
# program's libm, and Rust's runtime, which would collide with another Rust library's.
set -eu
archive=$1 folder=$2 unwinder=${3-} cc=${CC:-cc}
object=$folder/cardmatch.o sealed=$folder/sealing.a exports=$folder/exports
rm -f "$sealed" "$folder/libcardmatch.a"

# Runs the tool that belongs to this compiler, which may be a cross compiler.
tool() {
    path=$($cc -print-prog-name="$1") && shift && "${path%"$(printf '\r')"}" "$@"
}

machine=$($cc -dumpmachine)
case $machine in *-apple-*) underscore=_ ;; *) underscore= ;; esac
sed -n "/^typedef/d; s/^[A-Za-z][A-Za-z0-9_ *]*[ *]\([A-Za-z0-9_]*\)(.*/$underscore\1/p" \
    "$(dirname "$0")/../include/func1.h" >"$exports"
[ -s "$exports" ] || { echo "func1.h declares no function" >&2 && exit 1; }
# Apple's linker cannot link unwind tables whose personality function is local.
[ -z "$underscore" ] || echo _rust_eh_personality >>"$exports"
needed=$(sed 's/^/-u /' "$exports")

# seal_elf LINKER OBJCOPY. What only the dropped code referred to stays undefined, no longer weakly,
# and would break the shared library, so the last step strips it. Rust's own names are kept for debuggers.
seal_elf() {
    $cc -fuse-ld="$1" -r -nostdlib -Wl,-S,--gc-sections,--build-id=none $needed "$archive" $unwinder -o "$object" &&
        tool "$2" -R .llvmbc -R .llvmcmd -R .group --keep-global-symbols="$exports" "$object" &&
        tool "$2" --strip-unneeded --wildcard --keep-symbol='_ZN*' --keep-symbol='_R*' "$object"
}

case $machine in
*-apple-*)
    $cc -r -nostdlib -Wl,-S $needed -Wl,-exported_symbols_list,"$exports" "$archive" -o "$object"
    ;;
*-mingw* | *-windows-*)
    # The stubs that import system functions stay members of their own: merged, they get mixed up.
    # `ld -r` also wants _tls_used defined, so that goes by another name meanwhile.
    tool ar t "$archive" >"$folder/members"
    stubs=$(awk '{ sub(/\r$/, "") } /\.dll/' "$folder/members")
    code=$(awk '{ sub(/\r$/, "") } !/\.dll/' "$folder/members")
    cp "$archive" "$sealed"
    tool objcopy -R .llvmbc -R .llvmcmd -R .drectve --redefine-sym _tls_used=later "$archive" "$folder/code.a"
    tool ar d "$folder/code.a" $stubs
    tool ar d "$sealed" $code
    tool ld -r -S $needed "$folder/code.a" -o "$object"
    tool objcopy --redefine-sym later=_tls_used --keep-global-symbols="$exports" \
        --rename-section '.rdata$.refptr._tls_used=.rdata,alloc,load,readonly,data,contents' "$object"
    rm "$folder/code.a" "$folder/members"
    ;;
*)
    # gold and mold cannot do this step, whichever linker the user has chosen for the others.
    # `mold -run` preloads a library that starts mold in place of any other linker.
    case ${LD_PRELOAD-} in *mold-wrapper*) unset LD_PRELOAD ;; esac
    seal_elf bfd objcopy || seal_elf lld llvm-objcopy
    ;;
esac
tool ar rcs "$sealed" "$object"
mv "$sealed" "$folder/libcardmatch.a"
