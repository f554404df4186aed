#!/bin/sh
# install.sh install|uninstall. The Makefile calls this, with its variables in the environment.
set -eu
include=$DESTDIR$includedir lib=$DESTDIR$libdir cmake=$DESTDIR$libdir/cmake/cardmatch
shared_in=$libdir implib=
if [ "$SYSTEM" = windows ]; then shared_in=$bindir implib=libcardmatch.dll.a; fi

if [ "$1" = uninstall ]; then
    rm -f "$include/func1.h" "$DESTDIR$shared_in/$SHARED" "$cmake/cardmatch-config.cmake" \
        "$cmake/cardmatch-config-version.cmake"
    for file in libcardmatch.a pkgconfig/cardmatch.pc $SHARED_LINKS $implib; do rm -f "$lib/$file"; done
    if [ -d "$cmake" ]; then rmdir "$cmake"; fi
    exit
fi

for folder in "$includedir" "$libdir" "$shared_in"; do
    case $folder in /* | ?:/*) ;; *)
        echo "$folder must be absolute, since cardmatch.pc names it: set PREFIX to a full path" >&2
        exit 1
    esac
done
system_libs=$(cat "$OUT/system-libs")
cmake_libs=$(sed 's/ /;/g' "$OUT/system-libs")
pointer_size=$(cat "$OUT/pointer-size")
write() { cat >"$1" && chmod 644 "$1"; }
# pkg-config splits its values as a shell does, so a space needs a backslash before it.
escaped() {
    sed 's/[[:space:]\\"'\''#]/\\&/g' <<END
$1
END
}
# Written from ${prefix} where it can be, so that pkg-config can move it.
from_prefix() { case $1 in "$prefix"/*) escaped "\${prefix}${1#"$prefix"}" ;; *) escaped "$1" ;; esac; }
pc_prefix=$(escaped "$prefix")
pc_libdir=$(from_prefix "$libdir")
pc_includedir=$(from_prefix "$includedir")

install -d "$include" "$lib/pkgconfig" "$cmake" "$DESTDIR$shared_in"
install -m 644 include/func1.h "$include"
for file in libcardmatch.a $implib; do install -m 644 "$OUT/$file" "$lib"; done
install -m 755 "$OUT/$SHARED" "$DESTDIR$shared_in"
for link in $SHARED_LINKS; do ln -sf "$SHARED" "$lib/$link"; done
soname=${SHARED_LINKS%% *}
if [ "$SYSTEM" = macos ]; then
    rename=$($CC -print-prog-name=install_name_tool)
    "$rename" -id "${INSTALL_NAME_DIR:-$libdir}/$SHARED" "$lib/$SHARED"
    # To bundle the library, CMake takes any folder in a soname but @rpath for part of a file's name.
    case ${INSTALL_NAME_DIR-} in @rpath) soname=@rpath/$SHARED ;; *) soname=$SHARED ;; esac
fi

write "$lib/pkgconfig/cardmatch.pc" <<END
prefix=$pc_prefix
libdir=$pc_libdir
includedir=$pc_includedir
static_libs=\${libdir}/libcardmatch.a $system_libs

Name: cardmatch
Description: The card game Memory (Concentration)
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lcardmatch
Libs.private: $system_libs
END

write "$cmake/cardmatch-config.cmake" <<END
if(TARGET cardmatch::cardmatch)
  return()
endif()

file(RELATIVE_PATH cardmatch_TO_HEADER [=[$libdir]=] [=[$includedir]=])
file(RELATIVE_PATH cardmatch_TO_SHARED [=[$libdir]=] [=[$shared_in/$SHARED]=])

# Paths are taken from this file's place, so that the install can be moved. If a symbolic link leads
# here, the header may be on either side of it, or else where it was installed.
get_filename_component(cardmatch_AS_FOUND "\${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
get_filename_component(cardmatch_RESOLVED "\${cardmatch_AS_FOUND}" REALPATH)
foreach(cardmatch_BASE IN ITEMS "\${cardmatch_AS_FOUND}" "\${cardmatch_RESOLVED}" [=[$libdir]=])
  get_filename_component(cardmatch_INCLUDEDIR "\${cardmatch_BASE}/\${cardmatch_TO_HEADER}" ABSOLUTE)
  get_filename_component(cardmatch_SHARED "\${cardmatch_BASE}/\${cardmatch_TO_SHARED}" ABSOLUTE)
  set(cardmatch_LIBDIR "\${cardmatch_BASE}")
  if(EXISTS "\${cardmatch_INCLUDEDIR}/func1.h")
    break()
  endif()
endforeach()

add_library(cardmatch::cardmatch STATIC IMPORTED)
set_target_properties(cardmatch::cardmatch PROPERTIES
  IMPORTED_LOCATION "\${cardmatch_LIBDIR}/libcardmatch.a"
  INTERFACE_LINK_LIBRARIES "$cmake_libs")
add_library(cardmatch::shared SHARED IMPORTED)
set_target_properties(cardmatch::shared PROPERTIES IMPORTED_LOCATION "\${cardmatch_SHARED}")
if(WIN32)
  set_target_properties(cardmatch::shared PROPERTIES IMPORTED_IMPLIB "\${cardmatch_LIBDIR}/$implib")
else()
  set_target_properties(cardmatch::shared PROPERTIES IMPORTED_SONAME "$soname")
endif()
set_target_properties(cardmatch::cardmatch cardmatch::shared PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "\${cardmatch_INCLUDEDIR}")
END

write "$cmake/cardmatch-config-version.cmake" <<END
# A program written for any earlier release works with this one.
set(PACKAGE_VERSION $VERSION)
if(NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION_RANGE AND (PACKAGE_VERSION VERSION_GREATER PACKAGE_FIND_VERSION_MAX OR
    (PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION_MAX AND PACKAGE_FIND_VERSION_RANGE_MAX STREQUAL "EXCLUDE")))
  set(PACKAGE_VERSION_COMPATIBLE FALSE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
if(CMAKE_SIZEOF_VOID_P AND NOT CMAKE_SIZEOF_VOID_P EQUAL $pointer_size)
  set(PACKAGE_VERSION "$VERSION ($((8 * pointer_size))-bit)")
  set(PACKAGE_VERSION_UNSUITABLE TRUE)
endif()
END
