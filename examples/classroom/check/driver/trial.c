/* What a trial tells the check's program: what it is doing, and how it ended. */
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

void tell(const char *text)
{
    static const char REST[] = " and so on";
    size_t length = strlen(trial->story);
    if (snprintf(trial->story + length, STORY_SIZE - length, "%s", text) >= (int)(STORY_SIZE - length))
        strcpy(trial->story + STORY_SIZE - sizeof REST, REST);
}

void announce(const char *text)
{
    snprintf(trial->call, sizeof trial->call, "%s", text);
}

void rest(void)
{
    begin_step((Limits){60, 600, 2 * MOST_MEGABYTES});
}

void forget_streams(void)
{
    lseek(STDIN_FILENO, 0, SEEK_SET);
    (void)!ftruncate(STDERR_FILENO, 0); /* this fails only if the submission has closed it */
}

void end_if_in_a_fork(void)
{
    if (trial->report.process != 0)
        _exit(1);
}

void end_trial(Verdict verdict, Function culprit, bool is_about_call, const char *text)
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
    end_trial(verdict, NO_FUNCTION, false, sentence);
}

void fail_check(const char *text)
{
    end_trial(FAIL, NO_FUNCTION, true, text);
}

void fail_function(const char *text)
{
    end_trial(FAIL, trial->running, true, text);
}

/* The answer goes through shared memory, because a solution can end a process with any exit status. */
int in_a_fork(int (*work)(const void *), const void *argument)
{
    pid_t watched = trial->report.process;
    rest();
    pid_t child = fork();
    if (child < 0)
        conclude(NOT_CHECKED, "The check could not start a process.");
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
