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

static const char *keeping(const Build *build, Function function)
{
    return build->setup.parameter_counts[function] != NONE ? text_of(KEEPING "%s", name_of(function)) : "";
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

const char *find_undefined(Sources sources, const char *options, const char *folder, Build *build)
{
    const char *program = text_of("%s/program", folder), *all = "";
    const char *inputs = text_of("%s %s -lm -lpthread -o %s", objects_of(sources, program), options, as_shell_word(program));
    for (Function function = PRINT; function < FUNCTION_COUNT; function++)
        all = text_of("%s%s", all, keeping(build, function));
    const char *names = missing_names(inputs, all);
    if (names[1] == '\0')
        return "";
    /* The sanitizer keeps every global, and so every function in a menu that only main uses. */
    const char *everyones = missing_names(inputs, "");
    for (Function function = PRINT; function < FUNCTION_COUNT; function++) {
        char *own = text_of("%s", missing_names(inputs, keeping(build, function))), *name = strtok(own, "\n");
        while (name != NULL && strstr(everyones, text_of("\n%s\n", name)) != NULL)
            name = strtok(NULL, "\n");
        snprintf(build->undefined[function], NAME_SIZE, "%s", name != NULL ? name : "");
    }
    return stubs_for(names, text_of("%s/stubs.c", folder));
}
