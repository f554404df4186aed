/* Which files have the name that an #include asks for, and how near to it each lies. */
#include "steps.h"

/* Whether `name` is `wanted` with an upload's ending, or with the mark of the file that includes it. */
static bool is_called(const char *name, const char *wanted, const char *includer)
{
    if (strcasecmp(name, wanted) == 0)
        return true;
    const char *dot = strrchr(wanted, '.'), *names_dot = strrchr(name = without_txt(name), '.');
    if (dot == NULL || names_dot == NULL || (strcasecmp(dot, names_dot) != 0 && !(is_text(name) && is_source(wanted))))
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

/* Each sign outweighs all that come after it. */
Offer offer_for(const File *file, const Use *use)
{
    int nearness =
        4 * is_where_the_include_says(file, use) + 2 * is_in_a_folder_of_that_name(file, use) + is_spelt_so(file, use);
    return (Offer){file, file->rank, .nearness = nearness};
}

bool may_be_meant(const File *file, const Use *use)
{
    if (use->file == use->includer)
        return are_namesakes(file, use->file);
    const char *name = last_part(file->name);
    return file != use->includer && is_called(name, last_part(use->wanted), last_part(use->includer->name));
}
