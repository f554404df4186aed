/* One job leaves a file whose removal hangs. Meanwhile another must be held to its limit, and a signal be heard. */
#include "../../examples/classroom/run/run.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>

const char PROGRAM_NAME[] = "slow_removal";
const int FAILURE_STATUS = 3;

static bool is_slow = true;

/* This takes the place of the C library's. */
int remove(const char *path)
{
    if (is_slow && strcmp(last_part(path), "left") == 0) {
        mkdir(in_scratch("removing"), 0700);
        for (int i = 0; i < 20; i++)
            sleep(1);
        fputs("nothing ended the removal\n", stderr);
    }
    return unlink(path) == 0 ? 0 : rmdir(path);
}

static void run(int job, void *report)
{
    if (job == 0) {
        close(open("left", O_WRONLY | O_CREAT, 0600));
        return;
    }
    for (int i = 0; i < 2000 && !is_folder(in_scratch("removing")); i++)
        usleep(10000);
    begin_step((Limits){0.1, 0.1, 100});
    sleep(10);
    (void)report;
}

static bool note_end(int job, void *report)
{
    if (job == 1 && ((Report *)report)->ending == ASLEEP && is_folder(in_scratch("job-1"))) {
        fputs("the other job was stopped while the folder was still there\n", stderr);
        is_slow = false;
        raise(SIGTERM);
    }
    return true;
}

int main(void)
{
    open_scratch();
    run_jobs((Jobs){NULL, 2, sizeof(Report), run, note_end, .runs_students_code = true});
    finish(0);
}
