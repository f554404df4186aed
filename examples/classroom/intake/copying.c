/* Copies one student's sources and headers into a private folder. Nothing of the teacher's is changed. */
#include "steps.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

typedef struct Copying {
    const Submission *submission;
    Intake intake;
    const char *folder;
    File *files;
    int file_count, source_count, archive_count;
    long bytes_left, unpacked_bytes_left;
    const char *other_file; /* the first that is of no use, or NULL */
} Copying;

/* The functions here return NULL, or a problem in words that go on from the submission's name. */
static const char *take(Copying *copying, File file, int nesting);

/* Returns NULL for an ordinary file or a folder that may be read. A compiler would wait for ever on a FIFO. */
static const char *why_unreadable(const char *path, bool is_from_an_archive)
{
    struct stat status;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if (is_link && is_from_an_archive)
        return "it is a link in an archive";
    if (is_link && stat(path, &status) != 0 && errno == ENOENT)
        return "it is a link to something that does not exist";
    if (stat(path, &status) != 0 || access(path, S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK) != 0)
        return strerror(errno);
    return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ? NULL : "it is neither an ordinary file nor a folder";
}

static const char *copy(Copying *copying, File file)
{
    if (++copying->file_count > MOST_FILES)
        return text_of("has more than %d sources and headers, which is the limit", MOST_FILES);
    if ((copying->source_count += file.is_compiled) > MOST_SOURCES)
        return text_of("has more than %d sources, which is the limit", MOST_SOURCES);
    if (access(text_of("%s/%s", copying->folder, file.name), F_OK) == 0) /* a platform's name tells them apart */
        file.name = text_of("%s/%s", folder_in(file.name), last_part(file.path));
    add_file(&copying->files, file);
    if (file.problem != NULL)
        return NULL;
    const char *path = text_of("%s/%s", copying->folder, file.name);
    make_way_for(path);
    FILE *from = fopen(file.path, "r"), *to = from != NULL ? fopen(path, "wx") : NULL;
    for (int byte; to != NULL && copying->bytes_left >= 0 && (byte = getc_unlocked(from)) != EOF; copying->bytes_left--)
        putc_unlocked(byte, to);
    if (to == NULL || ferror(from) || ferror(to) || fclose(from) != 0 || fclose(to) != 0)
        return text_of("cannot be copied: %s: %s", file.name, strerror(errno));
    if (copying->bytes_left < 0)
        return text_of("has more than %d MB of sources and headers, which is the limit", MOST_SOURCE_MEGABYTES);
    return NULL;
}

/* Hidden names are skipped, since macOS adds a ._func1.c that is no C. A link to a folder could lead in a circle. */
static const char *take_folder(Copying *copying, File folder, int nesting)
{
    struct dirent **names;
    struct stat status;
    const char *problem = NULL;
    int count = scandir(folder.path, &names, NULL, alphasort);
    if (count < 0)
        return text_of("cannot be read: %s: %s", folder.name, strerror(errno));
    for (int i = 0; i < count && problem == NULL; i++) {
        /* An archive that claims to come from Unix keeps its backslashes. */
        const char *name = nesting > 0 ? with_slashes(names[i]->d_name) : names[i]->d_name;
        File file = folder;
        file.path = text_of("%s/%s", folder.path, names[i]->d_name);
        file.name = text_of("%s/%s", folder.name, stays_inside(name) ? name : last_part(name));
        bool is_link_to_a_folder = is_folder(file.path) && lstat(file.path, &status) == 0 && S_ISLNK(status.st_mode);
        if (last_part(name)[0] != '.' && !is_link_to_a_folder)
            problem = take(copying, file, nesting);
    }
    return problem;
}

static const char *take_archive(Copying *copying, File archive, int nesting)
{
    const char *folder = text_of("%s/../archives/%d", copying->folder, ++copying->archive_count), *problem;
    if (nesting == MOST_NESTING)
        return text_of("has archives inside each other more than %d deep, which is the limit", MOST_NESTING);
    if (copying->archive_count > MOST_ARCHIVES)
        return text_of("has more than %d archives, which is the limit", MOST_ARCHIVES);
    if (!is_zip(archive.name))
        return text_of("has the archive %s, which is not a zip. Unpack it first", archive.name);
    if ((problem = unzip(archive.path, folder, &copying->unpacked_bytes_left)) != NULL)
        return text_of("has the archive %s, which %s", archive.name, problem);
    archive.path = text_of("%s/out", folder);
    return take_folder(copying, archive, nesting + 1);
}

