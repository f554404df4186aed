/* Lets each source find its headers as it did on its author's computer. */
#include "steps.h"

/* Returns the text after the next #include, or NULL. `wanted` gets its opening sign and its file. */
static const char *next_include(const char *text, char wanted[256])
{
    char line[300];
    while ((text = strstr(text, "include")) != NULL) {
        snprintf(line, sizeof line, "%.*s", (int)sizeof line - 1, text++);
        if (sscanf(line, "include %1[<\"]", wanted) == 1 &&
            sscanf(strchr(line, *wanted) + 1, "%254[^>\"\n]", wanted + 1) == 1)
            return text;
    }
    return NULL;
}

static bool is_the_assignments(const char *wanted, Intake intake)
{
    return intake.stem != NULL && strcasecmp(last_part(wanted), text_of("%s.h", intake.stem)) == 0;
}

/* ann.h stands for the assignment's header in ann.c, unless that is a helper or includes it under its own name. */
static const File *header_by_stem(const Work *work, Use *use)
{
    const char *name = text_of("%s.h", without_ending(use->includer->name)), *code = code_in(use->includer->copy);
    bool is_helper = !seems_to_define_any(code, work->intake.functions);
    Use renamed = {NULL, use->includer, last_part(name), NULL};
    const File *header = is_helper || strcasestr(code, renamed.wanted) ? NULL : nearest_of(work->files, &renamed);
    if (header != NULL)
        use->wanted = renamed.wanted;
    return header;
}

/* It is NULL if the student has none. Another that is just as likely becomes a doubt later, if the source is used. */
static const File *find_header(Work *work, Use *use, bool is_quoted)
{
    const char *wanted = use->wanted;
    const File *header = file_at(work->files, text_of("%s/%s", folder_in(use->includer->copy), wanted)), *loose = NULL;
    bool is_bare = wanted == last_part(wanted), is_held = use->includer->holder != NULL;
    if (header == NULL && is_quoted && !is_bare && !is_held) /* its folders were not copied with it */
        header = borrow(work, use->includer, NULL, wanted);
    if (header == NULL || is_bare)
        header = nearest_of(work->files, use);
    if (header == NULL && is_the_assignments(wanted, work->intake))
        header = header_by_stem(work, use);
    if (header == NULL && is_bare && !is_held)
        loose = nearest_of(work->submission->loose, use);
    if (header == NULL && (loose != NULL || (is_quoted && (is_bare ? !is_header(wanted) : is_held))))
        header = borrow(work, use->includer, loose, wanted);
    if (header != NULL && header->problem != NULL)
        work->problem = text_of("cannot be read: %s: %s", header->name, header->problem);
    return work->problem == NULL ? header : NULL;
}

static void make_link(const char *folder, const File *header, const char *name)
{
    const char *path = text_of("%s/%s", folder, name);
    make_way_for(path);
    if (symlink(header->copy, path) != 0)
        require_disk_space(); /* otherwise the name is taken, and the first link stays */
}

/* A name in <> is served last, so that a student's time.h hides none of the system's. */
static void show_the_way(Source *source, const File *header, const char *wanted, const char *beside)
{
    const char *option = text_of(" -iquote %s ", as_shell_word(as_plain_path(folder_in(header->name))));
    if (beside == NULL && stays_inside(wanted))
        make_link(source->folder, header, text_of("../own/%s", wanted));
    else if (beside != NULL && strcmp(wanted, last_part(header->name)) != 0 && stays_inside(beside) && *wanted != '/')
        make_link(source->folder, header, beside);
    if (strstr(source->search, option) == NULL)
        source->search = text_of("%s%s", source->search, option);
}

/* On Windows and macOS, <Stdio.h> finds stdio.h. */
static void leave_to_the_compiler(const Work *work, Source *source, const char *wanted, bool is_quoted)
{
    const char *lower = in_lower_case(with_slashes(wanted));
    if (strcmp(lower, wanted) != 0 && stays_inside(wanted) && strchr(wanted, '/') == NULL)
        write_file(text_of("%s/../lower/%s", source->folder, wanted),
                   text_of("#line 1 \"%s\"\n#include <%s>\n", lower, lower));
    if (is_the_assignments(lower, work->intake))
        source->takes_librarys_header = true;
    else if (is_quoted)
        add_use(&source->lacks, (Use){.wanted = text_of("%s", wanted)});
}

static void follow_includes(Work *work, Source *source, Use use);

static void serve(Work *work, Source *source, const File *includer, const char *wanted, bool is_quoted)
{
    const char *supplied = work->intake.supplied_header;
    const char *beside = is_quoted ? text_of("%s/%s", folder_in(includer->name), wanted) : NULL;
    if (leads_to_another_row(work, includer, wanted)) {
        work->problem = text_of("includes %s, which is another student's file. It may include only its own files",
                                wanted);
        return;
    }
    Use use = {is_quoted ? file_at(work->files, text_of("%s/%s", source->folder, beside)) : NULL, includer,
               with_slashes(wanted), NULL};
    bool is_supplied = supplied != NULL && strcasecmp(last_part(use.wanted), supplied) == 0;
    if (use.file == NULL && !is_supplied && (use.file = find_header(work, &use, is_quoted)) != NULL)
        show_the_way(source, use.file, wanted, beside);
    if (use.file != NULL)
        follow_includes(work, source, use);
    else
        leave_to_the_compiler(work, source, wanted, is_quoted);
}

static void follow_includes(Work *work, Source *source, Use use)
{
    bool is_known = reads(source, use.file);
    add_use(&source->uses, use);
    if (use.file->is_borrowed && source->borrowed == NULL)
        source->borrowed = last_part(use.file->name);
    char wanted[256], *code = is_known ? NULL : code_in(use.file->copy);
    for (const char *text = code; text != NULL && work->problem == NULL && (text = next_include(text, wanted)) != NULL;)
        serve(work, source, use.file, wanted + 1, *wanted == '"');
    free(code);
}

/* A file gets the rank that it would have if the teacher had named it. */
static void apply_picks(File *files, const char *picks)
{
    for (File *file = picks[0] != '\0' ? files : NULL; file != NULL; file = file->next)
        for (const char *rest = picks; (rest = after_word(picks, rest, text_of("%d", file->number))) != NULL;)
            file->rank++;
}

Sources sources_of(Work *work, const char *picks)
{
    Sources sources = {allocate_zeros(MOST_SOURCES, sizeof(Source)), 0};
    const char *folder = text_of("%s" PRIVATE_FOLDER, work->folder);
    void **by_name = allocate_zeros(1, sizeof *by_name);
    apply_picks(work->files, picks);
    apply_picks(work->submission->loose, picks);
    drop_outranked_files(work);
    for (const File *file = work->files; file != NULL && work->problem == NULL; file = file->next) {
        if (!file->is_compiled)
            continue;
        const char *object = text_of("%s/%d.o", work->folder, sources.count);
        Source *source = &sources.items[sources.count++];
        *source = (Source){shown_name(file), folder, file, " -idirafter ../own ", object, .by_name = by_name,
                           .work = work, .role = HELPER};
        follow_includes(work, source, (Use){file, file, last_part(file->name), NULL});
    }
    sources.count = work->problem == NULL ? sources.count : 0;
    return sources;
}
