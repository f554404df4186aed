/* Finds the functions that cannot be called: those that are missing, have other parameters, or cannot be linked. */
#include "check.h"

#ifdef __APPLE__
#define LINKING "-Wl,-dead_strip,-e,_rand"
#define KEEPING " -Wl,-u,_cardmatch_probe_"
#else
#define LINKING "-Wl,--gc-sections,--allow-multiple-definition,--no-export-dynamic,-e,rand"
#define KEEPING " -Wl,-u,cardmatch_probe_"
#endif

/* What GNU's, LLVM's and Apple's linkers write before such a name. */
static const char *const SIGNS[] = {"undefined reference to `", "undefined symbol: ", "\n  \"_"};

static void note_flaw(Build *build, Function function, Verdict verdict, const char *text)
{
    struct Flaw *flaw = &build->findings->flaws[function];
    flaw->verdict = verdict;
    snprintf(flaw->text, sizeof flaw->text, "%s", text);
}

static const char *why_missing(const Build *build, Function function)
{
    if (function == FREE_TABLE && build->free_name != NULL)
        return text_of("There is no function named %s that takes the table and at most two sizes.", build->free_name);
    if (function == FREE_TABLE && frees_the_table_with_the_memory(build->sources))
        return "free_memory seems to free the table. But the assignment asks for a function of its own that is given "
               "the table and frees it, such as free_figure_table(table, row).";
    if (function == FREE_TABLE)
        return "The assignment asks for a function that is given the table and frees it, and the check found none. If "
               "you have one, name it with --free NAME to see what it does wrong.";
    const char *near = near_name(build->sources, function);
    if (near != NULL)
        return text_of("There is no function named %s, but there is one named %s.", name_of(function), near);
    return text_of("There is no function named %s.", name_of(function));
}

/* Returns how many parameters the function is called with, or NONE. */
static int look_at_parameters(Build *build, Function function)
{
    static const int WANTED_COUNTS[] = {[PRINT] = 1,  [CREATE] = 2, [GET] = 3,    [ALLOC] = 3,
                                        [INSERT] = 1, [FIND] = 1,   [DELETE] = 1, [FREE_MEMORY] = 3};
    const char *name = name_of(function);
    int count = count_parameters(build->functions[function]), wanted = WANTED_COUNTS[function];
    if ((function == ALLOC && count == 1) || (function == FREE_MEMORY && count <= 1)) {
        add_note(&build->notes,
                 text_of("%s(%s) is accepted, but the assignment's text has %s(int row, int col, int k).",
                         name, count == 0 ? "void" : "int k", name));
    } else if (count != wanted && function != FREE_TABLE) {
        note_flaw(build, function, FAIL,
                  text_of("%s should have %d parameter%s, but it has %d.", name, wanted, wanted > 1 ? "s" : "", count));
        return NONE;
    }
    return count;
}

void find_flaws(Build *build)
{
    Setup *setup = &build->findings->setup;
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        setup->parameter_counts[function] = NONE;
        if (build->functions[function] == NULL)
            note_flaw(build, function, NOT_WRITTEN, why_missing(build, function));
        else
            setup->parameter_counts[function] = look_at_parameters(build, function);
    }
}

/*
 * Links a program that keeps these probes, and returns the missing names, with a newline before and after each.
 * The linker drops all code that cannot be reached, so a main may call anything.
 */
static const char *missing_names(const char *inputs, const char *kept)
{
    const char *names = "\n";
    char *messages, name[NAME_SIZE];
    run_compiler(text_of(LINKING "%s %s", kept, inputs), &messages);
    for (int i = 0; i < COUNT(SIGNS); i++)
        for (const char *next = messages; (next = strstr(next, SIGNS[i])) != NULL; next++)
            if (sscanf(next + strlen(SIGNS[i]), "%99[^'\"\n]", name) == 1 && !strstr(names, text_of("\n%s\n", name)))
                names = text_of("%s%s\n", names, name);
    return names;
}

static const char *keeping(const Build *build, Function function)
{
    return build->functions[function] != NULL ? text_of(KEEPING "%s", name_of(function)) : "";
}

/* With these the library loads, so that the other parts can be judged. */
static const char *stubs_for(const char *names, const char *path)
{
    const char *stubs = "";
    for (char *name = strtok(text_of("%s", names), "\n"); name != NULL; name = strtok(NULL, "\n"))
        if (strpbrk(name, "(: ") == NULL)
            stubs = text_of("%schar %s[4096];\n", stubs, name);
    write_file(path, stubs);
    return text_of("-w -fno-builtin -fno-common -fPIC %s", as_shell_word(path));
}

/* The sanitizer keeps every global, and so each function in a table of them. For those names, the text decides. */
static const char *first_reached(const char *reach, const char *names, const char *everyones)
{
    for (char *name = strtok(text_of("%s", names), "\n"); name != NULL; name = strtok(NULL, "\n"))
        if (strstr(everyones, text_of("\n%s\n", name)) == NULL || mentions(reach, name))
            return name;
    return NULL;
}

static bool is_for_windows(const Build *build, const char *name)
{
    for (const Source *source = build->sources.items; source < end_of(build->sources); source++)
        if (source->role != LEFT_OUT && mentions(source->text, text_of("%.*s", (int)strcspn(name, "("), name)) &&
            includes_a_windows_header(source))
            return true;
    return false;
}

static void note_undefined(Build *build, Function function, const char *name)
{
    const char *text = text_of("%s uses %s, which is not defined in any file that compiles.",
                               build->functions[function]->name, name);
    const char *loose = loose_source_with(build->submission, text_of("%.*s", (int)strcspn(name, "("), name));
    if (loose != NULL && strstr(build->asides, loose) == NULL)
        add_note(&build->asides, text_of("If %s beside it is the same student's, put both into one folder.", loose));
    if (loose != NULL)
        note_flaw(build, function, NOT_CHECKED, text_of("%s It may be in a file that lies loose beside it.", text));
    else if (is_for_windows(build, name))
        note_flaw(build, function, NOT_CHECKED, text_of("%s Windows may have it, but the check does not.", text));
    else if (build->has_unread_source)
        note_flaw(build, function, NOT_CHECKED, text_of("%s It may be in a file that the check cannot compile.", text));
    else
        note_flaw(build, function, FAIL, text);
}

const char *stub_undefined_names(Build *build, const char *objects, const char *flags)
{
    const char *program = text_of("%s/program", build->folder), *all = "";
    const char *inputs = text_of("%s %s -lm -lpthread -o %s", objects, flags, as_shell_word(program));
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        all = text_of("%s%s", all, keeping(build, function));
    const char *names = missing_names(inputs, all);
    remove(program);
    if (names[1] == '\0')
        return "";
    const char *everyones = missing_names(inputs, "");
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        if (build->findings->setup.parameter_counts[function] == NONE)
            continue;
        const char *reach = reach_of(build->sources, build->functions[function]->body);
        const char *name = first_reached(reach, missing_names(inputs, keeping(build, function)), everyones);
        if (name != NULL)
            note_undefined(build, function, name);
    }
    remove(program);
    return stubs_for(names, text_of("%s/stubs.c", build->folder));
}