static const char *take(Copying *copying, File file, int nesting)
{
    const char *supplied = copying->intake.supplied_header;
    if (supplied != NULL && strcasecmp(last_part(file.name), supplied) == 0)
        return NULL;
    file.is_compiled = is_source(file.name) && (copying->intake.takes_cpp || !is_cpp(file.name));
    file.problem = why_unreadable(file.path, nesting > 0);
    if (file.problem != NULL && (file.is_compiled || is_archive(file.name) || is_folder(file.path)))
        return text_of("cannot be read: %s: %s", file.name, file.problem);
    if (is_folder(file.path))
        return take_folder(copying, file, nesting);
    if (file.is_compiled || is_header(file.name)) /* a header that cannot be read matters only if it is included */
        return copy(copying, file);
    if (is_archive(file.name))
        return take_archive(copying, file, nesting);
    if (copying->other_file == NULL)
        copying->other_file = last_part(file.name);
    return NULL;
}

/* An #include may ask for a header that is nobody's, or for a file that has not been taken, by its path. */
static const char *take_included(Copying *copying, const File *includer, const char *wanted)
{
    const Submission *submission = copying->submission;
    const File *rival = NULL;
    const char *supplied = copying->intake.supplied_header, *name = with_slashes(wanted + 1);
    if (header_for(copying->files, includer, name, &rival) || (supplied && !strcasecmp(last_part(name), supplied)))
        return NULL;
    File file = {text_of("%s/%s", folder_in(includer->path), name),
                 .name = text_of("%s/%s", folder_in(includer->name), name)};
    bool is_whole_folder = is_folder(submission->files->path) || strstr(includer->path, "/../archives/") != NULL;
    const File *shared = is_whole_folder ? NULL : header_for(*submission->shared, includer, name, &rival);
    if (shared != NULL && name == last_part(name)) {
        file = (File){shared->path, .name = text_of("%s/%s", folder_in(includer->name), last_part(shared->name))};
    } else if (*wanted != '"' || (is_header(name) && name == last_part(name)) || access(file.path, F_OK) != 0) {
        return NULL;
    } else if (!stays_inside(name) && (is_whole_folder || !is_header(name) || !stays_inside(file.name))) {
        return NULL; /* it may be a classmate's */
    }
    file.problem = is_folder(file.path) ? "it is a folder" : why_unreadable(file.path, false);
    return copy(copying, file);
}

static const char *take_all(Copying *copying)
{
    const Submission *submission = copying->submission;
    const char *problem = submission->files->next == NULL ? why_unreadable(submission->files->path, false) : NULL;
    char wanted[256];
    if (problem != NULL)
        return text_of("cannot be read: %s", problem);
    for (const File *file = submission->files; file != NULL && problem == NULL; file = file->next)
        problem = take(copying, *file, 0);
    for (const File *file = copying->files; file != NULL && problem == NULL; file = file->next) {
        const char *text = file->problem == NULL ? read_file(file->path) : "";
        while (problem == NULL && (text = next_include(text, wanted)) != NULL)
            problem = take_included(copying, file, wanted);
    }
    if (problem != NULL || copying->source_count > 0)
        return problem != NULL ? problem : serve_headers(copying->files, copying->folder);
    const char *other = copying->files != NULL ? last_part(copying->files->name) : copying->other_file;
    return text_of("has no C file%s%s", other != NULL ? ", but it has " : "", other != NULL ? other : "");
}

const char *take_in(const Submission *submission, Intake intake, const char *work, File **files)
{
    Copying copying = {submission, intake, text_of("%s" PRIVATE_FOLDER, work),
                       .bytes_left = MOST_SOURCE_MEGABYTES << 20, .unpacked_bytes_left = MOST_UNPACKED_MEGABYTES << 20};
    make_way_for(text_of("%s/", copying.folder));
    if (symlink(full_path("."), text_of("%s/%.*s", copying.folder, (int)strlen(CHECKOUT) - 1, CHECKOUT)) != 0)
        fail("cannot write in the temporary folder: %s", strerror(errno));
    const char *problem = take_all(&copying);
    remove_folder(text_of("%s/archives", work));
    *files = problem == NULL ? copying.files : NULL;
    return problem;
}
