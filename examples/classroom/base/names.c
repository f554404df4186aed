/* Paths, and what a file's name says about it. */
#include "base.h"

#include <ctype.h>
#include <libgen.h>
#include <sys/stat.h>

char *folder_in(const char *path)
{
    return text_of("%s", dirname(text_of("%s", path + (strspn(path, "/") == 2)))); /* dirname would keep a "//" */
}

const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *full_path(const char *name)
{
    const char *last = text_of("%s", basename(text_of("%s", name)));
    bool is_dots = strcmp(last, ".") == 0 || strcmp(last, "..") == 0;
    const char *real = realpath(is_dots ? name : folder_in(name), NULL);
    if (real == NULL)
        return name;
    return is_dots ? real : text_of("%s/%s", strcmp(real, "/") != 0 ? real : "", last);
}

bool stays_inside(const char *path)
{
    int depth = 0;
    for (char *part, *rest = text_of("%s", path); depth >= 0 && (part = strsep(&rest, "/")) != NULL;) {
        if (strcmp(part, "..") == 0)
            depth--;
        else if (part[0] != '\0' && strcmp(part, ".") != 0)
            depth++;
    }
    return depth > 0 && path[0] != '/';
}

bool lies_in(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

const char *without_ending(const char *name)
{
    const char *dot = strrchr(last_part(name), '.');
    return dot != NULL ? text_of("%.*s", (int)(dot - name), name) : name;
}

const char *trimmed(const char *text, const char *signs)
{
    int length = (int)strlen(text);
    while (length > 1 && strchr(signs, text[length - 1]) != NULL)
        length--;
    return text_of("%.*s", length, text);
}

char *with_slashes(const char *path)
{
    char *copy = text_of("%s", path);
    for (char *sign = copy; (sign = strchr(sign, '\\')) != NULL;)
        *sign = '/';
    return copy;
}

const char *in_lower_case(const char *name)
{
    char *lower = text_of("%s", name);
    for (char *letter = lower; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return lower;
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool is_ordinary_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool ends_in(const char *path, const char *endings)
{
    char ending[8];
    const char *dot = strrchr(path, '.');
    if (dot == NULL || snprintf(ending, sizeof ending, "%s ", dot) >= (int)sizeof ending)
        return false;
    return strcasestr(endings, ending) != NULL;
}

bool is_source(const char *path)
{
    return ends_in(path, C_ENDINGS CPP_ENDINGS);
}

bool is_header(const char *path)
{
    return ends_in(path, HEADER_ENDINGS);
}

bool is_text(const char *path)
{
    return ends_in(path, ".txt ");
}

const char *without_txt(const char *name)
{
    const char *rest = is_text(name) ? without_ending(name) : name;
    return is_source(rest) || is_header(rest) ? rest : name;
}

const char *stem_of(const char *path)
{
    return without_ending(without_txt(last_part(path)));
}

bool is_cpp(const char *path)
{
    return ends_in(without_txt(path), CPP_ENDINGS);
}

bool is_zip(const char *path)
{
    return ends_in(path, ".zip ");
}

bool is_archive(const char *path)
{
    return ends_in(path, ARCHIVE_ENDINGS);
}

const char *as_plain_path(const char *name)
{
    return (unsigned char)name[0] > ' ' && strchr("=+-@", name[0]) == NULL ? name : text_of("./%s", name);
}

void tell_files_from_options(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (argv[i][0] == '-' && argv[i][1] != '-' && access(argv[i], F_OK) == 0)
            argv[i] = text_of("./%s", argv[i]);
}

static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";

const char *as_shell_word(const char *text)
{
    if (text[0] != '\0' && text[strspn(text, PLAIN)] == '\0')
        return text;
    const char *word = "'";
    for (const char *quote; (quote = strchr(text, '\'')) != NULL; text = quote + 1)
        word = text_of("%s%.*s'\\''", word, (int)(quote - text), text);
    return text_of("%s%s'", word, text);
}

/* A plain sh has only printf to spell a byte. It drops a newline at the end, so a slash follows such a folder. */
const char *as_typed_word(const char *text)
{
    const char *rest = text, *spelt = "";
    while (printable_length(rest) > 0)
        rest += printable_length(rest);
    if (*rest == '\0')
        return as_shell_word(text);
    for (rest = text; *rest != '\0'; rest++)
        spelt = text_of(strchr(PLAIN, *rest) != NULL ? "%s%c" : "%s\\%03o", spelt, (unsigned char)*rest);
    return text_of("\"$(printf \"%s%s\")\"", spelt, rest[-1] == '\n' ? "/" : "");
}

/* The words pass through the user's shell, and then through make, which reads $$ as $. */
char *as_make_command(const char *target, const char *words)
{
    for (const char *dollar = words; (dollar = strchr(dollar, '$')) != NULL; dollar += 2) {
        int before = (int)(dollar - words);
        dollar = (words = text_of("%.*s$%s", before, words, dollar)) + before;
    }
    bool is_plain = strpbrk(words, "\"$`\\!") == NULL;
    return text_of("make %s ARGS=%s", target, is_plain ? text_of("\"%s\"", words) : as_shell_word(words));
}
