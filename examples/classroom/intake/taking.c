/* Makes a submission's private folder. */
#include "steps.h"

#include <errno.h>

/* A link to the whole checkout would let "../bob/func1.h" reach the teacher's folders there. */
static void link_to_checkout(const char *folder, const char *name)
{
    const char *link = text_of("%s" PRIVATE_FOLDER "/" CHECKOUT "%s", folder, name);
    make_way_for(link);
    if (symlink(full_path(name), link) != 0)
        fail("cannot write in the temporary folder: %s", strerror(errno));
}

/* A text with code in it may be an essay, unless it has the stem of the assignment or of one of the sources. */
static bool is_called_as_a_source(const Work *work, const File *text)
{
    for (const File *file = work->files; file != NULL; file = file->next)
        if (is_source(file->name) && has_stem(text->name, stem_of(file->name)))
            return true;
    return work->intake.stem != NULL && has_stem(text->name, work->intake.stem);
}

static void drop_essays(Work *work)
{
    for (File **place = &work->files, *file; (file = *place) != NULL;) {
        if (is_text(file->name) && without_txt(file->name) == file->name && !is_called_as_a_source(work, file)) {
            remove(file->copy);
            *place = file->next;
        } else {
            place = &file->next;
        }
    }
}

/* A file such as func1.c.txt is compiled only as a version of work that is there under a source's name. */
static bool has_a_source(Work *work)
{
    bool has_source = false, has_function = false;
    for (const File *file = work->files; file != NULL && !has_function; file = file->next) {
        if (file->is_compiled && is_source(file->name)) {
            has_source = true;
            has_function = seems_to_define_any(code_in(file->copy), work->intake.functions);
        }
    }
    for (File *file = work->files; file != NULL && !has_function; file = file->next)
        file->is_compiled &= is_source(file->name);
    return has_source;
}

static const char *lost_name(const Work *work)
{
    for (const File *holder = work->submission->files; holder != NULL; holder = holder->next) {
        for (const File *inner = holder->singled_out; inner != NULL; inner = inner->next) {
            const File *file = work->files;
            while (file != NULL && !lies_in(file->name, text_of("%s%s", holder->name, inner->name)))
                file = file->next;
            if (file == NULL && access(inner->path, F_OK) != 0)
                return inner->name + 1;
        }
    }
    return NULL;
}

static const char *take_all(Work *work)
{
    Copying *copying = work->copying;
    const File *files = work->submission->files;
    const char *problem = files->next == NULL && !why_lost(files->path) ? why_unreadable(files) : NULL;
    if (problem != NULL)
        return text_of("cannot be read: %s", problem);
    for (const File *file = files; file != NULL; file = file->next)
        copying->top_rank = file->rank > copying->top_rank ? file->rank : copying->top_rank;
    for (const File *file = files; file != NULL && problem == NULL; file = file->next) {
        File own = *file;
        own.upload = work->submission->proof == BY_PLATFORM ? ++copying->upload_count : 0;
        problem = take(work, own, 0);
    }
    if (copying->source_count > MOST_SOURCES || copying->archive_count > MOST_ARCHIVES)
        return text_of("%s%s", problem, work->submission->if_a_class);
    if (problem == NULL)
        drop_essays(work);
    const char *lost = problem == NULL ? lost_name(work) : NULL;
    if (lost != NULL)
        return text_of("has no source or header %s", lost);
    if (problem != NULL || has_a_source(work))
        return problem;
    const char *other = work->unread;
    if (other == NULL && work->files != NULL)
        other = last_part(work->files->name);
    return other != NULL ? text_of("has no C file, but it has %s", other) : "has no C file";
}

Work *take_in(const Submission *submission, Intake intake, const char *folder)
{
    Work *work = allocate_zeros(1, sizeof *work);
    *work = (Work){submission, intake, folder, .copying = allocate_zeros(1, sizeof(Copying))};
    work->copying->bytes_left = MOST_SOURCE_MEGABYTES << 20;
    work->copying->for_zips = (Budget){false, MOST_FILES, MOST_UNPACKED_MEGABYTES, 0};
    link_to_checkout(folder, "include/func1.h");
    link_to_checkout(folder, "examples");
    if ((work->problem = take_all(work)) != NULL)
        work->files = NULL;
    work->plain_rank = work->copying->top_rank;
    for (const File *file = work->files; file != NULL; file = file->next) {
        int rank = (file->holder != NULL ? file->holder : file)->rank;
        work->plain_rank = file->is_compiled && rank < work->plain_rank ? rank : work->plain_rank;
    }
    remove_folder(text_of("%s/archives", folder));
    return work;
}

int number_limit(const Work *work)
{
    int highest = MOST_FILES;
    for (const File *file = work->submission->loose; file != NULL; file = file->next)
        highest = file->number;
    return highest + 1;
}
