/* Lets a source find its headers as it did on its author's computer. */
#include "common.h"

#include <strings.h>

/* A learning platform may put the files of a whole class in one folder, and add to each name whose it is. */
void restore_names(Sources headers, const char *source, const char *mark)
{
    const char *middle = strcasestr(source, mark);
    if (middle == NULL || strchr(middle, '.') == NULL)
        return;
    size_t before = (size_t)(middle - source);
    const char *after = middle + strlen(mark), *ending = text_of("%.*s.h", (int)(strrchr(after, '.') - after), after);
    for (Source *header = headers.items; header < end_of(headers); header++) {
        const char *name = header->name;
        int length = (int)strlen(name) - (int)(before + strlen(ending));
        if (length > 0 && strncmp(name, source, before) == 0 && strcasecmp(name + before + length, ending) == 0)
            header->name = text_of("%.*s.h", length, name + before);
    }
}

/* Returns the text after the next #include, and puts its opening sign and its file in `wanted`. */
static const char *next_include(const char *text, char wanted[256])
{
    while ((text = strstr(text, "include")) != NULL)
        if (sscanf(text++, "include %1[<\"]", wanted) == 1 &&
            sscanf(strchr(text, *wanted) + 1, "%254[^>\"\n]", wanted + 1) == 1)
            return text;
    return NULL;
}

bool includes(Sources files, const Source *header)
{
    char wanted[256];
    for (const Source *file = files.items; file < end_of(files); file++)
        for (const char *text = read_file(file->path); (text = next_include(text, wanted)) != NULL;)
            if (!strcasecmp(last_part(wanted + 1), header->name) || !strcasecmp(wanted + 1, last_part(header->path)))
                return true;
    return false;
}

const Source *header_called(Sources headers, const char *name)
{
    const Source *match = NULL;
    for (const Source *header = headers.items; header < end_of(headers); header++)
        if (strcmp(header->name, name) == 0 || (match == NULL && strcasecmp(header->name, name) == 0))
            match = header;
    return match;
}

/* On Windows and macOS, #include "Func1.h" finds func1.h. A link makes it do so everywhere. */
static void link_other_spellings(const Source *file, Sources headers, Sources stand_ins, const char *work)
{
    char wanted[256], *name = wanted + 1;
    for (const char *text = read_file(file->path); (text = next_include(text, wanted)) != NULL;) {
        const Source *own = header_called(headers, name), *match = own != NULL ? own : header_called(stand_ins, name);
        if (match != NULL && strcmp(match->name, name) != 0)
            make_link(match->path, text_of(own != NULL && *wanted == '"' ? "%s/%s" : "%s/headers/%s", work, name));
    }
}

/* A link in `work` comes before all other headers. One in work/headers comes last, so a student's time.h hides none. */
void serve_headers(Sources sources, Sources headers, Sources stand_ins, const char *work)
{
    const char *links = text_of("%s/headers", work), *search = text_of(" -idirafter %s ", as_shell_word(links));
    make_folder(links);
    for (const Source *header = headers.items; header < end_of(headers); header++) {
        if (strcmp(header->name, last_part(header->path)) != 0) {
            make_link(header->path, text_of("%s/%s", work, header->name));
            make_link(header->path, text_of("%s/%s", links, header->name));
        }
    }
    for (const Source *header = headers.items; header < end_of(headers); header++) {
        const char *option = text_of(" -iquote %s ", as_shell_word(folder_in(header->path)));
        search = strstr(search, option) != NULL ? search : text_of("%s%s", search, option);
        make_link(header->path, text_of("%s/%s", links, last_part(header->path)));
        link_other_spellings(header, headers, stand_ins, work);
    }
    for (Source *source = sources.items; source < end_of(sources); source++) {
        const char *real = realpath(source->path, NULL);
        source->search =
            text_of("-iquote %s -iquote %s %s -iquote %s", as_shell_word(folder_in(source->path)),
                    as_shell_word(folder_in(real != NULL ? real : source->path)), search, as_shell_word(work));
        link_other_spellings(source, headers, stand_ins, work);
    }
    for (const Source *header = stand_ins.items; header < end_of(stand_ins); header++)
        make_link(header->path, text_of("%s/%s", links, header->name));
}
