/* Lets a source find its headers as it did on its author's computer, and never among another row's files. */
#include "steps.h"

static File *file_at(const Copying *copying, const char *name)
{
    const char *real = realpath(text_of("%s/%s", copying->folder, name), NULL);
    for (File *file = copying->work.files; file != NULL && real != NULL; file = file->next)
        if (file->copy != NULL && strcmp(file->copy, real) == 0)
            return file;
    return NULL;
}

static bool is_another_rows(const Copying *copying, const File *includer, const char *path)
{
    const Class *class = copying->submission->class;
    for (const Submission *other = class->submissions; other < class->submissions + class->count; other++)
        for (const File *file = other != copying->submission ? other->files : NULL; file != NULL; file = file->next)
            if (lies_in(path, file->path) && !lies_in(includer->path, file->path))
                return true;
    return false;
}

/* The compiler follows a full path, or one with enough "..", to a classmate's file or to its private copy. */
static bool leads_to_another_row(const Copying *copying, const File *includer, const char *wanted)
{
    const char *starts[] = {"", folder_in(includer->copy)};
    for (int i = 0; i < COUNT(starts) && !stays_inside(wanted); i++) {
        const char *real = realpath(text_of("%s/%s", starts[i], wanted), NULL);
        if (real == NULL || lies_in(real, copying->work.folder))
            continue;
        if (lies_in(real, folder_in(copying->work.folder)) || is_another_rows(copying, includer, real))
            return true;
    }
    return false;
}

/* Whether an #include may have a file that has not been taken: a header that is nobody's, or one by its path. */
static bool find_outside(const Copying *copying, const File *includer, const char *wanted, bool is_quoted, File *file)
{
    const File *rival, *loose = NULL;
    bool is_bare = wanted == last_part(wanted), has_folder = copying->submission->proof == BY_FOLDER;
    if (is_bare && !includer->is_held)
        loose = header_for(copying->submission->loose, includer, wanted, &rival);
    const char *folder = folder_in(includer->path), *name = loose != NULL ? loose->name : wanted;
    *file = (File){text_of("%s/%s", folder, name), text_of("%s/%s", folder_in(includer->name), name),
                   .is_held = includer->is_held, .is_from_a_zip = includer->is_from_a_zip,
                   .is_borrowed = !includer->is_held && !has_folder};
    if (loose != NULL)
        return !is_another_rows(copying, includer, file->path);
    const char *real = realpath(file->path, NULL), *real_folder = realpath(folder, NULL);
    if (!is_quoted || (is_bare && is_header(wanted)) || !real || !real_folder || !stays_inside(file->name))
        return false;
    bool may_go_up = has_folder && is_header(wanted) && !includer->is_from_a_zip;
    return (lies_in(real, real_folder) || may_go_up) && !is_another_rows(copying, includer, real);
}

static void make_link(const char *folder, const File *header, const char *name)
{
    const char *path = text_of("%s/%s", folder, name);
    make_way_for(path);
    if (symlink(header->copy, path) != 0)
        require_disk_space(); /* otherwise the name is taken, and the first link stays */
}

/* A name in <> is served last, so that a student's time.h hides none of the system's. */
static void show_the_way(const char *folder, File *source, const File *header, const char *wanted, const char *beside)
{
    const char *option = text_of(" -iquote %s ", as_shell_word(as_plain_path(folder_in(header->name))));
    if (beside == NULL && stays_inside(wanted))
        make_link(folder, header, text_of("../own/%s", wanted));
    else if (beside != NULL && strcmp(wanted, last_part(header->name)) != 0 && stays_inside(beside) && *wanted != '/')
        make_link(folder, header, beside);
    if (strstr(source->search, option) == NULL)
        source->search = text_of("%s%s", source->search, option);
}

/* Any other name in quotes is the student's, even if the system has it too, as it has a memory.h. */
static const char COMMON_HEADERS[] = "assert conio crtdbg ctype errno float io iostream limits malloc math pch process "
                                     "sdkddkver stdafx stdarg stdbool stddef stdint stdio stdlib string targetver "
                                     "tchar time unistd windows";

/* On Windows and macOS, <Stdio.h> finds stdio.h. */
static void leave_to_the_compiler(const Copying *copying, File *source, const char *wanted, bool is_quoted)
{
    const char *lower = in_lower_case(with_slashes(wanted));
    if (strcmp(lower, wanted) != 0 && stays_inside(wanted) && strchr(wanted, '/') == NULL)
        write_file(text_of("%s/../lower/%s", copying->folder, wanted),
                   text_of("#line 1 \"%s\"\n#include <%s>\n", lower, lower));
    if (is_the_assignments(lower, copying->intake))
        source->takes_librarys_header = true;
    else if (is_quoted && source->missing == NULL && !mentions(COMMON_HEADERS, without_ending(lower)))
        source->missing = last_part(with_slashes(wanted));
}

/* *found gets the file that is meant, or NULL if the student has none. */
static const char *find_header(Copying *copying, const File *includer, const char *wanted, bool is_quoted, File **found)
{
    const File *rival = NULL;
    File outside, *header = header_for(copying->work.files, includer, wanted, &rival);
    if (header == NULL && is_the_assignments(wanted, copying->intake))
        header = header_by_stem(copying->work.files, includer, copying->intake);
    if (header == NULL && find_outside(copying, includer, wanted, is_quoted, &outside)) {
        outside.problem = is_folder(outside.path) ? "it is a folder" : why_unreadable(&outside);
        const char *problem = copy(copying, outside);
        if (problem != NULL)
            return problem;
        header = copying->newest;
    }
    if ((*found = header) != NULL && header->problem != NULL)
        return text_of("cannot be read: %s: %s", header->name, header->problem);
    if (rival != NULL && strcmp(read_file(header->copy), rival->problem != NULL ? "" : read_file(rival->copy)) != 0)
        return text_of("has two versions of %s, which are %s and %s%s", wanted, header->name, rival->name,
                       copying->submission->if_a_class);
    return NULL;
}

static const char *serve(Copying *copying, File *source, const File *includer, const char *wanted, bool is_quoted)
{
    const char *name = with_slashes(wanted), *supplied = copying->intake.supplied_header, *problem;
    const char *beside = is_quoted ? text_of("%s/%s", folder_in(includer->name), wanted) : NULL;
    if (leads_to_another_row(copying, includer, wanted))
        return text_of("includes %s, which is another student's file. It may include only its own files", wanted);
    File *header = is_quoted ? file_at(copying, beside) : NULL;
    if (header == NULL && (supplied == NULL || strcasecmp(last_part(name), supplied) != 0)) {
        if ((problem = find_header(copying, includer, name, is_quoted, &header)) != NULL)
            return problem;
        if (header != NULL)
            show_the_way(copying->folder, source, header, wanted, beside);
    }
    if (header == NULL) {
        leave_to_the_compiler(copying, source, wanted, is_quoted);
        return NULL;
    }
    if (header->is_borrowed && source->borrowed == NULL)
        source->borrowed = last_part(header->name);
    return header->is_read_by[source->number] ? NULL : follow_includes(copying, source, header);
}

const char *follow_includes(Copying *copying, File *source, File *includer)
{
    char wanted[256], *code = code_in(includer->copy);
    const char *problem = NULL;
    includer->is_read_by[source->number] = true;
    for (const char *text = code; problem == NULL && (text = next_include(text, wanted)) != NULL;)
        problem = serve(copying, source, includer, wanted + 1, *wanted == '"');
    free(code);
    return problem;
}
