/* What the programs that run students' code share. Include it first: it asks for POSIX. */
#ifndef COMMON_H
#define COMMON_H

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLASSROOM "examples/classroom/"
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { TEXT_SIZE = 400, NONE = -1 };

/* ---- program.c: how a program ends, and texts that last until it does ---- */

/* Each program defines these two. */
extern const char PROGRAM_NAME[];
extern const int FAILURE_STATUS;

/* These three end the program: for a fault of the machine, for a wrong command line, and normally. */
void fail(const char *format, ...);
void refuse(const char *format, ...);
void finish(int status);
void *allocate_zeros(size_t count, size_t size);
char *text_of(const char *format, ...);
/* The rest of a stream, which is then closed. It is empty if the stream is NULL. */
char *rest_of(FILE *stream);
/* It is empty if the file cannot be opened. */
char *read_file(const char *path);
/* Runs a shell command, and returns whether it succeeded. *output gets all that it printed. */
bool run_command(const char *command, char **output);

/* ---- text.c: keeps a student's text as text ---- */

void print_text(const char *text);
void print_lines(const char *indent, const char *text);
void print_field(const char *text);
char *as_plain_path(char *name);
const char *as_shell_word(const char *text);

/* ---- scratch.c: the folder for temporary files, which goes when the program ends ---- */

void open_scratch(void);
void close_scratch(void);
const char *scratch_folder(void);
char *in_scratch(const char *name);
void require_disk_space(void);
void make_folder(const char *path);
/* If the path is taken, the first link stays. */
void make_link(const char *target, const char *path);
void write_file(const char *path, const char *text);
/* Puts the names that the user knows in place of the temporary ones. */
char *with_real_names(const char *text);

/* ---- sources.c: finds a student's files ---- */

typedef struct Source {
    const char *path;
    const char *name;   /* what an #include calls it */
    bool is_cpp;
    int depth;          /* how many folders below the student's own it lies */
    const char *link;   /* what the compiler gets, since it reads some names as options or as code */
    const char *search; /* the options that find the student's headers */
    const char *object;
    char *messages;     /* what the compiler said last */
    struct Definition *definitions;
    enum { HELPER, WANTED, LEFT_OUT } role; /* a helper is linked only if a wanted source needs it */
} Source;

typedef struct Sources {
    Source *items; /* the least deep first */
    int count;
    bool is_folder;
    const char *other_file;      /* the first that is neither a source nor a header, or NULL */
    const char *unreadable_code; /* which source or header was passed over and why, or NULL */
} Sources;

static inline Source *end_of(Sources sources)
{
    return sources.items + sources.count;
}

typedef struct Looking {
    bool takes_cpp;
    bool with_neighbours;  /* a single file brings the sources beside it */
    const char *own_mark;  /* s17_X.h beside s17_MARK.c is its X.h; or NULL */
    const char *stand_ins; /* a folder of headers that come after the student's and the system's, or NULL */
} Looking;

/* Sorts the names of a command line, keeps one name for each file or folder, and returns their count. */
int keep_distinct(char **names, int count);
/* Makes the folder `work` for its links. Returns NULL, or why the file or folder `name` cannot be read. */
const char *find_sources(Sources *sources, const char *name, Looking looking, const char *work);
char *folder_in(const char *path);
const char *last_part(const char *path);
bool is_folder(const char *path);
bool is_c(const char *path);
bool is_cpp(const char *path);

/* ---- headers.c: lets a source find its headers as it did on its author's computer ---- */

/* Gives a header that is marked like `source` the name that its author gave it. */
void restore_names(Sources headers, const char *source, const char *mark);
/* Whether any of the files has an #include for it. */
bool includes(Sources files, const Source *header);
/* The one with that name, or else with that name in another case, or else NULL. */
const Source *header_called(Sources headers, const char *name);
void serve_headers(Sources sources, Sources headers, Sources stand_ins, const char *work);

/* ---- definitions.c: tells what a source defines ---- */

typedef struct Definition {
    const char *name;
    const char *parameters, *body; /* a function's text between ( and ), and from { to }; NULL for a variable */
    bool is_static;
    bool is_only_declared; /* a variable that is given no value, or a type */
    struct Definition *next;
} Definition;

