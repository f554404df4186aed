/* Opens a zip with unpack.py, which tells what its lines mean. */
#include "steps.h"

#include <search.h>

/* A file that could not be unpacked. An empty one stands in for it. */
typedef struct Loss {
    const char *path, *why;
} Loss;

static void *losses;

static int by_path(const void *one, const void *other)
{
    return strcmp(((const Loss *)one)->path, ((const Loss *)other)->path);
}

const char *why_lost(const char *path)
{
    Loss **loss = tfind(&(Loss){.path = path}, &losses, by_path);
    return loss != NULL ? (*loss)->why : NULL;
}

static void note_loss(char *line)
{
    Loss *loss = allocate_zeros(1, sizeof *loss);
    char *tab = strrchr(line, '\t');
    *loss = (Loss){text_of("%.*s", (int)(tab - line), line), tab + 1};
    if (tsearch(loss, &losses, by_path) == NULL)
        fail("out of memory");
}

static const char *problem_in(const char *last_line, const Budget *budget)
{
    const char *problems[][2] = {
        {"damaged", "is damaged, or is not a zip"},
        {"encrypted", "is encrypted"},
        {"method", "is packed in a way that Python cannot read, such as Deflate64"},
        {"many", text_of("has more than %d %s, which is the limit", budget->files,
                         budget->takes_all ? "files" : "sources and headers")},
        {"large", text_of("unpacks to more than %d MB, which is the limit", budget->megabytes)},
        {"full", "cannot be unpacked, because the temporary folder is full"},
    };
    for (int i = 0; i < COUNT(problems); i++)
        if (strcmp(last_line, problems[i][0]) == 0)
            return problems[i][1];
    return "cannot be opened within the limits on time and RAM";
}

/* Of a student's zip, only what may be compiled or opened is taken out, and not Visual Studio's large databases. */
Zip open_zip(const char *path, const char *folder, Budget *budget)
{
    static const char PYTHON[] = "ulimit -t %d; ulimit -d 1048576 2>/dev/null; exec %s -I -S %s";
    static const char *python = "python3"; /* pyenv's script of that name takes longer than the unpacking */
    const char *lines = in_scratch(text_of("zip-%ld", (long)getpid())), *last_line = "", *words = as_shell_word(path);
    if (folder != NULL)
        words = text_of("%s %s %d %lld %s", words, as_shell_word(folder), budget->files,
                        budget->megabytes * (1LL << 20) - budget->bytes_used,
                        budget->takes_all ? "" : C_ENDINGS CPP_ENDINGS HEADER_ENDINGS ARCHIVE_ENDINGS);
    words = text_of(CLASSROOM "intake/unpack.py %s >%s", words, as_shell_word(lines));
    char *errors, *rest;
    run_command(text_of(PYTHON, folder != NULL && budget->takes_all ? 600 : 10, python, words), &errors);
    require_disk_space();
    Zip zip = {.names = allocate_zeros(strlen(rest = read_file(lines)) + 1, 1)};
    for (char *line, *end = zip.names; (line = strsep(&rest, "\n")) != NULL && rest != NULL; last_line = line) {
        if (strncmp(line, "left ", 5) == 0)
            end += sprintf(end, "%s\n", line + 5);
        if (strncmp(line, "python /", 8) == 0)
            python = as_shell_word(line + 7);
        if (strncmp(line, "lost ", 5) == 0)
            note_loss(line + 5);
    }
    long long bytes;
    if (sscanf(last_line, "done %lld", &bytes) == 1) {
        budget->bytes_used += bytes;
        return zip;
    }
    bool lacks_python = last_line[0] == '\0' && !run_command("python3 -I -c 'import zipfile, zlib; (a := 1)'", &errors);
    zip.is_the_machines_fault = lacks_python || strcmp(last_line, "full") == 0;
    zip.problem = lacks_python ? "cannot be opened without Python. Install Python 3.8 or later, as the program python3"
                               : problem_in(last_line, budget);
    return zip;
}
