/* Two files of one name. A named one wins, the student's own folders and zips come next, and nothing else decides. */
#include "steps.h"

/* Whether `name` is `wanted` with an upload's ending, or with the mark of the file that includes it. */
static bool is_called(const char *name, const char *wanted, const char *includer)
{
    if (strcasecmp(name, wanted) == 0)
        return true;
    const char *dot = strrchr(wanted, '.'), *names_dot = strrchr(name = without_txt(name), '.');
    if (dot == NULL || names_dot == NULL || strcasecmp(dot, names_dot) != 0)
        return false;
    for (const char *middle = name; middle + (dot - wanted) <= names_dot; middle++) {
        bool starts_alike = strncmp(name, includer, (size_t)(middle - name)) == 0;
        if (!starts_alike || strncasecmp(middle, wanted, (size_t)(dot - wanted)) != 0)
            continue;
        const char *rest = middle + (dot - wanted), *ending = text_of("%.*s", (int)(names_dot - rest), rest);
        if (uploads_ending(ending) == ending || (is_header(name) && strstr(includer, text_of("%s.", ending)) != NULL))
            return true;
    }
    return false;
}

bool are_namesakes(const File *one, const File *other)
{
    const char *name = last_part(one->name), *others = last_part(other->name);
    return is_called(name, others, "") || is_called(others, name, "");
}

static const char *stem_of(const char *path)
{
    return without_ending(without_txt(last_part(path)));
}

const char *ending_of(const File *file)
{
    return uploads_ending(stem_of(file->name));
}

/* Otherwise the compiler would take the header that lies beside its source. */
void drop_outranked_files(Work *work)
{
    for (File **place = &work->files, *file; (file = *place) != NULL;) {
        const File *other = work->files;
        while (other != NULL && (other->rank <= file->rank || !are_namesakes(file, other)))
            other = other->next;
        if (other == NULL) {
            place = &file->next;
            continue;
        }
        if (file->copy != NULL)
            remove(file->copy);
        *place = file->next;
    }
}

static bool is_where_the_include_says(const File *file, const Use *use)
{
    const char *path = text_of("%s/%s", folder_in(use->includer->copy), use->wanted);
    const char *folder = realpath(folder_in(path), NULL);
    return file->copy != NULL && folder != NULL && strcmp(folder, folder_in(file->copy)) == 0;
}

static bool is_in_a_folder_of_that_name(const File *file, const Use *use)
{
    return strcasecmp(last_part(folder_in(file->name)), last_part(folder_in(use->wanted))) == 0 &&
           strchr(use->wanted, '/') != NULL && last_part(folder_in(use->wanted))[0] != '.';
}

static bool is_spelt_so(const File *file, const Use *use)
{
    const char *stem = stem_of(file->name), *wanted = stem_of(use->wanted);
    size_t length = (size_t)(uploads_ending(stem) - stem);
    return wanted + length == uploads_ending(wanted) && strncmp(stem, wanted, length) == 0;
}

/* The first step that tells two files apart decides. */
static bool is_nearer(const File *file, const File *other, const Use *use)
{
    static bool (*const STEPS[])(const File *, const Use *) = {is_where_the_include_says, is_in_a_folder_of_that_name,
                                                               is_spelt_so};
    if (file->rank != other->rank)
        return file->rank > other->rank;
    for (int i = 0; i < COUNT(STEPS); i++)
        if (STEPS[i](file, use) != STEPS[i](other, use))
            return STEPS[i](file, use);
    return false;
}

static bool may_be_meant(const File *file, const Use *use)
{
    if (use->file == use->includer)
        return are_namesakes(file, use->file);
    const char *name = last_part(file->name);
    return file != use->includer && is_called(name, last_part(use->wanted), last_part(use->includer->name));
}

const File *nearest_of(const File *files, const Use *use)
{
    const File *best = NULL;
    for (const File *file = files; file != NULL; file = file->next)
        if (may_be_meant(file, use) && (best == NULL || is_nearer(file, best, use)))
            best = file;
    return best;
}

bool have_same_text(const File *one, const File *other)
{
    char *text = words_of(one), *others = words_of(other);
    bool is_same = text != NULL && others != NULL && strcmp(text, others) == 0;
    free(text);
    free(others);
    return is_same;
}

bool is_rival(const File *file, const Use *use)
{
    const File *used = use->file;
    if (strcmp(file->path, used->path) == 0 || file->rank < used->rank || !may_be_meant(file, use))
        return false;
    return (file->upload != used->upload || !is_nearer(used, file, use)) && !have_same_text(used, file);
}
