/* The words of a command line that give one submission again, with the ranks that its files have now. */
#include "intake.h"

static const char *repeated(const File *file, int times)
{
    return times > 0 ? text_of(" %s%s", as_typed_word(file->given), repeated(file, times - 1)) : "";
}

/* Of the loose headers, those that win over another because they were named. */
static const char *named_headers(const File *loose)
{
    const char *words = "";
    int lowest = NONE;
    for (const File *file = loose; file != NULL; file = file->next)
        lowest = is_header(file->name) && (lowest == NONE || file->rank < lowest) ? file->rank : lowest;
    for (const File *file = loose; file != NULL; file = file->next)
        if (is_header(file->name) && file->rank > lowest)
            words = text_of("%s%s", words, repeated(file, file->rank - lowest));
    return words;
}

const char *names_of(const Submission *submission, bool may_be_none)
{
    const char *words = "";
    for (const File *file = submission->files; file != NULL; file = file->next) {
        may_be_none &= file->rank == submission->files->rank && file->singled_out == NULL;
        words = text_of("%s%s", words, repeated(file, file->rank));
        for (const File *inner = file->singled_out; inner != NULL; inner = inner->next)
            words = text_of("%s%s", words, repeated(inner, inner->rank));
    }
    return text_of("%s%s", may_be_none ? "" : words, named_headers(submission->loose));
}
