/*
 * Asks the linker which of the nine functions can reach a name that nothing defines, such as a misspelt printf.
 * It drops all code that cannot be reached, so a main may call anything.
 */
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

/* Links a program that keeps these probes, and returns the missing names, with a newline before and after each. */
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

static const char *keeping(Function function)
{
    return submission.functions[function] != NULL ? text_of(KEEPING "%s", name_of(function)) : "";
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
static const char *first_reached(Function function, const char *names, const char *everyones)
{
    const char *reach = reach_of(submission.sources, submission.functions[function]);
    for (char *name = strtok(text_of("%s", names), "\n"); name != NULL; name = strtok(NULL, "\n"))
        if (strstr(everyones, text_of("\n%s\n", name)) == NULL || mentions(reach, name))
            return name;
    return "";
}

const char *stub_undefined_names(const char *objects, const char *flags)
{
    Solution *solution = submission.solution;
    const char *program = in_folder(solution, "program");
    const char *inputs = text_of("%s %s -lm -lpthread -o %s", objects, flags, as_shell_word(program)), *all = "";
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        all = text_of("%s%s", all, keeping(function));
    const char *names = missing_names(inputs, all);
    if (names[1] == '\0')
        return "";
    const char *everyones = missing_names(inputs, "");
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        if (submission.functions[function] != NULL)
            strcpy(solution->build.undefined[function],
                   first_reached(function, missing_names(inputs, keeping(function)), everyones));
    return stubs_for(names, in_folder(solution, "stubs.c"));
}