bool is_in_word(char byte);
Definition *definitions_in(const char *preprocessed);
const Definition *definition_of(const Source *source, const char *name);

/* ---- compile.c: one dialect of C and one of C++, whatever the compiler ---- */

/* Options for code that a sanitizer is to explain, and for the same code where there is no sanitizer. */
const char *debugging_options(Sources sources, const Source *source, bool is_sanitized);
/* Compiles a file of the project's own, and returns its object as a word of a command. */
const char *compiled_once(const char *source);
/* A source that cannot be preprocessed gets no definitions. */
void read_definitions(Source *source, const char *options);
/* Each of these returns whether it succeeded. */
bool run_compiler(const char *arguments, char **messages);
/* `appendix` is C text that follows the source's own, so it sees static names too. */
bool compile(Source *source, const char *options, const char *appendix);
/* The compiled sources, as words of a link line. The helpers go into a new archive beside `library`. */
const char *objects_of(Sources sources, const char *library);
bool link_library(const char *objects, const char *options, const char *library, char **messages);
/* The first error among a compiler's messages, or else their last line. */
char *first_error(const char *messages);
void find_compiler(void);

/* ---- jobs.c: runs work in processes of its own, and cleans up after them ---- */

typedef struct Limits {
    double seconds;         /* of processor time */
    double waiting_seconds; /* spent asleep, which a busy machine does not add to */
    double megabytes;       /* of RAM, for the whole process */
} Limits;

typedef enum Ending { FINISHED, CRASHED, BAD_ACCESS, EXITED, TOO_SLOW, ASLEEP, TOO_BIG } Ending;

/* Memory that a job shares with this program, so it outlasts a crash. Each kind of job adds its own fields. */
typedef struct Report {
    volatile unsigned step; /* the limits count from the last change of this */
    volatile Limits limits;
    volatile pid_t process; /* the one that they hold for, if it is not the job's own */
    volatile bool is_finished;
    volatile int starts;    /* while a host is starting, how often that may be tried; otherwise 0 */
    char work[TEXT_SIZE];   /* the folder that has the links to the student's files, or empty */
    Ending ending;
    char fault[TEXT_SIZE];  /* what went wrong, unless the job went over a limit */
    char place[TEXT_SIZE];  /* the student's file, line and function, if a sanitizer named them */
    char origin[TEXT_SIZE]; /* the same for the allocation of the block that a sanitizer speaks of */
    size_t block_size;      /* in bytes */
} Report;

typedef struct Jobs {
    const char *label; /* for the progress on a terminal, or NULL */
    int count;
    size_t report_size;
    void (*run)(int job, void *report);    /* called in the job's process */
    bool (*finish)(int job, void *report); /* called here; returns false to have the job run again */
} Jobs;

/* A job finds its report in this file, and a sanitizer adds its own text at the end. */
enum { REPORT_FILE = 3 };
extern const Limits COMPILING;

void run_jobs(Jobs jobs);
void stop_jobs(void);
/* Holds back a signal that would end the program, until it has tidied up. */
void hold_signals(void);
void release_signals(void);

/* ---- inside.c: a job's own side. It needs no other file here, so a host can have it too. ---- */

void *open_report(void);
/* A host's answer to build_host, which starts it with a library to load. */
void try_library(const char *path);
void begin_step(Limits limits);
/* Sends a stream to a new file, which stops growing at MOST_OUTPUT bytes. */
enum { MOST_OUTPUT = 8 << 20 };
void capture(int stream, const char *path);

/* ---- sanitizer.c: hosts, which are programs that load a student's library, and what they report ---- */

#define OVERRUN "went outside an array or a variable"

/* Returns whether the host could be built, and could load a library. If not, *messages says why. */
bool build_host(const char *host, const char *sources, const char *link_flags, bool is_sanitized, char **messages);
/* Links a host that has been built again, under another name and with other flags. */
bool link_host(const char *host, const char *name, const char *link_flags, char **messages);
/* Turns a job's process into a host. If that fails, the report says why. */
void become_host(const char *host, const char *library_to_try, Report *report);
/* Cuts off the line that a sanitizer adds to a crashed program's stderr. */
char *without_sanitizers_line(char *output);
void explain_sanitizer(const char *text, Report *report);

#endif
