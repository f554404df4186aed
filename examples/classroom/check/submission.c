/* Finds a submission's files, and chooses the nine functions among them. */
#include "check.h"

#include <strings.h>

Submission submission;

bool give_up(Standing standing, const char *cause)
{
    submission.solution->build.standing = standing;
    snprintf(submission.solution->build.cause, sizeof submission.solution->build.cause, "%s", with_real_names(cause));
    return false;
}

bool is_named_func1(const char *path)
{
    return strncasecmp(last_part(path), "func1.", strlen("func1.")) == 0 && (is_c(path) || is_cpp(path));
}

int functions_in(const Source *source)
{
    int count = 0;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        count += function != FREE_TABLE && function_in(source, function) != NULL;
    return count;
}

/* Of two versions, the one that is called func1.c is taken, then the less deep, and then the fuller. */
static int likeliest_first(const void *first, const void *second)
{
    const Source *one = first, *other = second;
    if (is_named_func1(one->path) != is_named_func1(other->path))
        return is_named_func1(other->path) - is_named_func1(one->path);
    if (one->depth != other->depth)
        return one->depth - other->depth;
    if (functions_in(one) != functions_in(other))
        return functions_in(other) - functions_in(one);
    return strcmp(one->path, other->path);
}

static bool find_files(void)
{
    const char *name = submission.solution->name;
    const Looking looking = {true, submission.solution->with_neighbours, "func1", LINKED "headers"};
    const char *problem = find_sources(&submission.sources, name, looking, submission.solution->folder);
    if (problem == NULL)
        problem = submission.sources.unreadable_code;
    if (problem != NULL)
        return give_up(UNREAD, text_of("It cannot be read: %s.", problem));
    if (!submission.sources.is_folder && !is_c(name) && !is_cpp(name))
        return give_up(UNREAD, "It is not a folder, a C file or a C++ file. If it is an archive, unpack it first.");
    if (submission.sources.count == 0 && submission.sources.other_file == NULL)
        return give_up(UNREAD, "The folder has no C file and no C++ file.");
    if (submission.sources.count == 0)
        return give_up(UNREAD, text_of("The folder has no C file and no C++ file, but it has %s. If that is an "
                                       "archive, unpack it first.", submission.sources.other_file));
    for (Source *source = submission.sources.items; source < end_of(submission.sources); source++) {
        source->search = text_of("%s -idirafter include", source->search); /* for a solution without a header */
        read_definitions(source, "-w");
        submission.solution->build.setup.may_use_mmap |= mentions(read_file(source->path), "munmap");
        submission.has_librarys_header |= mentions(read_file(text_of("%s.i", source->object)), "cardmatch_last_error");
    }
    qsort(submission.sources.items, (size_t)submission.sources.count, sizeof(Source), likeliest_first);
    return true;
}

void leave_out(Source *source, const char *why)
{
    source->role = LEFT_OUT;
    add_note(submission.solution, text_of("The file %s was left out, because %s", source->link, why));
}

/* Takes a source's functions, unless it is a second version of one that has been taken. */
static void take_functions(Source *source)
{
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        const Definition *definition = function_in(source, function);
        if (definition != NULL && !definition->is_static && submission.functions[function] != NULL) {
            leave_out(source, text_of("another file has %s too.", definition->name));
            return;
        }
    }
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (function != FREE_TABLE && submission.functions[function] == NULL)
            submission.functions[function] = function_in(source, function);
}

bool read_submission(Solution *solution)
{
    submission.solution = solution;
    if (!find_files())
        return false;
    for (Source *source = submission.sources.items; source < end_of(submission.sources); source++)
        take_functions(source);
    submission.functions[FREE_TABLE] = choose_freer(submission.sources);
    return true;
}
