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

const char *copy(Work *work, File file)
{
    Copying *copying = work->copying;
    if (++copying->file_count > MOST_FILES)
        return text_of("has more than %d sources and headers, which is the limit", MOST_FILES);
    if ((copying->source_count += file.is_compiled) > MOST_SOURCES)
        return text_of("has more than %d sources, which is the limit", MOST_SOURCES);
    file.number = file.number != 0 ? file.number : copying->file_count;
    file.ending = uploads_ending(stem_of(file.name));
    copying->newest = add_file(&work->files, file);
    if (file.problem != NULL)
        return NULL;
    const char *path = text_of("%s" PRIVATE_FOLDER "/%s", work->folder, file.name);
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
static void note_unread(Work *work, const char *path)
{
    if (work->unread == NULL || is_source(without_ending(path)))
        work->unread = last_part(path);
}

/* A link to a folder could lead in a circle, or to a classmate. */
static const char *take_folder(Work *work, File folder, int nesting)
{
    struct dirent **names;
    const char *problem = NULL;
    const File *holder = folder.holder != NULL ? folder.holder : add_file(&(File *){NULL}, folder);
    int count = scandir(folder.path, &names, NULL, alphasort);
    if (count < 0)
        return text_of("cannot be read: %s: %s", folder.name, strerror(errno));
    for (int i = 0; i < count && problem == NULL; i++) {
        const char *name = names[i]->d_name;
        File file = folder;
        file.path = text_of("%s/%s", folder.path, name);
        file.name = text_of("%s/%s", folder.name, name);
        file.given = text_of("%s/%s", folder.given, name);
        file.holder = holder;
        for (const File *inner = holder->singled_out; inner != NULL; inner = inner->next)
            file.rank += strcmp(inner->name, file.name + strlen(holder->name)) == 0 ? inner->rank : 0;
        if (!is_hidden(name) && !(is_folder(file.path) && is_link(file.path)))
            problem = take(work, file, nesting);
    }
    return problem;
}

static const char *take_archive(Work *work, File archive, int nesting)
{
    Copying *copying = work->copying;
    const char *folder = text_of("%s/archives/%d", work->folder, ++copying->archive_count);
    if (nesting == MOST_NESTING)
        return text_of("has archives inside each other more than %d deep, which is the limit", MOST_NESTING);
    if (copying->archive_count > MOST_ARCHIVES)
        return text_of("has more than %d archives, which is the limit", MOST_ARCHIVES);
    Zip zip = {.problem = "is not a zip. Unpack it first"};
    if (is_zip(archive.name))
        zip = open_zip(archive.path, folder, &copying->for_zips);
    if (zip.problem != NULL && archive.rank < copying->top_rank) /* the teacher has named another upload */
        return NULL;
    if (zip.problem != NULL)
        return text_of("has the archive %s, which %s", archive.name, zip.problem);
    for (const char *name; (name = strsep(&zip.names, "\n")) != NULL;)
        if (name[0] != '\0')
            note_unread(work, name);
    archive.path = folder;
    if (nesting == 0 && archive.upload != 0) /* Moodle puts a student's uploads into one folder */
        archive.upload = ++copying->upload_count;
    return is_folder(archive.path) ? take_folder(work, archive, nesting + 1) : NULL; /* or else it is empty */
}

/* Notepad saves func1.c as func1.c.txt or as func1.txt. Only the words in it tell the last from a student's notes. */
static const char *name_as_code(const Work *work, const File *file)
{
    if (!is_text(file->name) || is_report(file->path, work->intake.report_start))
        return file->name;
    const char *stem = work->intake.stem, *source = text_of("%s.c", file->name);
    if (without_txt(file->name) != file->name || !is_small_file(file->path))
        return without_txt(file->name);
    if (why_lost(file->path) != NULL)
        return stem != NULL && has_stem(file->name, stem) ? source : file->name;
    Names functions = work->intake.functions;
    char *text = read_file(file->path), *code = code_in(file->path); /* for an open comment, and for UTF-16 */
    bool is_code = seems_to_define_any(text, functions) || seems_to_define_any(code, functions);
    free(text);
    free(code);
    return is_code ? source : file->name;
}

const char *take(Work *work, File file, int nesting)
{
    const char *supplied = work->intake.supplied_header;
    if (file.is_receipt || (supplied != NULL && strcasecmp(last_part(file.name), supplied) == 0))
        return NULL;
    const char *name = name_as_code(work, &file);
    file.is_compiled = is_source(name) && (work->intake.takes_cpp || !is_cpp(name));
    file.problem = why_unreadable(&file);
    bool is_lost_header = is_header(file.name) && why_lost(file.path) != NULL;
    if (file.problem != NULL && (file.is_compiled || is_archive(file.name) || is_folder(file.path) || is_lost_header))
        return text_of("cannot be read: %s: %s", file.name, file.problem);
    if (is_folder(file.path))
        return take_folder(work, file, nesting);
    if (is_archive(file.name))
        return take_archive(work, file, nesting);
    if (!is_header(file.name) && !(file.is_compiled && is_source(file.name)))
        note_unread(work, file.name);
    /* A header that cannot be read matters only if it is included. */
    return file.is_compiled || is_header(name) ? copy(work, file) : NULL;
}
