/* Each job runs in a process of its own, so that whatever a student's code does ends with that process. */
#include "steps.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

enum { MOST_WORKERS = 64, SEAL = 0x5ea1ed42 };

/* The shell holds each of the compiler's own processes to 60 seconds and 1 GB. This is for a compiler that hangs. */
const Limits COMPILING = {600, 600, 2048};

/* The seconds between two looks at the running jobs. */
#define TICK 0.01

typedef struct Worker {
    pid_t process; /* 0 while it has no job */
    int job, report_file, failed_starts;
    bool is_tidying, is_done; /* its process only removes the job's folder; the job need not run again */
    char *folder;
    unsigned step;
    double seconds_before, waiting_seconds; /* processor time when the step began, and time asleep since */
} Worker;

typedef struct Usage {
    double seconds, megabytes;
    bool is_waiting;
} Usage;

static Worker workers[MOST_WORKERS];
static int progress_width; /* of the line on the terminal, or 0 */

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

static void stop_jobs(void)
{
    for (Worker *worker = workers; worker < workers + MOST_WORKERS; worker++)
        if (worker->process > 0)
            kill_worker(worker);
    if (progress_width > 0)
        fprintf(stderr, "\r%*s\r", progress_width + 2, ""); /* the 2 wipe a ^C too */
    progress_width = 0;
}

static void redirect(int stream, const char *path)
{
    int file = open(path, O_RDWR | O_CREAT | O_APPEND, 0600);
    if (file < 0 || dup2(file, stream) < 0)
        fail("cannot open %s: %s", path, strerror(errno));
    if (file != stream)
        close(file);
}

/* Takes away the terminal, the input, the output and the other jobs. Stderr stays, for a fault of the machine. */
static void isolate(Worker *own)
{
    int report_file = fcntl(own->report_file, F_DUPFD, REPORT_FILE + 1);
    progress_width = 0;
    setsid();
    hold_signals(false);
    for (Worker *worker = workers; worker < workers + MOST_WORKERS; worker++) {
        if ((worker->process > 0 && !worker->is_tidying) || worker == own)
            close(worker->report_file);
        worker->process = 0;
    }
    redirect(STDIN_FILENO, "/dev/null");
    redirect(STDOUT_FILENO, "/dev/null");
    dup2(report_file, REPORT_FILE);
    close(report_file);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* for when this program gets kill -9 */
#endif
}

static void move_into(const char *folder, bool keeps_output)
{
    const char *home = text_of("%s/home", folder);
    int users_errors = dup(STDERR_FILENO);
    make_way_for(text_of("%s/", home));
    if (keeps_output)
        redirect(STDOUT_FILENO, text_of("%s/output", folder));
    redirect(STDERR_FILENO, keeps_output ? text_of("%s/errors", folder) : "/dev/null");
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_OUTPUT, MOST_OUTPUT});
    if (chdir(home) != 0 || setenv("HOME", home, 1) != 0 || setenv("TMPDIR", home, 1) != 0 || !confine()) {
        dup2(users_errors, STDERR_FILENO);
        fail("cannot confine a student's code to a folder of its own: %s", strerror(errno));
    }
    close(users_errors);
}

