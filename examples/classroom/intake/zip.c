/* Opens a zip with the program unzip. That makes links and unpacks any size, so this measures before it unpacks. */
#include "steps.h"

#include <errno.h>

/* Of a student's zip, only what may be compiled or opened is taken out, and not Visual Studio's large databases. */
static const char *patterns_for(const Budget *budget)
{
    const char *patterns = "";
    char *endings = text_of(C_ENDINGS CPP_ENDINGS HEADER_ENDINGS ARCHIVE_ENDINGS);
    for (char *ending = strtok(endings, " "); ending != NULL && !budget->takes_all; ending = strtok(NULL, " "))
        patterns = text_of("%s'*%s' ", patterns, ending);
    return text_of("-C .zip %s-x '.[!./]*' '*/.[!./]*'", patterns);
}

/* Returns the number that a command prints first. In another locale, unzip garbles a name that is in Unicode. */
static long long number_from(const Zip *zip, int seconds, const char *command, char **rest)
{
    char *output;
    const char *setup = "unset UNZIP UNZIPOPT ZIPINFO ZIPINFOOPT; { LC_ALL=C.UTF-8; } 2>/dev/null";
    run_command(text_of("ulimit -t %d; %s; cd %s && %s", seconds, setup, as_shell_word(zip->folder), command), &output);
    return strtoll(output, rest, 10);
}

Zip open_zip(const char *path, const char *folder)
{
    const char *link = text_of("%s/.zip", folder); /* unzip reads a name as a pattern, so it gets a plain one */
    Zip zip = {.folder = folder};
    make_way_for(link);
    if (symlink(path, link) != 0)
        fail("cannot write in the temporary folder: %s", strerror(errno));
    long long status = number_from(&zip, 10, "unzip -Z1 .zip >names 2>/dev/null; echo $?", NULL);
    require_disk_space();
    zip.names = with_slashes(read_file(text_of("%s/names", folder)));
    zip.is_the_machines_fault = status != 0 && number_from(&zip, 10, "unzip -v | grep -c Info-ZIP", NULL) == 0;
    if (status == 127)
        zip.problem = "cannot be opened, because the program unzip is not installed";
    else if (zip.is_the_machines_fault)
        zip.problem = "cannot be opened, because that needs Info-ZIP's unzip, and this machine has another";
    else if (status > 1)
        zip.problem = "is damaged, or is not a zip";
    else if (strcmp(zip.names, "Empty zipfile.\n") == 0)
        zip.names[0] = '\0';
    return zip;
}

static const char *why_not_unpacked(Zip *zip, Budget *budget)
{
    const char *patterns = patterns_for(budget);
    int seconds = budget->takes_all ? 600 : 10;
    long long left = budget->megabytes * (1LL << 20) - budget->bytes_used;
    char *rest;
    const char *sizing = "unzip -Z1 %s 2>/dev/null | grep -ac '[^/\\]$'; unzip -Zt %s | grep -a '^[0-9]' | cut -d, -f2";
    long long count = number_from(zip, seconds, text_of(sizing, patterns, patterns), &rest);
    if (count > budget->files)
        return text_of("has more than %d %s, which is the limit", budget->files,
                       budget->takes_all ? "files" : "sources and headers");
    long long bytes = atoll(rest);
    const char *measuring = "unzip -P '' -p %s 2>/dev/null | head -c %lld | wc -c";
    if (bytes <= left) /* the size that a zip states may be false */
        bytes = number_from(zip, seconds, text_of(measuring, patterns, left + 1), NULL);
    if (bytes > left)
        return text_of("unpacks to more than %d MB, which is the limit", budget->megabytes);
    budget->bytes_used += bytes;
    /* The status 1 is a warning, as for a backslash, and 11 says that one of the patterns fits no file. */
    const char *unpacking = "log=$(unzip -P '' -o %s -d out 2>&1); echo $?; mkdir -p out; chmod -R u+rwX out;"
                            " find out ! -type d | wc -l; printf %%s \"$log\" | grep -aE 'skipping: |disk full'";
    long long status = number_from(zip, seconds, text_of(unpacking, patterns), &rest);
    require_disk_space();
    if ((zip->is_the_machines_fault = strstr(rest, "disk full") != NULL))
        return "cannot be unpacked, because the temporary folder is full";
    if (strstr(rest, "skipping: ") != NULL)
        return strstr(rest, " password") ? "is encrypted" : "is encrypted or packed in a way that unzip cannot read";
    if (status > 1 && status != 11)
        return "is damaged";
    return atol(rest) < count ? "has two files of one name, or a file that cannot be unpacked" : NULL;
}

void unpack(Zip *zip, Budget *budget)
{
    if (zip->problem == NULL && zip->names[0] != '\0')
        zip->problem = why_not_unpacked(zip, budget);
}
