/* Opens a zip with the program unzip. That makes links and unpacks any size, so this measures before it unpacks. */
#include "steps.h"

#include <errno.h>

/* Only what may be compiled or opened is taken out. Hidden names are not, nor are Visual Studio's large databases. */
static const char *needed_patterns(void)
{
    const char *patterns = "";
    char *endings = text_of(C_ENDINGS CPP_ENDINGS HEADER_ENDINGS ARCHIVE_ENDINGS);
    for (char *ending = strtok(endings, " "); ending != NULL; ending = strtok(NULL, " "))
        patterns = text_of("%s'*%s' ", patterns, ending);
    return text_of("%s-x '.[!./]*' '*/.[!./]*'", patterns);
}

/* Returns the number that a command prints first. */
static long long number_from(const char *folder, const char *command, char **rest)
{
    char *output;
    command = text_of("cd %s && %s", as_shell_word(folder), command);
    run_command(text_of("ulimit -t 10; unset UNZIP UNZIPOPT ZIPINFO ZIPINFOOPT; %s", command), &output);
    return strtoll(output, rest, 10);
}

const char *open_zip(const char *path, const char *folder, char **names)
{
    const char *link = text_of("%s/.zip", folder); /* unzip reads a name as a pattern, so it gets a plain one */
    make_way_for(link);
    if (symlink(path, link) != 0)
        return text_of("cannot be opened: %s", strerror(errno));
    long long status = number_from(folder, "unzip -Z1 .zip >names 2>/dev/null; echo $?", NULL);
    *names = read_file(text_of("%s/names", folder));
    if (status == 127)
        return "cannot be opened, because the program unzip is not installed";
    return status > 1 ? "is damaged, or is not a zip" : NULL;
}

const char *unpack_code(const char *folder, long long *bytes_left)
{
    const char *needed = needed_patterns();
    char *rest;
    long long count = number_from(folder, text_of("unzip -Z1 -C .zip %s 2>/dev/null | wc -l", needed), NULL);
    if (count > MOST_FILES)
        return text_of("has more than %d sources and headers, which is the limit", MOST_FILES);
    /* The sizes that an archive states may be false. */
    *bytes_left -= number_from(
        folder, text_of("unzip -P '' -p -C .zip %s 2>/dev/null | head -c %lld | wc -c", needed, *bytes_left + 1), NULL);
    if (*bytes_left < 0)
        return text_of("unpacks to more than %d MB, which is the limit", MOST_UNPACKED_MEGABYTES);
    /* The status 1 is a warning, as for a backslash, and 11 says that one of the patterns fits no file. */
    long long status = number_from(folder, text_of("unzip -P '' -o -C .zip %s -d out >log 2>&1; echo $?; mkdir -p out;"
                                                   " chmod -R u+rwX out; find out ! -type d | wc -l", needed), &rest);
    const char *log = read_file(text_of("%s/log", folder));
    if (strstr(log, " password") != NULL && strstr(log, "skipping: ") != NULL)
        return "is encrypted";
    if (strstr(log, "skipping: ") != NULL)
        return "is encrypted or packed in a way that unzip cannot read";
    if (status > 1 && status != 11)
        return "is damaged";
    return atol(rest) < count ? "has two files of one name, or a file that cannot be unpacked" : NULL;
}
