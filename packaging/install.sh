#!/bin/sh
# install.sh install|uninstall. The Makefile calls this, with its variables in the environment.
set -eu
include=$DESTDIR$INCLUDEDIR lib=$DESTDIR$LIBDIR cmake=$DESTDIR$LIBDIR/cmake/cardmatch
shared_in=$LIBDIR implib=
if [ "$SYSTEM" = windows ]; then shared_in=$BINDIR implib=libcardmatch.dll.a; fi

if [ "$1" = uninstall ]; then
    rm -f "$include/func1.h" "$DESTDIR$shared_in/$SHARED" "$cmake/cardmatch-config.cmake" \
        "$cmake/cardmatch-config-version.cmake"
    for file in libcardmatch.a pkgconfig/cardmatch.pc $SHARED_LINKS $implib; do rm -f "$lib/$file"; done
    if [ -d "$cmake" ]; then rmdir "$cmake"; fi
    exit
fi

for folder in "$INCLUDEDIR" "$LIBDIR" "$shared_in"; do
    case $folder in /* | ?:/*) ;; *)
        echo "$folder must be absolute, since cardmatch.pc names it: set PREFIX to a full path" >&2
        exit 1
    esac
done
system_libs=$(cat "$OUT/system-libs")
write() { cat >"$1" && chmod 644 "$1"; }
# Written from ${prefix} where it can be, so that pkg-config can move it.
from_prefix() { case $1 in "$PREFIX"/*) echo "\${prefix}${1#"$PREFIX"}" ;; *) echo "$1" ;; esac; }

install -d "$include" "$lib/pkgconfig" "$cmake" "$DESTDIR$shared_in"
install -m 644 include/func1.h "$include"
for file in libcardmatch.a $implib; do install -m 644 "$OUT/$file" "$lib"; done
install -m 755 "$OUT/$SHARED" "$DESTDIR$shared_in"
for link in $SHARED_LINKS; do ln -sf "$SHARED" "$lib/$link"; done
if [ "$SYSTEM" = macos ]; then
    "$($CC -print-prog-name=install_name_tool)" -id "$LIBDIR/$SHARED" "$lib/$SHARED"
fi

write "$lib/pkgconfig/cardmatch.pc" <<END
prefix=$PREFIX
libdir=$(from_prefix "$LIBDIR")
includedir=$(from_prefix "$INCLUDEDIR")
static_libs=\${libdir}/libcardmatch.a $system_libs

Name: cardmatch
Description: The card game Memory (Concentration)
Version: $VERSION
Cflags: "-I\${includedir}"
Libs: "-L\${libdir}" -lcardmatch
Libs.private: $system_libs
END

write "$cmake/cardmatch-config.cmake" <<END
if(TARGET cardmatch::cardmatch)
  return()
endif()

# Paths are taken from this file's place, so that the install can be moved.
get_filename_component(cardmatch_LIBDIR "\${CMAKE_CURRENT_LIST_DIR}/../.." REALPATH)
file(RELATIVE_PATH cardmatch_TO_HEADER "$LIBDIR" "$INCLUDEDIR")
file(RELATIVE_PATH cardmatch_TO_SHARED "$LIBDIR" "$shared_in/$SHARED")

add_library(cardmatch::cardmatch STATIC IMPORTED)
set_target_properties(cardmatch::cardmatch PROPERTIES
  IMPORTED_LOCATION "\${cardmatch_LIBDIR}/libcardmatch.a"
  INTERFACE_LINK_LIBRARIES "$(echo $system_libs | tr ' ' ';')")
add_library(cardmatch::shared SHARED IMPORTED)
set_target_properties(cardmatch::shared PROPERTIES
  IMPORTED_LOCATION "\${cardmatch_LIBDIR}/\${cardmatch_TO_SHARED}")
if(WIN32)
  set_target_properties(cardmatch::shared PROPERTIES IMPORTED_IMPLIB "\${cardmatch_LIBDIR}/$implib")
endif()
set_target_properties(cardmatch::cardmatch cardmatch::shared PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "\${cardmatch_LIBDIR}/\${cardmatch_TO_HEADER}")
END

write "$cmake/cardmatch-config-version.cmake" <<END
# A program written for any earlier release works with this one.
set(PACKAGE_VERSION $VERSION)
if(NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
END
