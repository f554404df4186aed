/* Tells copies. Whether two texts that differ do the same is never read from them, but tried. */
#include "steps.h"

/* The last steps of SplitMix64. After them, digests can be added up in any order. */
static uint64_t mixed(uint64_t word)
{
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9u;
    word = (word ^ word >> 27) * 0x94d049bb133111ebu;
    return word ^ word >> 31;
}

/* A main with a directive in it stays, since that reaches beyond it. */
static void take_out_main(char *words)
{
    for (const char *name = words; (name = after_word(words, name, "main")) != NULL;) {
        const char *body = *name == '(' ? end_of_item(name) : name, *end = *body == '{' ? end_of_item(body) : name;
        char *start = words + (name - words) - strlen("main");
        while (start > words && (is_in_word(start[-1]) || start[-1] == ' '))
            start--;
        if (end > body && memchr(start, '#', (size_t)(end - start)) == NULL && (start == words || start[-1] != '#')) {
            start -= *end == '\0' && start > words && start[-1] == '\n';
            memmove(start, end, strlen(end) + 1);
            return;
        }
    }
}

uint64_t digest_of(const Search *search, const File *file)
{
    uint64_t *digest = &search->digests[file->number];
    char *words = *digest == 0 ? words_of(file) : NULL;
    if (words != NULL) {
        take_out_main(words);
        *digest = 1;
        for (const char *byte = words; *byte != '\0'; byte++)
            *digest = mixed(*digest + (unsigned char)*byte);
        free(words);
    }
    return *digest != 0 ? *digest : (*digest = mixed(~(uint64_t)file->number));
}

uint64_t digest_of_version(const Search *search)
{
    uint64_t all = 0;
    for (const Source *source = search->sources.items; source < end_of(search->sources); source++) {
        bool has_the_extra = search->extra != NULL && search->extra->source == source;
        uint64_t own = 1u + 2u * source->has_failed + 4u * is_cpp(source->name) + 8u * source->goes_last +
                       16u * has_the_extra;
        for (const Use *use = is_linked(source) ? source->uses : NULL; use != NULL; use = use->next) {
            const File *replacement = share_of(search, use->file)->replacement;
            own += digest_of(search, replacement != NULL ? replacement : use->file);
        }
        all += is_linked(source) ? mixed(own) : 0;
    }
    return all;
}
