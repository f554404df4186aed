/* Each job runs in a process of its own, so that whatever a student's code does ends with that process. */
#include "common.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

enum { MOST_WORKERS = 64 };

/* The seconds between two looks at the running jobs. */
#define TICK 0.01

typedef struct Worker {
    pid_t process; /* 0 while it has no job */
    int job, report_file, failed_starts;
    unsigned step;
    double seconds_before, waiting_seconds; /* processor time when the step began, and time asleep since */
} Worker;

typedef struct Usage {
    double seconds, megabytes;
    bool is_waiting;
} Usage;

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGPIPE, SIGXFSZ, SIGCHLD};
static volatile sig_atomic_t stop_signal;
static Worker workers[MOST_WORKERS];

/* SIGCHLD has only to cut a nap short. */
static void note_signal(int number)
{
    if (number != SIGCHLD)
        stop_signal = number;
}

static void handle_signals(void (*handler)(int))
{
    struct sigaction wanted = {.sa_handler = handler, .sa_flags = SA_RESTART}, before;
    for (int i = 0; i < COUNT(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &before);
        bool may_be_ignored = SIGNALS[i] == SIGHUP || SIGNALS[i] == SIGPIPE; /* as under nohup, or under Python */
        if (!may_be_ignored || before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &wanted, NULL);
    }
}

void hold_signals(void)
{
    handle_signals(note_signal);
}

void release_signals(void)
{
    handle_signals(SIG_DFL);
    if (stop_signal != 0)
        raise(stop_signal);
}

/* Returns the seconds slept. It is never more than a tick, so time under Ctrl-Z counts for nothing. */
static double nap(void)
{
    struct timespec tick = {0, (long)(TICK * 1e9)}, left;
    return nanosleep(&tick, &left) == 0 ? TICK : TICK - left.tv_nsec / 1e9;
}

static int worker_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    if (cores > MOST_WORKERS)
        return MOST_WORKERS;
    return cores < 1 ? 1 : (int)cores;
}

/* Ends a job's process, and every process that it started. */
static void kill_worker(Worker *worker)
{
    kill(worker->process, SIGKILL);
    kill(-worker->process, SIGKILL);
    waitpid(worker->process, NULL, 0);
    worker->process = 0;
}

void stop_jobs(void)
{
    for (Worker *worker = workers; worker < workers + MOST_WORKERS; worker++)
        if (worker->process > 0)
            kill_worker(worker);
}

/* Takes away the terminal, the input, the output and the other jobs' reports. */
static void isolate(const Worker *own)
{
    int report_file = fcntl(own->report_file, F_DUPFD, REPORT_FILE + 1), nothing = open("/dev/null", O_RDWR);
    setsid();
    handle_signals(SIG_DFL);
    for (const Worker *worker = workers; worker < workers + MOST_WORKERS; worker++)
        if (worker->process > 0 || worker == own)
            close(worker->report_file);
    for (int stream = 0; stream <= 2; stream++)
        dup2(nothing, stream);
    dup2(report_file, REPORT_FILE);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* for when this program gets kill -9 */
#endif
}

static void start(Worker *worker, const Jobs *jobs, int job, int failed_starts)
{
    char *path = in_scratch("report");
    Report *report = allocate_zeros(1, jobs->report_size);
    report->limits = COMPILING;
    *worker = (Worker){.job = job, .failed_starts = failed_starts};
    worker->report_file = open(path, O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0600);
    if (write(worker->report_file, report, jobs->report_size) != (ssize_t)jobs->report_size || unlink(path) != 0) {
        require_disk_space();
        fail("cannot write in the temporary folder: %s", strerror(errno));
    }
    free(report);
    free(path);
    fflush(stdout); /* or the job would inherit what is waiting there */
    if ((worker->process = fork()) < 0)
        fail("cannot start a process: %s", strerror(errno));
    if (worker->process == 0) {
        isolate(worker);
        report = open_report();
        jobs->run(job, report);
        report->is_finished = true;
        _exit(0);
    }
}