static void start(Worker *worker, const Jobs *jobs, int job, int failed_starts)
{
    static long number;
    char name[40];
    snprintf(name, sizeof name, "job-%ld", ++number);
    Report *report = allocate_zeros(1, jobs->report_size);
    *report = (Report){.front_seal = SEAL, .limits = COMPILING, .back_seal = SEAL};
    *worker = (Worker){.job = job, .failed_starts = failed_starts, .folder = in_scratch(name)};
    /* The report's file has the folder's name only for a moment. */
    worker->report_file = open(worker->folder, O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0600);
    if (write(worker->report_file, report, jobs->report_size) != (ssize_t)jobs->report_size ||
        unlink(worker->folder) != 0) {
        require_disk_space();
        fail("cannot write in the temporary folder: %s", strerror(errno));
    }
    free(report);
    fflush(stdout); /* or the job would inherit what is waiting there */
    if ((worker->process = fork()) < 0)
        fail("cannot start a process: %s", strerror(errno));
    if (worker->process == 0) {
        isolate(worker);
        if (failed_starts > 0) /* the first start has told the cause */
            redirect(STDERR_FILENO, "/dev/null");
        if (jobs->runs_students_code)
            move_into(worker->folder, jobs->work_of != NULL);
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

/* Returns false if the job has written over the report, or has cut its file short. */
static bool read_report(const Worker *worker, Report *report, size_t size)
{
    bool is_whole = pread(worker->report_file, report, size, 0) == (ssize_t)size;
    TERMINATE(report->fault);
    return is_whole && report->front_seal == SEAL && report->back_seal == SEAL && (unsigned)report->ending < GARBLED;
}

/* Returns the limit that the job's step has gone over, or FINISHED for none. */
static Ending limit_passed(Worker *worker, double slept)
{
    Report report;
    if (!read_report(worker, &report, sizeof report))
        return GARBLED;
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
static Report *final_report(Worker *worker, const Jobs *jobs, double slept)
{
    size_t size = jobs->report_size;
    siginfo_t end = {0};
    /* WNOWAIT keeps the process's number in use until kill_worker is done with it. */
    waitid(P_PID, (id_t)worker->process, &end, WEXITED | WNOHANG | WNOWAIT);
    Ending ending = end.si_pid == 0 ? limit_passed(worker, slept) : FINISHED;
    if (end.si_pid == 0 && ending == FINISHED)
        return NULL;
    Report *report = allocate_zeros(1, size);
    if (!read_report(worker, report, size))
        ending = GARBLED;
    if (end.si_pid == 0 && ending != GARBLED && report->step != worker->step) { /* it has just moved on */
        free(report);
        return NULL;
    }
    kill_worker(worker);
    if (ending == GARBLED) {
        report->fault[0] = '\0';
    } else if (end.si_pid != 0 && end.si_code != CLD_EXITED) {
        ending = end.si_status == SIGKILL ? KILLED : CRASHED;
        snprintf(report->fault, TEXT_SIZE, "crashed (%s)", strsignal(end.si_status));
    } else if (end.si_pid != 0 && !report->is_finished) {
        ending = EXITED;
        snprintf(report->fault, TEXT_SIZE, "exited with status %d", end.si_status);
    }
    if (ending != FINISHED)
        report->ending = ending;
    lseek(worker->report_file, (off_t)size, SEEK_SET);
    char *added = rest_of(fdopen(worker->report_file, "r"));
    report->has_started = added[0] != '\0' || ending == GARBLED;
    report->folder = worker->folder;
    report->place[0] = report->quote[0] = report->origin[0] = report->detail[0] = '\0';
    if (jobs->work_of != NULL && ending != GARBLED)
        explain_sanitizer(added, jobs->work_of(worker->job), report);
    free(added);
    if (report->ending != FINISHED || report->fault[0] != '\0')
        require_disk_space();
    return report;
}

/* An older sanitizer fails to start now and then, so a start is tried again. */
static void follow_up(Worker *worker, const Jobs *jobs, Report *report)
{
    bool is_tried_again = !report->has_started && worker->failed_starts + 1 < (jobs->runs_students_code ? 10 : 4);
    if (!is_tried_again && !report->has_started && jobs->runs_students_code)
        fail("the process for a student's code did not start: it %s", report->fault[0] ? report->fault : "hangs");
    worker->is_done = !is_tried_again && jobs->finish(worker->job, report);
    worker->failed_starts = is_tried_again ? worker->failed_starts + 1 : 0;
    worker->is_tidying = true;
    free(report);
    /* If the code has left files, a process removes them, since this one must go on watching the other jobs. */
    for (const char *const *name = (const char *[]){"/output", "/errors", "/home", "", NULL}; *name != NULL; name++) {
        char *path = text_of("%s%s", worker->folder, *name);
        remove(path);
        free(path);
    }
    if (is_folder(worker->folder) && (worker->process = fork()) == 0) {
        remove_folder(worker->folder);
        _exit(0);
    }
}

/* Returns whether the worker has just become free for another job. */
static bool attend_to(Worker *worker, const Jobs *jobs, double slept)
{
    Report *report = worker->process != 0 && !worker->is_tidying ? final_report(worker, jobs, slept) : NULL;
    if (report != NULL)
        follow_up(worker, jobs, report);
    if (!worker->is_tidying || (worker->process > 0 && waitpid(worker->process, NULL, WNOHANG) == 0))
        return false;
    worker->process = 0;
    worker->is_tidying = false;
    free(worker->folder);
    if (worker->is_done)
        return true;
    start(worker, jobs, worker->job, worker->failed_starts);
    return false;
}

void run_jobs(Jobs jobs)
{
    static bool tidies_at_exit;
    if (!tidies_at_exit)
        tidies_at_exit = atexit(stop_jobs) == 0;
    Worker *end = workers + worker_count();
    bool is_watched = jobs.label != NULL && isatty(STDERR_FILENO);
    int started = 0, ended = 0, shown = NONE;
    for (double slept = 0;; slept = nap()) {
        end_if_signalled();
        for (Worker *worker = workers; worker < end; worker++) {
            ended += attend_to(worker, &jobs, slept);
            if (worker->process == 0 && started < jobs.count)
                start(worker, &jobs, started++, 0);
        }
        if (is_watched && ended != shown)
            progress_width = fprintf(stderr, "\r%s: %d of %d", jobs.label, shown = ended, jobs.count);
        if (ended == jobs.count)
            break;
    }
    stop_jobs();
}
