/* A limit of the check or a fault of the machine is never a student's failure. This tells which errors are those. */
#include "check.h"

/* Headers of Windows that have no stand-in. */
static const char *const FOREIGN[] = {
    " direct.h",   " dos.h",     " intrin.h",   " mmsystem.h", " strsafe.h", " winbase.h", " wincon.h",
    " windowsx.h", " winsock.h", " winsock2.h", " winuser.h",  " corecrt",   " atlstr.h",  " afxwin.h", NULL};
/* What gcc and clang say about a name that they do not know. A macro that is unknown looks like a stray word. */
static const char *const UNKNOWN[] = {
    "undeclared",   "not declared",    "not been declared", "unknown type",   "not name a type",      "incomplete type",
    "storage size", "no member named", "not a member",      "expected '=', ", "expected initializer", "top level decl",
    "undefined type", "incomplete definition", NULL};
static const char *const NOT_FOUND[] = {"No such file", "file not found", NULL};
static const char *const IN_UTF_16[] = {"UTF-16", "stray '\\377'", "stray '\\376'", NULL};
static const char *const GAVE_UP[] = {"compiler error", "error writing", "error closing", "out of memory", NULL};

/* The compiler lists all headers, even those that are missing. Each has a space before it. */
bool includes_a_windows_header(const Source *source)
{
    Source copy = *source;
    run_on(&copy, "-w -M -MG -MT x");
    return strstr(copy.messages, " " CHECKOUT LINKED "headers/") != NULL || has_any(copy.messages, FOREIGN);
}

/* The compiler must say that it did not find it. Only for a student's memory.h does it take the system's in silence. */
static const char *missing_header(const Source *source, const char *error)
{
    const char *words = strstr(error, "error: ");
    for (const Use *use = source->lacks; use != NULL; use = use->next) {
        const char *name = last_part(with_slashes(use->wanted));
        /* A compiler may spell other bytes in its own way. */
        if (has_any(error, NOT_FOUND) && (!is_utf_8(name) || strcasestr(words, use->wanted) != NULL))
            return name;
        if (strcasecmp(use->wanted, "memory.h") == 0 && has_any(error, UNKNOWN) && !strstr(words, "expected"))
            return name;
    }
    return NULL;
}

/* Files that are merely beside an empty func1.c may be a classmate's. */
static const Source *neighbour_with_the_work(const Build *build)
{
    const Source *neighbour = NULL;
    for (const Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (functions_in(source) > 0 && source->file->rank > 0)
            return NULL;
        neighbour = functions_in(source) > 0 ? source : neighbour;
    }
    return build->submission->proof == BY_FOLDER ? neighbour : NULL;
}

const char *excuse_for(const Source *source)
{
    const char *error = first_error(source->messages);
    char *messages;
    if (is_cpp(source->name) && !run_compiler("-xc++ -fsyntax-only -include new /dev/null", &messages))
        return NO_CPP;
    if (has_any(error, IN_UTF_16))
        return text_of("A file is saved as UTF-16, which the compiler cannot read. Save it as UTF-8: %s", error);
    if (strncmp(error, APPENDIX, strlen(APPENDIX)) == 0)
        return text_of("It compiles, but the check cannot call its functions: %s", first_cause(error));
    if (line_of(error) == NULL || has_any(error, GAVE_UP))
        return text_of("The compiler could not finish %s: %s", source->name, first_cause(error));
    if ((has_any(error, NOT_FOUND) || has_any(error, UNKNOWN)) && includes_a_windows_header(source))
        return text_of("It is written for Windows, and needs something that the check does not have: %s", error);
    const char *missing = missing_header(source, error);
    if (missing != NULL && !is_utf_8(missing))
        return text_of("It includes a header whose name is not written in UTF-8. Save the source as UTF-8: %s", error);
    if (missing != NULL)
        return text_of("The header %s is missing. Put it with the student's files, under that name: %s", missing,
                       error);
    const char *odd_byte = odd_byte_in(source);
    if (odd_byte != NULL)
        return text_of("%s.", odd_byte);
    if (source->borrowed != NULL)
        return text_of("It does not compile with %s, which lies loose beside it and may be a classmate's. Put the "
                       "student's own files into a folder, and name that: %s", source->borrowed, error);
    if (source->takes_librarys_header)
        return text_of("The header func1.h is missing, and it does not compile with the library's. Put the student's "
                       "own with it: %s", error);
    return NULL;
}

const char *doubt_about_files(Build *build)
{
    const Submission *submission = build->submission;
    const Source *neighbour = neighbour_with_the_work(build);
    if (submission->other_half != NULL) {
        build->asides = text_of("If %s beside it is the same student's, put both into one folder. If not, put each "
                                "into a folder of its own.\n", submission->other_half);
        return "It has some of the functions, and another file has others.";
    }
    if (neighbour != NULL) {
        build->is_in_doubt = true;
        build->asides = text_of("If %s beside it is the same student's, name their folder on the command line.\n",
                                neighbour->name);
        return "It has none of the functions, but another file has.";
    }
    for (const Source *source = build->sources.items; source < end_of(build->sources); source++)
        if (functions_in(source) > 0)
            return NULL;
    if (build->work->unread != NULL)
        return text_of("It has none of the nine functions, but it has %s, which was not read. If that is the source, "
                       "save it as plain text, with a name that ends in .c.", build->work->unread);
    if (is_unmarked(submission->proof) && !submission->files->is_folder && is_source(submission->name))
        return "It has none of the nine functions, and its name does not tell whose it is. Put it into a folder with "
               "its author's other files, and name that.";
    return NULL;
}
