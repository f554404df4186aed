/*
 * Compiles students' C as gnu17, and their C++ as gnu++14, which is Visual Studio's default.
 * Whatever gcc 12 only warns about in C is accepted with newer gcc and with clang too, so
 * that the choice of compiler decides nothing.
 */
#include "common.h"

#ifdef __APPLE__
#define LINKING "-Wl,-dead_strip,-undefined,dynamic_lookup"
#define MERGES false /* two variables of one name */
#else
/* A student's own function wins over one of the same name elsewhere, and a leftover main is dropped. */
#define LINKING "-Wl,-Bsymbolic,--allow-multiple-definition,--gc-sections,-z,lazy"
#define MERGES true
#endif

#define STANDARD_NAMES_ONLY " -D__STRICT_ANSI__ -D_ANSI_SOURCE -Ulinux -Uunix"

static const char LENIENT_CLANG[] =
    "-Wno-unknown-warning-option -Wno-error=implicit-function-declaration -Wno-error=implicit-int"
    " -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types"
    " -Wno-error=return-type -Wno-error=return-mismatch";

/* The shell holds each of the compiler's own processes to 60 seconds and 1 GB. This is for a compiler that hangs. */
const Limits COMPILING = {600, 600, 2048};

#define NEWER_CPP " -std=gnu++20"
#define MAIN_RENAMED " -Dmain=main_"

/* With the filling, a variable that was never set has the same wrong value in every run. Older compilers lack it. */
static const char *leniency = "", *filling = "-ftrivial-auto-var-init=pattern";

bool run_compiler(const char *arguments, char **messages)
{
    return run_command(text_of("ulimit -t 60; ${CC:-cc} %s", arguments), messages);
}

void find_compiler(void)
{
    char *macros;
    if (access(CLASSROOM "common", F_OK) != 0)
        fail("run this at the top of the checkout");
    if (!run_compiler(text_of("%s -dM -E -xc /dev/null", filling), &macros))
        filling = "";
    if (filling[0] == '\0' && !run_compiler("-dM -E -xc /dev/null", &macros))
        fail("cannot run the C compiler: %s", first_error(macros));
    const char *gcc = strstr(macros, "#define __GNUC__ ");
    if (strstr(macros, "#define __clang__ ") != NULL)
        leniency = LENIENT_CLANG;
    else if (gcc != NULL && atoi(gcc + strlen("#define __GNUC__ ")) >= 14)
        leniency = "-fpermissive";
}

const char *compiled_once(const char *source)
{
    char *messages;
    const char *object = as_shell_word(in_scratch(text_of("%s.o", last_part(source))));
    if (!run_compiler(text_of("-std=gnu17 -O1 -fPIC -c %s -o %s", source, object), &messages)) {
        require_disk_space();
        fail("cannot compile %s: %s", source, first_error(messages));
    }
    return object;
}

/* A sanitizer does not watch a common variable. But `int n;` in one file must yield to `int n = 5;` in another. */
static bool needs_common(Sources sources)
{
    for (const Source *source = sources.items; source < end_of(sources); source++) {
        for (const Definition *variable = source->definitions; variable != NULL; variable = variable->next) {
            bool may_clash = variable->body == NULL && !variable->is_static && (!variable->is_only_declared || !MERGES);
            if (may_clash && sources.count > 1)
                return true;
        }
    }
    return false;
}

const char *debugging_options(Sources sources, const Source *source, bool is_sanitized)
{
    /* Without -fgnu89-inline, a plain inline function would have no code at -O0. */
    const char *for_c = needs_common(sources) ? "-fgnu89-inline" : "-fgnu89-inline -fno-common";
    return text_of("-O0 -gdwarf-4 %s %s %s", source->is_cpp ? "" : for_c, filling,
                   is_sanitized ? "-fsanitize=address" : "");
}

static bool run_on(Source *source, const char *options, const char *files)
{
    const char *dialect =
        source->is_cpp ? "-xc++ -std=gnu++14 -Wno-narrowing" : text_of("-std=gnu17 -fcommon %s", leniency);
    return run_command(text_of("ulimit -t 60; ulimit -d 1048576 2>/dev/null; ulimit -f 1048576;"
                               " ${CC:-cc} -fPIC -fvisibility=hidden -ffunction-sections -Wno-error %s %s %s %s",
                               dialect, options, source->search, files),
                       &source->messages);
}

