/* Starts and ends one check. */
#include "driver.h"

#include <stdarg.h>
#include <sys/wait.h>

Trial *trial;

const char *phrase(const char *format, ...)
{
    static char texts[16][TEXT_SIZE];
    static int turn;
    char *text = texts[turn++ % COUNT(texts)];
    va_list values;
    va_start(values, format);
    vsnprintf(text, TEXT_SIZE, format, values);
    va_end(values);
    return text;
}

void end_if_in_a_fork(void)
{
    if (trial->report.process != 0)
        _exit(1);
}

static void end(Verdict verdict, Function culprit, bool is_about_call, const char *text)
{
    end_if_in_a_fork();
    trial->verdict = verdict;
    trial->running = culprit;
    trial->is_about_call = is_about_call;
    snprintf(trial->text, sizeof trial->text, "%s", text);
    trial->report.is_finished = true;
    _exit(0);
}

void conclude(Verdict verdict, const char *sentence)
{
    end(verdict, NO_FUNCTION, false, sentence);
}

void fail_check(const char *text)
{
    end(FAIL, NO_FUNCTION, true, text);
}

void fail_function(const char *text)
{
    end(FAIL, trial->running, true, text);
}

/* The answer goes through shared memory, because a solution can end a process with any exit status. */
int in_a_fork(int (*work)(const void *), const void *argument)
{
    pid_t watched = trial->report.process;
    rest();
    pid_t child = fork();
    if (child < 0)
        conclude(MACHINES_FAULT, "cannot start a process");
    if (child == 0) {
        trial->report.process = getpid();
        trial->forks_answer = work(argument);
        _exit(0);
    }
    waitpid(child, NULL, 0);
    rest();
    trial->report.process = watched;
    forget_streams();
    int answer = trial->forks_answer;
    trial->forks_answer = DIED;
    return answer;
}

int main(int argc, char **argv)
{
    if (argc == 2)
        try_library(argv[1]);
    trial = open_report();
    trial->verdict = NOT_CHECKED;
    trial->forks_answer = DIED;
    load_solution();
    if (trial->check == A_FACE_DOWN)
        check_format();
    else if (trial->check == A_FACE_UP)
        check_faces();
    else if (part_of(trial->check) == TABLE)
        check_table();
    else
        check_memory();
    conclude(PASS, "");
}
