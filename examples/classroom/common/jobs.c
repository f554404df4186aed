/* Each job runs in a process of its own, so that whatever an entry does ends with that process. */
#include "common.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MOST_WORKERS = 64, PATH_SIZE = 4096 };

/* The seconds between two looks at the running jobs. */
#define TICK 0.01

typedef struct Worker {
    pid_t process; /* 0 while it has no job */
    int job, deal;
    double seconds[2]; /* what each seat has taken in that deal */
    Report *report;
} Worker;

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGCHLD};
static volatile sig_atomic_t stop_signal;
static Worker workers[MOST_WORKERS];
static char scratch[PATH_SIZE];

/* SIGCHLD has only to cut a nap short. */
static void note_signal(int number)
{
    if (number != SIGCHLD)
        stop_signal = number;
}

static void handle_signals(void (*handler)(int))
{
    struct sigaction wanted = {.sa_handler = handler, .sa_flags = SA_RESTART}, before;
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        sigaction(SIGNALS[i], NULL, &before);
        if (SIGNALS[i] != SIGHUP || before.sa_handler != SIG_IGN) /* as it is under nohup */
            sigaction(SIGNALS[i], &wanted, NULL);
    }
}

/* Returns the seconds slept. It is never more than a tick, so time under Ctrl-Z counts for nothing. */
static double nap(void)
{
    struct timespec tick = {0, (long)(TICK * 1e9)}, left;
    return nanosleep(&tick, &left) == 0 ? TICK : TICK - left.tv_nsec / 1e9;
}

/* Ends a job's process, and every process that it started. */
static void kill_worker(Worker *worker)
{
    kill(worker->process, SIGKILL);
    kill(-worker->process, SIGKILL);
    waitpid(worker->process, NULL, 0);
    worker->process = 0;
}

void open_scratch(void)
{
    const char *parent = getenv("TMPDIR");
    handle_signals(note_signal);
    snprintf(scratch, sizeof scratch, "%s/cardmatch-XXXXXX", parent != NULL && *parent ? parent : "/tmp");
    if (mkdtemp(scratch) == NULL) {
        scratch[0] = '\0';
        fail("cannot make a temporary folder: %s; set TMPDIR to another place", strerror(errno));
    }
    setenv("TMPDIR", scratch, 1); /* so that a compiler that is killed leaves nothing elsewhere */
}

void close_scratch(void)
{
    for (Worker *worker = workers; worker < workers + MOST_WORKERS; worker++)
        if (worker->process > 0)
            kill_worker(worker);
    /* A dying compiler may still add a file, so this tries more than once. */
    for (int tries = 0; scratch[0] != '\0' && rmdir(scratch) != 0 && tries < 100; tries++) {
        int descriptor = open(scratch, O_RDONLY);
        DIR *folder = fdopendir(descriptor);
        if (folder == NULL)
            break;
        for (struct dirent *file; (file = readdir(folder)) != NULL;)
            unlinkat(descriptor, file->d_name, 0);
        closedir(folder);
        nap();
    }
    handle_signals(SIG_DFL);
    if (stop_signal != 0)
        raise(stop_signal);
}

const char *scratch_folder(void)
{
    return scratch;
}

static size_t report_size(const Jobs *jobs)
{
    return sizeof(Report) + (size_t)jobs->outcome_count;
}

/* Takes away the terminal, the input, the output and core files. */
static void isolate(void)
{
    int nothing = open("/dev/null", O_RDWR);
    setsid();
    handle_signals(SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int stream = 0; stream <= 2; stream++)
        dup2(nothing, stream);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* for when this program gets kill -9 */
#endif
}

static void start(Worker *worker, const Jobs *jobs, int job)
{
    Report *report = mmap(NULL, report_size(jobs), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (report == MAP_FAILED)
        fail("out of memory");
    report->deal = report->seat = NONE;
    *worker = (Worker){fork(), job, NONE, {0, 0}, report};
    if (worker->process < 0)
        fail("cannot start a process: %s", strerror(errno));
    if (worker->process == 0) {
        isolate();
        jobs->run(job, report);
        report->is_finished = true;
        _exit(0);
    }
}

/* Charges the time slept to the seat that is thinking. Returns whether that seat has run out. */
static bool is_out_of_time(Worker *worker, double slept, double limit)
{
    int deal = worker->report->deal, seat = worker->report->seat;
    if (deal != worker->deal)
        worker->deal = deal, worker->seconds[0] = worker->seconds[1] = 0;
    return (seat == 0 || seat == 1) && (worker->seconds[seat] += slept) > limit;
}

/* Returns whether the job has ended. If it ended badly, its report then says how. */
static bool has_ended(Worker *worker, double slept, double limit)
{
    Report *report = worker->report;
    siginfo_t end = {0};
    /* WNOWAIT keeps the process's number in use until kill_worker is done with it. */
    waitid(P_PID, (id_t)worker->process, &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0 && !is_out_of_time(worker, slept, limit))
        return false;
    int deal = report->deal, seat = report->seat;
    kill_worker(worker);
    if (end.si_pid == 0) {
        report->deal = deal, report->seat = seat; /* it may have moved on before the kill */
        snprintf(report->fault, TEXT_SIZE, "took more than %g seconds", limit);
    } else if (end.si_code != CLD_EXITED) {
        snprintf(report->fault, TEXT_SIZE, "crashed (%s)", strsignal(end.si_status));
    } else if (!report->is_finished) {
        snprintf(report->fault, TEXT_SIZE, "exited with status %d", end.si_status);
    }
    return true;
}

void run_jobs(Jobs jobs)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    Worker *end = workers + (cores < 1 ? 1 : cores < MOST_WORKERS ? cores : MOST_WORKERS);
    bool is_watched = isatty(STDERR_FILENO);
    int started = 0, ended = 0, shown = NONE, width = 0;
    for (double slept = 0; ended < jobs.count && stop_signal == 0; slept = nap()) {
        for (Worker *worker = workers; worker < end; worker++) {
            if (worker->process != 0 && has_ended(worker, slept, jobs.time_limit)) {
                jobs.finish(worker->job, worker->report);
                munmap(worker->report, report_size(&jobs));
                ended++;
            }
            if (worker->process == 0 && started < jobs.count)
                start(worker, &jobs, started++);
        }
        if (is_watched && ended != shown)
            width = fprintf(stderr, "\r%s: %d of %d", jobs.label, shown = ended, jobs.count);
    }
    if (is_watched)
        fprintf(stderr, "\r%*s\r", width + 2, ""); /* the 2 wipe a ^C too */
    if (stop_signal != 0)
        close_scratch();
}
