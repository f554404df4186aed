/* Makes a submission's private folder, with all that its sources include. */
#include "steps.h"

#include <errno.h>

/* A link to the whole checkout would let "../bob/func1.h" reach the teacher's folders there. */
static void link_to_checkout(const char *folder, const char *name)
{
    const char *link = text_of("%s/" CHECKOUT "%s", folder, name);
    make_way_for(link);
    if (symlink(full_path(name), link) != 0)
        fail("cannot write in the temporary folder: %s", strerror(errno));
}

static const char *take_all(Copying *copying)
{
    const File *files = copying->submission->files;
    const char *problem = files->next == NULL && !why_lost(files->path) ? why_unreadable(files) : NULL;
    if (problem != NULL)
        return text_of("cannot be read: %s", problem);
    for (const File *file = files; file != NULL && problem == NULL; file = file->next)
        problem = take(copying, *file, 0);
    if (copying->source_count > MOST_SOURCES || copying->archive_count > MOST_ARCHIVES)
        return text_of("%s%s", problem, copying->submission->if_a_class);
    for (File *file = copying->work.files; file != NULL && problem == NULL; file = file->next) {
        file->search = " -idirafter ../own ";
        if (file->is_compiled)
            problem = follow_includes(copying, file, file);
    }
    if (problem != NULL || copying->source_count > 0)
        return problem;
    const char *other = copying->work.unread;
    if (other == NULL && copying->work.files != NULL)
        other = last_part(copying->work.files->name);
    return other != NULL ? text_of("has no C file, but it has %s", other) : "has no C file";
}

Work take_in(const Submission *submission, Intake intake, const char *folder)
{
    Copying copying = {submission, intake, text_of("%s" PRIVATE_FOLDER, folder), {.folder = folder},
                       .bytes_left = MOST_SOURCE_MEGABYTES << 20,
                       .for_zips = {false, MOST_FILES, MOST_UNPACKED_MEGABYTES, 0}};
    link_to_checkout(copying.folder, "include/func1.h");
    link_to_checkout(copying.folder, "examples");
    if ((copying.work.problem = take_all(&copying)) != NULL)
        copying.work.files = NULL;
    remove_folder(text_of("%s/archives", folder));
    return copying.work;
}