/* Only Linux tells this. Elsewhere a process always counts as waiting, so that limit alone holds. */
static Usage usage_of(pid_t process)
{
    char path[40], text[1000] = "", state = 'S';
    double user_ticks = 0, system_ticks = 0, pages = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)process);
    int file = open(path, O_RDONLY);
    if (file >= 0 && read(file, text, sizeof text - 1) > 0 && strrchr(text, ')') != NULL)
        sscanf(strrchr(text, ')'),
               ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %*s %*s %*s %*s %*s %*s %*s %*s %lf", &state,
               &user_ticks, &system_ticks, &pages);
    if (file >= 0)
        close(file);
    return (Usage){(user_ticks + system_ticks) / sysconf(_SC_CLK_TCK), pages * sysconf(_SC_PAGESIZE) / (1 << 20),
                   state != 'R' && state != 'D'};
}

static void read_report(const Worker *worker, void *report, size_t size)
{
    if (pread(worker->report_file, report, size, 0) != (ssize_t)size)
        fail("cannot read a job's report: %s", strerror(errno));
}

/* Returns the limit that the job's step has gone over, or FINISHED for none. */
static Ending limit_passed(Worker *worker, double slept)
{
    Report report;
    read_report(worker, &report, sizeof report);
    Usage usage = usage_of(report.process != 0 ? report.process : worker->process);
    if (report.step != worker->step) {
        worker->step = report.step;
        worker->seconds_before = usage.seconds;
        worker->waiting_seconds = 0;
    } else if (usage.is_waiting && (worker->waiting_seconds += slept) > report.limits.waiting_seconds) {
        return ASLEEP;
    } else if (usage.seconds - worker->seconds_before > report.limits.seconds + 2 * TICK) { /* it counts in ticks */
        return TOO_SLOW;
    }
    return usage.megabytes > report.limits.megabytes ? TOO_BIG : FINISHED;
}

/* Returns the job's report once the job has ended, and otherwise NULL. */
static Report *final_report(Worker *worker, size_t size, double slept)
{
    siginfo_t end = {0};
    /* WNOWAIT keeps the process's number in use until kill_worker is done with it. */
    waitid(P_PID, (id_t)worker->process, &end, WEXITED | WNOHANG | WNOWAIT);
    Ending ending = end.si_pid == 0 ? limit_passed(worker, slept) : FINISHED;
    if (end.si_pid == 0 && ending == FINISHED)
        return NULL;
    Report *report = allocate_zeros(1, size);
    read_report(worker, report, size);
    if (end.si_pid == 0 && report->step != worker->step) { /* it has just moved on */
        free(report);
        return NULL;
    }
    kill_worker(worker);
    if (end.si_pid != 0 && end.si_code != CLD_EXITED) {
        ending = CRASHED;
        snprintf(report->fault, TEXT_SIZE, "crashed (%s)", strsignal(end.si_status));
    } else if (end.si_pid != 0 && !report->is_finished) {
        ending = EXITED;
        snprintf(report->fault, TEXT_SIZE, "exited with status %d", end.si_status);
    }
    if (ending != FINISHED)
        report->ending = ending;
    lseek(worker->report_file, (off_t)size, SEEK_SET);
    char *sanitizers_text = rest_of(fdopen(worker->report_file, "r"));
    explain_sanitizer(sanitizers_text, report);
    free(sanitizers_text);
    if (report->ending != FINISHED || report->fault[0] != '\0')
        require_disk_space();
    return report;
}

void run_jobs(Jobs jobs)
{
    Worker *end = workers + worker_count();
    bool is_watched = jobs.label != NULL && isatty(STDERR_FILENO);
    int started = 0, ended = 0, shown = NONE, width = 0;
    for (double slept = 0; stop_signal == 0; slept = nap()) {
        for (Worker *worker = workers; worker < end; worker++) {
            Report *report = worker->process != 0 ? final_report(worker, jobs.report_size, slept) : NULL;
            if (report != NULL && worker->failed_starts + 1 < report->starts)
                start(worker, &jobs, worker->job, worker->failed_starts + 1);
            else if (report != NULL && jobs.finish(worker->job, report))
                ended++;
            else if (report != NULL)
                start(worker, &jobs, worker->job, 0);
            free(report);
            if (worker->process == 0 && started < jobs.count)
                start(worker, &jobs, started++, 0);
        }
        if (is_watched && ended != shown)
            width = fprintf(stderr, "\r%s: %d of %d", jobs.label, shown = ended, jobs.count);
        if (ended == jobs.count)
            break;
    }
    if (is_watched)
        fprintf(stderr, "\r%*s\r", width + 2, ""); /* the 2 wipe a ^C too */
    if (stop_signal != 0)
        close_scratch();
}
