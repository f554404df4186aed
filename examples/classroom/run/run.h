/*
 * Runs work in processes that are limited and confined, and tells how each one ended.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef RUN_H
#define RUN_H

#include "../base/base.h"

/* ---- confine.c: keeps a student's code from changing anything outside its own folder ---- */

/* Without Landlock, this warns of one submission and fails for more. */
void choose_confinement(int submission_count, bool is_unconfined);

/* ---- inside.c: a job's own side. It calls no other file here, so a host can have it too. ---- */

typedef struct Limits {
    double seconds;         /* of processor time */
    double waiting_seconds; /* spent asleep, which a busy machine does not add to */
    double megabytes;       /* of RAM, for the whole process */
} Limits;

/* A job is GARBLED if it has written over its report, and then nothing else in the report can be believed. */
typedef enum Ending {
    FINISHED, CRASHED, KILLED, BAD_ACCESS, EXITED, TOO_SLOW, ASLEEP, TOO_BIG, TOO_MANY_FILES, GARBLED
} Ending;

/* Memory that a job shares with this program, so it outlasts a crash. Each kind of job adds its own fields. */
typedef struct Report {
    unsigned front_seal;
    volatile unsigned step; /* the limits count from the last change of this */
    volatile Limits limits;
    unsigned back_seal;
    volatile pid_t process; /* the one that they hold for, if it is not the job's own */
    volatile bool is_finished;
    Ending ending;
    char fault[TEXT_SIZE]; /* what went wrong, unless the job went over a limit */

    /* This program fills in the rest when the job has ended. */
    bool has_started;
    const char *folder;         /* has the files `output` and `errors`, if they were kept */
    char place[TEXT_SIZE];      /* the student's file, line and function, if a sanitizer named them */
    char origin[TEXT_SIZE];     /* the same for the allocation of the block that a sanitizer speaks of */
    char quote[TEXT_SIZE];      /* the line at `place`, with its number */
    char detail[3 * TEXT_SIZE]; /* what else the sanitizer knows, in sentences that each follow a space */
} Report;

/* Ends a text that a job may have written over. */
#define TERMINATE(text) ((text)[sizeof(text) - 1] = '\0')

void *open_report(void);
/* A host's answer to build_host, which starts it with a library to load. */
void try_library(const char *path);
void begin_step(Limits limits);

/* ---- sanitizer.c: puts AddressSanitizer's reports into a beginner's words ---- */

#define OVERRUN "went outside an array or a variable"

/* Cuts off the line that a sanitizer adds to a crashed program's stderr. */
char *without_sanitizers_line(char *output);

/* ---- jobs.c: runs work in processes of its own, and cleans up after them ---- */

typedef struct Jobs {
    const char *label; /* for the progress on a terminal, or NULL */
    int count;
    size_t report_size;
    void (*run)(int job, void *report);    /* called in the job's process */
    bool (*finish)(int job, void *report); /* called here; returns false to have the job run again */
    bool runs_students_code;               /* then it is confined to an empty folder of its own */
    const char *(*work_of)(int job);       /* its private folder, if its output and a sanitizer's lines are wanted */
} Jobs;

/* A file that a student's code writes stops growing at this many bytes. */
enum { MOST_OUTPUT = 8 << 20 };

void run_jobs(Jobs jobs);

/* ---- hosts.c: a host is a program that loads a student's library ---- */

/* Returns whether the host could be built, and could load a library. If not, *messages says why. */
bool build_host(const char *host, const char *sources, const char *link_flags, bool is_sanitized, char **messages);
/* Links a host that has been built again, under another name and with other flags. */
bool link_host(const char *host, const char *name, const char *link_flags, char **messages);
/* Turns a job's process into a host. If that fails, the job has not started. */
void become_host(const char *host, const char *library_to_try, Report *report);

#endif
