/* Writes each solution's full report into a file of its own, without the teacher's paths. */
#include "check.h"

#include <errno.h>
#include <fcntl.h>
#include <strings.h>

/* What was handed in: a folder, the folder of a func1.c, or else a single file. */
static const char *handed_in(const Solution *solution)
{
    const char *path = solution->with_neighbours ? folder_in(solution->name) : solution->name, *name = last_part(path);
    const char *real = realpath(path, NULL);
    return real != NULL && (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) ? real : path;
}

/* Replaces `old` wherever a path starts with it. */
static const char *with_start(const char *text, const char *old, const char *new)
{
    const char *result = "", *rest = text;
    for (const char *next = text; old[0] != '\0' && (next = strstr(next, old)) != NULL; next++) {
        if (next >= rest && (next == text || strchr(" \n'\"`(", next[-1]) != NULL)) {
            result = text_of("%s%.*s%s", result, (int)(next - rest), rest, new);
            rest = next + strlen(old);
        }
    }
    return text_of("%s%s", result, rest);
}

/* A compiler may name a file by the path that was given, or by the one that its links lead to. */
static const char *from_own_folder(const Solution *solution, const char *text)
{
    static const char FOUND[] = "\1"; /* so that what has been replaced is not replaced again */
    bool is_one_file = !is_folder(solution->name);
    const char *given = is_one_file ? folder_in(solution->name) : solution->name;
    const char *real = realpath(solution->name, NULL);
    const char *own = is_one_file && !solution->with_neighbours ? "" : text_of("%s/", last_part(handed_in(solution)));
    if (text == NULL)
        return NULL;
    text = with_start(text, with_real_names(text_of("%s/", given)), FOUND);
    if (real != NULL)
        text = with_start(text, with_real_names(text_of("%s/", is_one_file ? folder_in(real) : real)), FOUND);
    return with_start(text, FOUND, own);
}

static bool is_among(const char *name, const char **names, int count)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(names[i], name) == 0) /* some disks ignore the case */
            return true;
    return false;
}

/* Two submissions of one name are told apart by the folders that they lie in, and if need be by a number. */
static const char *file_name_for(int index, const char **earlier)
{
    const char *path = handed_in(&marking.solutions[index]), *stem = last_part(path);
    for (int other = 0; other < marking.count; other++)
        if (other != index && strcasecmp(last_part(handed_in(&marking.solutions[other])), last_part(path)) == 0)
            stem = text_of("%s (%s)", last_part(path), last_part(folder_in(path)));
    const char *name = text_of("%.200s.txt", stem);
    for (int number = 2; is_among(name, earlier, index); number++)
        name = text_of("%.200s %d.txt", stem, number);
    return name;
}

static void write_handout(const Solution *solution, const char *path)
{
    Solution shown = *solution;
    for (Check check = A_FACE_DOWN; check < CHECK_COUNT; check++)
        shown.results[check].text = from_own_folder(solution, solution->results[check].text);
    snprintf(shown.build.cause, sizeof shown.build.cause, "%s", from_own_folder(solution, solution->build.cause));
    shown.messages = from_own_folder(solution, solution->messages);
    shown.notes = from_own_folder(solution, solution->notes);
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0 || dup2(file, STDOUT_FILENO) < 0)
        fail("cannot write %s: %s", path, strerror(errno));
    print_in_full(&shown);
    if (fflush(stdout) != 0 || ferror(stdout) || close(file) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}

void write_handouts(void)
{
    const char **names = allocate_zeros((size_t)marking.count, sizeof *names);
    int output = dup(STDOUT_FILENO);
    for (int i = 0; i < marking.count; i++) {
        names[i] = file_name_for(i, names);
        write_handout(&marking.solutions[i], text_of("%s/%s", marking.reports, names[i]));
    }
    dup2(output, STDOUT_FILENO);
}
