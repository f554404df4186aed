/* What a job does in its own process, to be watched by jobs.c. */
#include "steps.h"

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static Report *own_report;

void begin_step(Limits limits)
{
    own_report->limits = limits;
    own_report->step++;
}

#ifdef SANITIZED
void __sanitizer_set_report_fd(void *file);
int __sanitizer_get_ownership(const void *block);

/* Finding the lines for a report takes time and RAM that are not the student's. A fork has no use for them. */
void __asan_on_error(void)
{
    if (own_report != NULL && own_report->process == getpid())
        _exit(1);
    if (own_report != NULL)
        begin_step((Limits){60, 60, 2048});
}
#endif

void *open_report(void)
{
    struct stat status;
    if (fstat(REPORT_FILE, &status) != 0)
        _exit(1);
    own_report = mmap(NULL, (size_t)status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, REPORT_FILE, 0);
    if (own_report == MAP_FAILED)
        _exit(1);
#ifdef SANITIZED
    __sanitizer_set_report_fd((void *)REPORT_FILE);
#endif
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
    prctl(PR_SET_DUMPABLE, 0); /* the limit alone does not stop a core dump that is piped to a program */
#endif
    if (write(REPORT_FILE, "\n", 1) != 1)
        _exit(1);
    return own_report;
}

void try_library(const char *path)
{
    Report *report = open_report();
    if (dlopen(path, RTLD_NOW) == NULL)
        snprintf(report->fault, TEXT_SIZE, "%s", dlerror());
#ifdef SANITIZED
    if (!__sanitizer_get_ownership(calloc(1, 1)))
        snprintf(report->fault, TEXT_SIZE, "another library has replaced malloc");
#endif
    report->is_finished = true;
    _exit(0);
}
