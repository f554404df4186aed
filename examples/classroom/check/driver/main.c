/* Starts and ends one check. */
#include "driver.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <sys/wait.h>

Trial *trial;

static void end(Verdict verdict, bool is_about_call, const char *format, va_list values)
{
    if (trial->report.process == getpid())
        _exit(1);
    trial->verdict = verdict;
    trial->blamed = is_about_call ? trial->blamed : trial->setup.check;
    trial->is_about_call = is_about_call;
    vsnprintf(trial->text, sizeof trial->text, format, values);
    trial->report.is_finished = true;
    _exit(0);
}

void conclude(Verdict verdict, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    end(verdict, false, format, values);
    va_end(values);
}

void fail_call(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    end(FAIL, true, format, values);
    va_end(values);
}

int in_a_fork(int (*work)(const void *), const void *argument)
{
    int status = 0;
    rest();
    pid_t child = fork();
    if (child == 0) {
        trial->report.process = getpid();
        _exit(work(argument));
    }
    if (child < 0 || waitpid(child, &status, 0) != child)
        conclude(MACHINES_FAULT, "cannot start a process");
    rest();
    trial->report.process = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : NONE;
}

int main(int argc, char **argv)
{
    if (argc == 2) /* build_host asks whether a library can be loaded here */
        return dlopen(argv[1], RTLD_NOW) == NULL && puts(dlerror()) >= 0;
    trial = open_report();
    trial->verdict = NOT_CHECKED;
    load_solution();
    if (trial->setup.check <= A_FACE_UP)
        check_card();
    else if (trial->setup.check <= B_ACCESS)
        check_table();
    else
        check_memory();
    conclude(PASS, "%s", "");
}
