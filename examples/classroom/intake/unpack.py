"""Lists or unpacks a zip for zip.c. It needs Python 3.8 or later.

Usage: unpack.py ZIP [FOLDER MOST_FILES MOST_BYTES [ENDING]...]

With endings, it unpacks only the files that have one, perhaps with Notepad's .txt after it, and other small texts,
since those may be sources too. It then unpacks none that is hidden.
It prints "python PROGRAM", then "left NAME" for each file that it leaves in the zip, and "lost PATH<tab>WHY" for each
that cannot be unpacked, with an empty file at that path. Its last line is "done BYTES", or else one of the words in
zip.c's table of problems.
"""

import codecs
import errno
import os
import re
import stat
import struct
import sys
import zipfile
import zlib
from typing import List, NoReturn

ENCRYPTED, IN_UTF_8, UNICODE_FIELD = 1 << 0, 1 << 11, 0x7075
READABLE = zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA
SMALL_TEXT, MOST_TEXTS = 100_000, 100  # so that data files cannot use up the room for sources
SAFE_BYTES = bytes.maketrans(bytes(range(32)), b"?" * 32)
CAUSES = {errno.EEXIST: b"the zip has two files of one name", errno.ENAMETOOLONG: b"its name is too long"}


class AnyName(str):
    """A zip has each name twice, and zipfile refuses a file if the two differ. Its checksum still guards the data."""

    def __ne__(self, other: object) -> bool:
        return False


def say(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")


def end(line: bytes) -> NoReturn:
    say(line)
    sys.exit()


def name_of(entry: zipfile.ZipInfo, has_slashes: bool) -> bytes:
    """UTF-8 if the flag says so; else the Unicode field, if its checksum fits; else the bytes as they are."""
    name = entry.orig_filename.encode("utf-8" if entry.flag_bits & IN_UTF_8 else "cp437", "surrogateescape")
    if entry.flag_bits & IN_UTF_8 and name.decode(errors="ignore") == entry.orig_filename:
        return name.replace(b"\\", b"/")
    fields = entry.extra
    while len(fields) >= 4:
        kind, size = struct.unpack_from("<HH", fields)
        field, fields = fields[4 : 4 + size], fields[4 + size :]
        if kind == UNICODE_FIELD and field[5:] and field[:5] == struct.pack("<BI", 1, zlib.crc32(name)):
            return field[5:].replace(b"\\", b"/")
    # After a byte outside ASCII, a backslash may be half a letter. It is one if slashes divide this zip's folders, and
    # it stays one before a dot, where a cut would hide the file.
    return re.sub(rb"(?<![\x80-\xff])\\" + (b"" if has_slashes else rb"|\\(?!\.)"), b"/", name)


def path_of(entry: zipfile.ZipInfo, has_slashes: bool) -> bytes:
    """A path that stays inside the folder. It is empty for an entry that is not a file."""
    parts = name_of(entry, has_slashes).translate(SAFE_BYTES).split(b"/")
    return b"/".join(part for part in parts if part.strip(b".")) if parts[-1].strip(b".") else b""


def is_mostly_unreadable(entries: List[zipfile.ZipInfo]) -> bool:
    """Whether the zip as a whole is packed in a way that Python lacks, and not only one large file in it."""
    packed = [entry for entry in entries if entry.compress_type != zipfile.ZIP_STORED]
    count = sum(entry.compress_type not in READABLE for entry in packed)
    return 2 * count > (len(packed) if count > 1 else len(entries))


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: bytes, room: List[int]) -> bytes:
    """Returns why the file cannot be unpacked, or nothing. Each byte that it writes comes off room[0]."""
    if stat.S_ISLNK(entry.external_attr >> 16):
        return b"it is a link in an archive"
    if entry.flag_bits & ENCRYPTED:
        return b"it is encrypted"
    entry.orig_filename = AnyName(entry.orig_filename)
    entry.file_size = sys.maxsize  # the size that a zip states may be false
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "xb") as copy, archive.open(entry) as packed:
            while block := packed.read(1 << 16):
                room[0] -= len(block)
                if room[0] < 0:
                    end(b"large")
                copy.write(block)
    except NotImplementedError:
        return b"it is packed in a way that Python cannot read. Unpack the zip yourself, and pass the folder"
    except Exception as error:  # each way of packing has errors of its own
        number = getattr(error, "errno", 0)
        if number in (errno.ENOSPC, errno.EDQUOT):
            end(b"full")
        return CAUSES.get(number, b"it is damaged")
    return b""


def stand_in_for(path: bytes, folder: bytes) -> bytes:
    """Makes an empty file under as much of the path as a disk takes, so that its student still gets a row."""
    parts = path.split(b"/")
    del parts[3:-1]
    for number, part in enumerate(parts, 1):
        stem, ending = os.path.splitext(part)
        if len(part) > 255:
            stem, ending = stem[:200].decode(errors="ignore").encode() + b"...", ending[:20]
        is_taken = os.path.isdir if number == len(parts) else os.path.isfile
        while is_taken(folder + b"/" + stem + ending):
            stem += b"~"
        folder += b"/" + stem + ending
    os.makedirs(os.path.dirname(folder), exist_ok=True)
    open(folder, "wb").close()
    return folder


def main(zip_path: bytes, folder: bytes = b"", most_files: bytes = b"0", most: bytes = b"0", *endings: bytes) -> None:
    say(b"python " + os.fsencode(sys.executable or ""))
    # zipfile would refuse the whole zip for one name that is flagged as UTF-8 and is not. This keeps its bytes.
    codecs.register_error("strict", codecs.lookup_error("surrogateescape"))
    try:
        archive = zipfile.ZipFile(os.fsdecode(zip_path))
    except Exception:  # a damaged list of files can raise nearly any error
        end(b"damaged")
    wanted, texts, room = [], [], [int(most)]
    has_slashes = any("/" in entry.orig_filename for entry in archive.infolist())
    for entry in archive.infolist():
        path = path_of(entry, has_slashes)
        if not path or (endings and (b"/." in b"/" + path or b"/__MACOSX/" in b"/" + path)):
            continue
        if folder and re.sub(rb"\.txt$", b"", path.lower()).endswith(endings or b""):
            wanted.append((entry, path))
        elif folder and path.lower().endswith(b".txt") and entry.file_size <= SMALL_TEXT:
            texts.append((entry, path))
        else:
            say(b"left " + path)
    if len(wanted) > int(most_files):
        end(b"many")
    if sum(entry.file_size for entry, _ in wanted) > room[0]:
        end(b"large")
    if not endings and is_mostly_unreadable([entry for entry, _ in wanted]):
        end(b"method")
    if endings and wanted and all(entry.flag_bits & ENCRYPTED for entry, _ in wanted):
        end(b"encrypted")
    for entry, path in wanted + sorted(texts, key=lambda text: len(text[1]))[:MOST_TEXTS]:
        if why := unpack(archive, entry, folder + b"/" + path, room):
            say(b"lost " + stand_in_for(path, folder) + b"\t" + why)
    end(b"done %d" % (int(most) - room[0]))


main(*map(os.fsencode, sys.argv[1:]))
