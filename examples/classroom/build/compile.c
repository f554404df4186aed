/*
 * Compiles students' C as gnu17, and their C++ as gnu++14, which is Visual Studio's default.
 * Whatever gcc 12 only warns about in C is accepted with newer gcc and with clang too, so
 * that the choice of compiler decides nothing.
 */
#include "steps.h"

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

#define NEWER_CPP " -std=gnu++20"
#define MAIN_RENAMED " -Dmain=main_"
#define WITH_LIMITS " -include limits.h"

/* With the filling, a variable that was never set has the same wrong value in every run. Older compilers lack it. */
static const char *leniency = "", *filling = "-ftrivial-auto-var-init=pattern";
/* Otherwise gcc shows where a link leads, and so a report would show the teacher's folders. */
static const char *short_paths = "";

bool run_compiler(const char *arguments, char **messages)
{
    return run_command(text_of("ulimit -t 60; ${CC:-cc} %s", arguments), messages);
}

void find_compiler(void)
{
    char *macros;
    if (!run_compiler(text_of("%s -dM -E -xc /dev/null", filling), &macros))
        filling = "";
    if (filling[0] == '\0' && !run_compiler("-dM -E -xc /dev/null", &macros))
        fail("cannot run the C compiler: %s", first_error(macros));
    const char *gcc = strstr(macros, "#define __GNUC__ ");
    if (strstr(macros, "#define __clang__ ") != NULL) {
        leniency = LENIENT_CLANG;
    } else if (gcc != NULL) {
        short_paths = "-fno-canonical-system-headers";
        leniency = atoi(gcc + strlen("#define __GNUC__ ")) >= 14 ? "-fpermissive" : "";
    }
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

const char *debugging_options(const Source *source, bool is_sanitized)
{
    /* Without -fgnu89-inline, a plain inline function would have no code at -O0. */
    return text_of("-O0 -gdwarf-4 %s %s %s", is_cpp(source->name) ? "" : "-fgnu89-inline -fno-common", filling,
                   is_sanitized ? "-fsanitize=address" : "");
}

/* A sanitizer does not watch a common variable. But `int n;` in one file must yield to `int n = 5;` in another. */
const char *debugging_appendix(Sources sources, const Source *source)
{
    const char *text = "";
    for (const Definition *unset = source->definitions; unset != NULL; unset = unset->next) {
        if (unset->kind != UNSET_VARIABLE || unset->is_static || is_cpp(source->name))
            continue;
        bool must_yield = !MERGES && sources.count > 1;
        for (const Source *other = sources.items; other < end_of(sources) && !must_yield; other++) {
            const Definition *set = other != source ? definition_of(other, unset->name) : NULL;
            must_yield = set != NULL && set->kind == VARIABLE && !set->is_static && is_linked(other);
        }
        if (must_yield && definition_of(source, unset->name) == NULL)
            text = text_of("%s__typeof__(%s) %s __attribute__((common));\n", text, unset->name, unset->name);
    }
    return text;
}

bool run_on(Source *source, const char *options)
{
    const char *dialect =
        is_cpp(source->name) ? "-xc++ -std=gnu++14 -Wno-narrowing" : text_of("-xc -std=gnu17 -fcommon %s", leniency);
    const char *command = text_of("${CC:-cc} -fPIC -fvisibility=hidden -ffunction-sections -Wno-error %s %s %s",
                                  dialect, short_paths, options);
    return run_command(text_of("ulimit -t 60; ulimit -d 1048576 2>/dev/null; ulimit -f 1048576;"
                               " cd %s && %s %s -idirafter ../lower %s",
                               as_shell_word(source->folder), command, source->search, as_shell_word(source->name)),
                       &source->messages);
}

void read_definitions(Source *source, const char *options)
{
    const char *output = text_of("%s.i", source->object);
    char *text = run_on(source, text_of("%s -w -E -o %s", options, as_shell_word(output)))
                     ? read_file(output)
                     : text_of("# 1 \"%s\"\n%s", source->name, code_in(source->file->copy));
    read_preprocessed(source, text);
    free(text);
    remove(output);
}

/* Returns the options with one that puts `text` before the source, or NULL if they have it already. */
static const char *with_preface(const Source *source, const char *options, const char *name, const char *text)
{
    const char *option = text_of(" -include ../%s.h ", name);
    write_file(text_of("%s/../%s.h", source->folder, name), text);
    return strstr(options, option) == NULL ? text_of("%s%s", options, option) : NULL;
}

/* In Visual Studio, a struct that a prototype names is the one that is defined further down. */
static const char *with_structs_first(const Source *source, const char *options)
{
    const char *text = "";
    for (const Definition *type = source->definitions; type != NULL; type = type->next)
        if (type->kind == TYPE && mentions(source->text, text_of("struct %s", type->name)))
            text = text_of("%sstruct %s;\n", text, type->name);
    return text[0] != '\0' ? with_preface(source, options, "struct", text) : NULL;
}

/* Returns options that may get past the errors in `messages`, or NULL. */
static const char *remedy(const Source *source, const char *options)
{
    char name[256];
    const char *error = first_error(source->messages), *better = NULL;
    /* Visual Studio's stdlib.h brings limits.h with it. */
    bool names_a_limit = strstr(error, "_MAX'") || strstr(error, "_MIN'") || strstr(error, "'CHAR_BIT'");
    if (names_a_limit && strstr(options, WITH_LIMITS) == NULL)
        return text_of("%s" WITH_LIMITS, options);
    if (is_cpp(source->name) && strstr(source->messages, "main' must return") && !strstr(options, MAIN_RENAMED))
        return text_of("%s" MAIN_RENAMED, options);
    if (is_cpp(source->name))
        return strstr(options, NEWER_CPP) == NULL ? text_of("%s" NEWER_CPP, options) : NULL;
    if (strstr(error, "conflicting types") != NULL && (better = with_structs_first(source, options)) != NULL)
        return better;
    /* Only clang refuses a void function that is called above its definition. A note follows that error. */
    const char *note = strstr(source->messages, "note: previous implicit declaration"), *conflict = NULL;
    for (const char *next = source->messages; note && (next = strstr(next, "error: ")) && next < note; next++)
        conflict = next;
    if (conflict != NULL && sscanf(conflict, "error: conflicting types for '%200[A-Za-z0-9_]", name) == 1 &&
        (better = with_preface(source, options, name, text_of("void %s();\n", name))) != NULL)
        return better;
    /* Only clang refuses a variable that is called index or round, even where no header declares that function. */
    const char *clash = strstr(source->messages, "error: redefinition of '");
    if (clash != NULL && sscanf(clash, "error: redefinition of '%255[A-Za-z0-9_]", name) == 1 &&
        strstr(options, text_of(" -fno-builtin-%s ", name)) == NULL)
        return text_of("%s -fno-builtin-%s ", options, name);
    /* A student's own getline, index or y1 clashes only with this system's additions to standard C. */
    return strstr(options, STANDARD_NAMES_ONLY) == NULL ? text_of("%s" STANDARD_NAMES_ONLY, options) : NULL;
}

/* The source is a private copy, so the appendix can stand in it for a moment. */
static bool run_with_appendix(Source *source, const char *options, const char *appendix)
{
    const char *path = text_of("%s/%s", source->folder, source->name);
    FILE *file = fopen(path, "a");
    long length = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : NONE;
    if (length == NONE || fprintf(file, "\n\n#line 1 \"" APPENDIX "\"\n%s", appendix) < 0 || fclose(file) != 0)
        fail("cannot write %s", path);
    bool has_succeeded = run_on(source, options);
    if (truncate(path, length) != 0)
        fail("cannot write %s", path);
    return has_succeeded;
}

static bool compile_leniently(Source *source, const char *options, const char *appendix)
{
    char *own_messages = NULL;
    options = text_of("%s -c -o %s", options, as_shell_word(source->object));
    if (appendix[0] != '\0' && run_with_appendix(source, options, appendix))
        return true;
    /* Alone, the source gets the very messages that its author would see. */
    while (!run_on(source, options)) {
        if (own_messages == NULL)
            source->complaints = own_messages = source->messages;
        if ((options = remedy(source, options)) == NULL) {
            source->messages = own_messages;
            return false;
        }
    }
    return appendix[0] == '\0' || run_with_appendix(source, options, appendix);
}

bool compile(Source *source, const char *options, const char *appendix)
{
    source->symbols = (Symbols){NULL, 0};
    source->has_failed = !compile_leniently(source, options, appendix);
    return !source->has_failed;
}

/* Of two definitions of one name, the linker takes the first. */
const char *objects_of(Sources sources)
{
    const char *lists[] = {"", "", "", ""};
    for (const Source *source = sources.items; source < end_of(sources); source++) {
        int place = source->role == HELPER ? 3 : source->goes_last ? 2 : source->role == NEEDED;
        if (is_linked(source))
            lists[place] = text_of("%s %s", lists[place], as_shell_word(source->object));
    }
    return text_of("%s%s%s%s", lists[0], lists[1], lists[2], lists[3]);
}

bool link_library(const char *objects, const char *options, const char *library, char **messages)
{
    return run_compiler(text_of("-shared " LINKING " %s %s -lm -o %s", objects, options, as_shell_word(library)),
                        messages);
}
