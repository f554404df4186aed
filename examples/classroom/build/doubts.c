/* Puts a doubt between two versions into words, with the commands that settle it. */
#include "steps.h"

const char *doubt_in_words(Doubt doubt)
{
    const char *one = shown_name(doubt.files[0]), *other = shown_name(doubt.files[1]);
    const char *both = strcmp(one, other) < 0 ? text_of("%s and %s", one, other) : text_of("%s and %s", other, one);
    return doubt.name != NULL ? text_of("both %s define %s", both, doubt.name) : both;
}

static void add_word(const char **words, const char *name)
{
    const char *word = text_of(" %s ", as_shell_word(name));
    if (strstr(*words, word) == NULL)
        *words = text_of("%s%s", *words, word + 1);
}

/* Such as func1-1.h beside func1-1.c, if there is another func1.h. */
static bool goes_with(const Work *work, const File *file, const File *chosen, const File *rival)
{
    if (file == rival || strcmp(folder_in(file->name), folder_in(chosen->name)) != 0)
        return false;
    for (const File *other = work->files; other != NULL; other = other->next)
        if (other != file && are_namesakes(file, other))
            return !are_namesakes(file, chosen) && strcmp(ending_of(file), ending_of(chosen)) == 0;
    return false;
}

/* They also repeat the names that have settled an earlier doubt. */
static const char *names_for(const Work *work, const File *chosen, const File *rival)
{
    const char *words = " ", *row = work->submission->name;
    bool is_in_one_holder = chosen->holder == rival->holder;
    bool finds_its_row = chosen->upload > 0; /* since a platform has named it */
    if (!finds_its_row && strcmp(row, rival->given) != 0)
        add_word(&words, row);
    if (chosen->holder == NULL)
        add_word(&words, chosen->given);
    for (const File *file = work->files; file != NULL; file = file->next) {
        bool is_offered = file == chosen || goes_with(work, file, chosen, rival);
        if (is_offered || file->rank > chosen->rank)
            add_word(&words, file->holder != NULL ? file->holder->given : file->given);
        if (file->holder != NULL && ((is_offered && is_in_one_holder) || file->rank > file->holder->rank))
            add_word(&words, file->given);
    }
    return trimmed(words + 1, " ");
}

const char *how_to_settle(const Work *work, Doubt doubt, const char *target)
{
    const char *ways[2];
    int first = strcmp(shown_name(doubt.files[0]), shown_name(doubt.files[1])) > 0;
    for (int i = 0; i < 2; i++)
        ways[i] = text_of("To judge %s: %s\n", shown_name(doubt.files[i]),
                          as_make_command(target, names_for(work, doubt.files[i], doubt.files[1 - i])));
    return text_of("%s%s", ways[first], ways[1 - first]);
}
