/* What the programs that run students' code share. Include it first: it asks for POSIX. */
#ifndef COMMON_H
#define COMMON_H

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include <stdbool.h>
#include <stdio.h>

enum { TEXT_SIZE = 400, NONE = -1 };

/* ---- program.c ---- */

/* Each program defines these two. */
extern const char PROGRAM_NAME[];
extern const int FAILURE_STATUS;

/* These three end the program: for a fault of the machine, for a wrong command line, and normally. */
void fail(const char *format, ...);
void refuse(const char *format, ...);
void finish(int status);
void *allocate_zeros(size_t count, size_t size);
char *text_of(const char *format, ...);

/* ---- text.c ---- */

void print_text(const char *text);
void print_field(const char *text);
char *as_plain_path(char *name);

/* ---- jobs.c: runs work in processes of its own, and cleans up after them ---- */

/* Memory that a job shares with this program, so that it can be read after a crash too. */
typedef struct Report {
    volatile int deal; /* the one in play, or NONE */
    volatile int seat; /* the one whose code ran last, or NONE. The clock runs for that seat. */
    volatile bool is_finished;
    char fault[TEXT_SIZE];
    unsigned char outcomes[];
} Report;

typedef struct Jobs {
    const char *label;
    int count, outcome_count;
    double time_limit; /* the seconds that one seat may take in one deal */
    void (*run)(int job, Report *report);    /* called in the job's process */
    void (*finish)(int job, Report *report); /* called here; report->fault is set if the job failed */
} Jobs;

/* Makes the folder for temporary files, which goes when the program ends. */
void open_scratch(void);
void close_scratch(void);
const char *scratch_folder(void);
void run_jobs(Jobs jobs);

#endif
