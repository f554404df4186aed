/* What an #include may have of the files that were not taken in. It never gets one of another row. */
#include "steps.h"

static bool is_another_rows(const Work *work, const File *includer, const char *path)
{
    const Class *class = work->submission->class;
    for (const Submission *other = class->submissions; other < class->submissions + class->count; other++)
        for (const File *file = other != work->submission ? other->files : NULL; file != NULL; file = file->next)
            if (lies_in(path, file->path) && !lies_in(includer->path, file->path))
                return true;
    return false;
}

/* The compiler follows a full path, or one with enough "..", to a classmate's file or to its private copy. */
bool leads_to_another_row(const Work *work, const File *includer, const char *wanted)
{
    const char *starts[] = {"", folder_in(includer->copy)};
    for (int i = 0; i < COUNT(starts) && !stays_inside(wanted); i++) {
        const char *real = realpath(text_of("%s/%s", starts[i], wanted), NULL);
        if (real == NULL || lies_in(real, work->folder))
            continue;
        if (lies_in(real, folder_in(work->folder)) || is_another_rows(work, includer, real))
            return true;
    }
    return false;
}

/* Only a folder that a lone func1.c stands for may be left, and only for a header. */
static bool may_follow(const Work *work, const File *includer, const File *file)
{
    const char *real = realpath(file->path, NULL), *folder = realpath(folder_in(includer->path), NULL);
    if (real == NULL || folder == NULL || !stays_inside(file->name))
        return false;
    const char *scratch = folder_in(work->folder);
    bool may_go_up = work->submission->proof == BY_FOLDER && is_header(file->name) && !lies_in(real, scratch);
    return (lies_in(real, folder) || may_go_up) && !is_another_rows(work, includer, real);
}

File *borrow(Work *work, const File *includer, const File *loose, const char *wanted)
{
    const char *name = loose != NULL ? loose->name : wanted;
    File file = {text_of("%s/%s", folder_in(includer->path), name), text_of("%s/%s", folder_in(includer->name), name),
                 text_of("%s/%s", folder_in(includer->given), name), (loose != NULL ? loose : includer)->rank,
                 .holder = includer->holder, .upload = loose != NULL ? NONE : includer->upload,
                 .number = loose != NULL ? loose->number : 0,
                 .is_borrowed = includer->holder == NULL && work->submission->proof != BY_FOLDER};
    /* A loose source has a row of its own. */
    if (loose != NULL ? is_another_rows(work, includer, file.path) : !may_follow(work, includer, &file))
        return NULL;
    file.problem = is_folder(file.path) ? "it is a folder" : why_unreadable(&file);
    int number = 0;
    for (const File *stray = work->submission->class->strays; stray != NULL; stray = stray->next, number++)
        if (lies_in(full_path(file.path), stray->path))
            work->submission->class->is_used[number] = true;
    return (work->problem = copy(work, file)) == NULL ? work->copying->newest : NULL;
}

char *words_of(const File *file)
{
    if (file->copy != NULL)
        return words_in(file->copy);
    return is_small_file(file->path) && why_unreadable(file) == NULL ? words_in(file->path) : NULL;
}