void read_definitions(Source *source, const char *options)
{
    const char *output = text_of("%s.i", source->object);
    if (run_on(source, options, text_of("-E -P %s -o %s", as_shell_word(source->link), as_shell_word(output))))
        source->definitions = definitions_in(read_file(output));
}

/* Returns options that may get past the errors in `messages`, or NULL. */
static const char *remedy(const Source *source, const char *options)
{
    char name[256];
    if (source->is_cpp && strstr(source->messages, "main' must return") != NULL &&
        strstr(options, MAIN_RENAMED) == NULL)
        return text_of("%s" MAIN_RENAMED, options);
    if (source->is_cpp)
        return strstr(options, NEWER_CPP) == NULL ? text_of("%s" NEWER_CPP, options) : NULL;
    /* Only clang refuses a void function that is called above its definition. A note follows that error. */
    const char *note = strstr(source->messages, "note: previous implicit declaration"), *conflict = NULL;
    for (const char *next = source->messages; note && (next = strstr(next, "error: ")) && next < note; next++)
        conflict = next;
    if (conflict != NULL && sscanf(conflict, "error: conflicting types for '%255[A-Za-z0-9_]", name) == 1) {
        const char *path = text_of("%s.%s.h", source->object, name), *word = as_shell_word(path);
        write_file(path, text_of("void %s();\n", name));
        if (strstr(options, word) == NULL)
            return text_of("%s -include %s", options, word);
    }
    /* Only clang refuses a variable that is called index or round, even where no header declares that function. */
    const char *clash = strstr(source->messages, "error: redefinition of '");
    if (clash != NULL && sscanf(clash, "error: redefinition of '%255[A-Za-z0-9_]", name) == 1 &&
        strstr(options, text_of(" -fno-builtin-%s ", name)) == NULL)
        return text_of("%s -fno-builtin-%s ", options, name);
    /* A student's own getline, index or y1 clashes only with this system's additions to standard C. */
    return strstr(options, STANDARD_NAMES_ONLY) == NULL ? text_of("%s" STANDARD_NAMES_ONLY, options) : NULL;
}

bool compile(Source *source, const char *options, const char *appendix)
{
    const char *path = text_of("%s.appendix.c", source->object), *link = as_shell_word(source->link);
    const char *object = as_shell_word(source->object), *alone = text_of("-c %s -o %s", link, object);
    const char *joined = text_of("-include %s -c %s -o %s", link, as_shell_word(path), object);
    write_file(path, appendix);
    if (run_on(source, options, appendix[0] != '\0' ? joined : alone))
        return true;
    /* Alone, the source gets the very messages that its author would see. */
    char *first_messages = NULL;
    while (!run_on(source, options, alone)) {
        first_messages = first_messages != NULL ? first_messages : source->messages;
        if ((options = remedy(source, options)) == NULL) {
            source->messages = first_messages;
            return false;
        }
    }
    return run_on(source, options, joined);
}

const char *objects_of(Sources sources, const char *library)
{
    const char *wanted = "", *helpers = "", *archive = as_shell_word(text_of("%s.a", library));
    char *messages;
    for (const Source *source = sources.items; source < end_of(sources); source++) {
        const char **list = source->role == WANTED ? &wanted : &helpers;
        if (source->role != LEFT_OUT)
            *list = text_of("%s %s", *list, as_shell_word(source->object));
    }
    if (helpers[0] == '\0')
        return wanted;
    if (!run_command(text_of("${AR:-ar} rcs %s %s", archive, helpers), &messages))
        fail("cannot run ar: %s", first_error(messages));
    return text_of("%s %s", wanted, archive);
}

bool link_library(const char *objects, const char *options, const char *library, char **messages)
{
    return run_compiler(text_of("-shared " LINKING " %s %s -lm -o %s", objects, options, as_shell_word(library)),
                        messages);
}

char *first_error(const char *messages)
{
    char *last = "the compiler gave no reason";
    for (char *line = strtok(text_of("%s", messages), "\n"); line != NULL; line = strtok(NULL, "\n")) {
        /* An indented line quotes the source. The line that says that the linker failed has no cause. */
        if (line[0] == ' ' || strstr(line, "ld returned") != NULL || strstr(line, "linker command failed") != NULL)
            continue;
        if (strstr(line, "error: ") || strstr(line, "duplicate symbol") || strstr(line, "out of memory"))
            return line;
        last = line;
    }
    return last;
}
