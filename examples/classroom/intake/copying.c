/* Copies one student's sources and headers into a private folder. Nothing of the teacher's is changed. */
#include "steps.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

/* A compiler would wait for ever on a FIFO. */
const char *why_unreadable(const File *file)
{
    struct stat status;
    if (why_lost(file->path) != NULL)
        return why_lost(file->path);
    if (is_link(file->path) && stat(file->path, &status) != 0 && errno == ENOENT)
        return "it is a link to something that does not exist";
    if (stat(file->path, &status) != 0 || access(file->path, S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK) != 0)
        return strerror(errno);
    return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ? NULL : "it is neither an ordinary file nor a folder";
}

const char *copy(Copying *copying, File file)
{
    file.number = copying->source_count;
    if (++copying->file_count > MOST_FILES)
        return text_of("has more than %d sources and headers, which is the limit", MOST_FILES);
    if ((copying->source_count += file.is_compiled) > MOST_SOURCES)
        return text_of("has more than %d sources, which is the limit", MOST_SOURCES);
    copying->newest = add_file(&copying->work.files, file);
    if (file.problem != NULL)
        return NULL;
    const char *path = text_of("%s/%s", copying->folder, file.name);
    make_way_for(path);
    FILE *from = fopen(file.path, "r"), *to = from != NULL ? fopen(path, "wx") : NULL;
    for (int byte; to != NULL && copying->bytes_left >= 0 && (byte = getc_unlocked(from)) != EOF; copying->bytes_left--)
        putc_unlocked(byte, to);
    if (to == NULL || ferror(from) || ferror(to) || fclose(from) != 0 || fclose(to) != 0 ||
        (copying->newest->copy = realpath(path, NULL)) == NULL)
        return text_of("cannot be copied: %s: %s", file.name, strerror(errno));
    if (copying->bytes_left < 0)
        return text_of("has more than %d MB of sources and headers, which is the limit", MOST_SOURCE_MEGABYTES);
    return NULL;
}

/* The one to mention is a source whose ending Windows has hidden, as in func1.c.txt, or else the first. */
static void note_unread(Copying *copying, const char *path)
{
    if (copying->work.unread == NULL || is_source(without_ending(path)))
        copying->work.unread = last_part(path);
}

/* A link to a folder could lead in a circle, or to a classmate. */
static const char *take_folder(Copying *copying, File folder, int nesting)
{
    struct dirent **names;
    const char *problem = NULL;
    int count = scandir(folder.path, &names, NULL, alphasort);
    if (count < 0)
        return text_of("cannot be read: %s: %s", folder.name, strerror(errno));
    for (int i = 0; i < count && problem == NULL; i++) {
        const char *name = names[i]->d_name;
        File file = folder;
        file.path = text_of("%s/%s", folder.path, name);
        file.name = text_of("%s/%s", folder.name, name);
        file.is_held = true;
        if (!is_hidden(name) && !(is_folder(file.path) && is_link(file.path)))
            problem = take(copying, file, nesting);
    }
    return problem;
}

static const char *take_archive(Copying *copying, File archive, int nesting)
{
    const char *folder = text_of("%s/archives/%d", copying->work.folder, ++copying->archive_count);
    if (nesting == MOST_NESTING)
        return text_of("has archives inside each other more than %d deep, which is the limit", MOST_NESTING);
    if (copying->archive_count > MOST_ARCHIVES)
        return text_of("has more than %d archives, which is the limit", MOST_ARCHIVES);
    if (!is_zip(archive.name))
        return text_of("has the archive %s, which is not a zip. Unpack it first", archive.name);
    Zip zip = open_zip(archive.path, folder, &copying->for_zips);
    if (zip.problem != NULL)
        return text_of("has the archive %s, which %s", archive.name, zip.problem);
    for (const char *name; (name = strsep(&zip.names, "\n")) != NULL;)
        if (name[0] != '\0')
            note_unread(copying, name);
    archive.path = folder;
    archive.is_from_a_zip = true;
    return is_folder(archive.path) ? take_folder(copying, archive, nesting + 1) : NULL; /* or else it is empty */
}

const char *take(Copying *copying, File file, int nesting)
{
    const char *supplied = copying->intake.supplied_header;
    if (file.is_receipt || (supplied != NULL && strcasecmp(last_part(file.name), supplied) == 0))
        return NULL;
    file.is_compiled = is_source(file.name) && (copying->intake.takes_cpp || !is_cpp(file.name));
    file.problem = why_unreadable(&file);
    bool is_lost_header = is_header(file.name) && why_lost(file.path) != NULL;
    if (file.problem != NULL && (file.is_compiled || is_archive(file.name) || is_folder(file.path) || is_lost_header))
        return text_of("cannot be read: %s: %s", file.name, file.problem);
    if (is_folder(file.path))
        return take_folder(copying, file, nesting);
    if (file.is_compiled || is_header(file.name)) /* a header that cannot be read matters only if it is included */
        return copy(copying, file);
    if (is_archive(file.name))
        return take_archive(copying, file, nesting);
    note_unread(copying, file.name);
    return NULL;
}
