/*
 * What the programs that run students' code share. Include it first: it asks for POSIX.
 *
 * A submission is what one student handed in. It goes one way: the command line, intake, a private folder, compiling,
 * and jobs that run it. Only intake knows the teacher's folders.
 *
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef COMMON_H
#define COMMON_H

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define CLASSROOM "examples/classroom/"
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { TEXT_SIZE = 400, NONE = -1 };

/* ---- printing.c: keeps a student's text as text ---- */

void print_text(FILE *stream, const char *text);
void print_lines(const char *indent, const char *text);
void print_field(const char *text);

/* ---- program.c: how a program ends, and texts that last until it does ---- */

/* Each program defines these two. */
extern const char PROGRAM_NAME[];
extern const int FAILURE_STATUS;

/* Prints one line on stderr. */
void warn_user(const char *text);
/* These end the program: for a fault of the machine, for a wrong command line, and normally. */
void fail(const char *format, ...);
void refuse(const char *format, ...);
void refuse_option(char **argv);
void finish(int status);
/* Holds back a signal that would end the program, so that it can tidy up first. */
void hold_signals(void);
void end_if_signalled(void);
void release_signals(void);
void *allocate_zeros(size_t count, size_t size);
char *text_of(const char *format, ...);
/* The rest of a stream, which is then closed. It is empty if the stream is NULL. */
char *rest_of(FILE *stream);
/* It is empty if the file cannot be opened. */
char *read_file(const char *path);
/* Runs a shell command, and returns whether it succeeded. *output gets the first 256 KB that it printed. */
bool run_command(const char *command, char **output);

/* ---- names.c: paths, and what a file's name says about it ---- */

/* Each ending has a space after it. */
#define C_ENDINGS ".c "
#define CPP_ENDINGS ".cpp .cc .cxx "
#define HEADER_ENDINGS ".h .hpp .hh .hxx .inc .inl "
#define ARCHIVE_ENDINGS ".zip .7z .alz .bz2 .egg .gz .rar .tar .tgz .xz .zipx .zst "

char *folder_in(const char *path);
const char *last_part(const char *path);
/* The same for every way to name one file or folder. A link with a name of its own counts as a copy. */
const char *full_path(const char *name);
/* Whether a relative path stays inside the folder that it starts from. */
bool stays_inside(const char *path);
const char *with_slashes(const char *path);
const char *in_lower_case(const char *name);
bool is_folder(const char *path);
bool is_ordinary_file(const char *path);
bool is_cpp(const char *path);
bool is_source(const char *path);
bool is_header(const char *path);
bool is_zip(const char *path);
bool is_archive(const char *path);
const char *as_plain_path(const char *name);
/* Keeps getopt from taking a file such as -ann.c for an option. */
void tell_files_from_options(int argc, char **argv);
const char *as_shell_word(const char *text);
/* The number that belongs to a text. It starts at 0. */
int *tally(const char *format, ...);

/* ---- scratch.c: the folder for temporary files, which goes when the program ends ---- */

void open_scratch(void);
void close_scratch(void);
char *in_scratch(const char *name);
void require_disk_space(void);
/* Makes the folders that lead to a file. */
void make_way_for(const char *path);
void remove_folder(const char *path);
void write_file(const char *path, const char *text);

/* ---- confine.c: keeps a student's code from changing anything outside its own folder ---- */

/* Without Landlock, this warns of one submission and fails for more. */
void choose_confinement(int submission_count, bool is_unconfined);
/* Confines this process to the folder that it is in, if that was chosen. Returns false if that fails. */
bool confine(void);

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
    char detail[3 * TEXT_SIZE]; /* what else the sanitizer knows, in sentences that each follow a space */
} Report;

/* Ends a text that a job may have written over. */
#define TERMINATE(text) ((text)[sizeof(text) - 1] = '\0')

/* A job finds its report in this file. It adds a byte to show that it has started, and a sanitizer adds its text. */
enum { REPORT_FILE = 3 };

void *open_report(void);
/* A host's answer to build_host, which starts it with a library to load. */
void try_library(const char *path);
void begin_step(Limits limits);

/* ---- sanitizer.c: puts AddressSanitizer's reports into a beginner's words ---- */

#define OVERRUN "went outside an array or a variable"

/* Cuts off the line that a sanitizer adds to a crashed program's stderr. */
char *without_sanitizers_line(char *output);
/* `work` is the folder that take_in has made for the code that ran. */
void explain_sanitizer(const char *text, const char *work, Report *report);

/* ---- jobs.c: runs work in processes of its own, and cleans up after them ---- */

typedef struct Jobs {
    const char *label; /* for the progress on a terminal, or NULL */
    int count;
    size_t report_size;
    void (*run)(int job, void *report);    /* called in the job's process */
    bool (*finish)(int job, void *report); /* called here; returns false to have the job run again */
    bool runs_students_code;               /* then it is confined to an empty folder of its own */
    const char *(*work_of)(int job);       /* for a job whose output and sanitizer's lines are wanted; or NULL */
} Jobs;

/* A file that a student's code writes stops growing at this many bytes. */
enum { MOST_OUTPUT = 8 << 20 };
extern const Limits COMPILING;

void run_jobs(Jobs jobs);

/* ---- platforms.c: intake reads the names that learning platforms give ---- */

typedef struct Label {
    const char *student;  /* the same for all files of one student, or NULL if no platform's shape fits */
    const char *attempt;  /* empty if the platform does not tell */
    const char *file_id;  /* empty unless each file has an id of its own */
    const char *own_name; /* the one that the student gave the file */
} Label;

Label label_of(const char *name);

/* ---- grouping.c: intake turns the command line into submissions ---- */

typedef struct File {
    const char *path;    /* where the teacher has it */
    const char *name;    /* where it goes in the private folder */
    bool is_named;       /* on the command line, itself or the folder or archive that holds it */
    bool is_compiled;
    const char *problem; /* why it cannot be read, or NULL */
    const char *search;  /* the options that find the headers that it asks for */
    struct File *next;
} File;

typedef struct Submission {
    const char *name;       /* of its row: a name from the command line */
    const char *handed_in;  /* the full path of the file or folder that stands for it */
    File *files;            /* files, folders and archives */
    File *const *shared;    /* the headers beside them that are nobody's */
    bool has_neighbours;    /* it is a file that brought the sources beside it */
} Submission;

/* What a program asks of intake. */
typedef struct Intake {
    bool takes_cpp;
    const char *stem;                    /* what the assignment calls its files, or NULL */
    bool (*is_helper)(const char *path); /* whether a source has code, but none of what is to be judged */
    const char *supplied_header;         /* a student's header of this name is not taken; or NULL */
} Intake;

File *add_file(File **list, File file);
/* Returns the submissions in the order of their names, and puts their number in *count. */
Submission *group_submissions(char **names, int *count, Intake intake);

/* ---- zip.c: intake opens an archive ---- */

/* Returns NULL, or a clause that says why not. What it takes out is subtracted from *bytes_left. */
const char *unzip(const char *path, const char *folder, long *bytes_left);

/* ---- headers.c: intake lets a source find its headers as it did on its author's computer ---- */

/* Returns the text after the next #include, or NULL. `wanted` gets its opening sign and its file. */
const char *next_include(const char *text, char wanted[256]);
/* The likeliest of the files that an #include may mean, or NULL. *rival gets one that is just as likely. */
const File *header_for(const File *files, const File *includer, const char *wanted, const File **rival);
/* Returns NULL, or a clause that says why a header cannot be had. */
const char *serve_headers(File *files, const char *folder);

/* ---- copying.c: intake copies a submission into a private folder ---- */

/* The private folder ends in this. Compilers run there, and see the checkout through a link. */
#define PRIVATE_FOLDER "/files"
#define CHECKOUT "../cardmatch/"

enum { MOST_FILES = 1000, MOST_SOURCES = 100, MOST_SOURCE_MEGABYTES = 4 };
enum { MOST_ARCHIVES = 20, MOST_NESTING = 3, MOST_UNPACKED_MEGABYTES = 64 };

typedef struct Source {
    const char *name, *folder; /* the folder is the private one */
    bool is_named;
    const char *search; /* the options that find the student's headers */
    const char *object;
    char *messages;     /* what the compiler said last */
    const char *text;   /* the student's own part of what the preprocessor makes of it, or NULL */
    struct Definition *definitions, *last_definition;
    void **by_name;     /* a tree of the definitions in all of the submission's sources */
    enum { HELPER, WANTED, LEFT_OUT } role; /* a helper is linked only if a wanted source needs it */
} Source;

typedef struct Sources {
    Source *items;
    int count;
} Sources;

static inline Source *end_of(Sources sources)
{
    return sources.items + sources.count;
}

/* Makes the folder `work`. Returns NULL, or a problem, in words that go on from the submission's name. */
const char *take_in(const Submission *submission, Intake intake, const char *work, Sources *sources);

/* ---- definitions.c: tells what a source defines ---- */

typedef struct Definition {
    enum { FUNCTION, VARIABLE, UNSET_VARIABLE, TYPE } kind;
    const char *name, *file;
    const char *parameters, *body; /* the text between ( and ), and from { to }; empty where there is none */
    bool is_static;
    int search; /* lets a search mark the definitions that it has met */
    const Source *source;
    struct Definition *next, *namesake; /* the next in its source, and another of that name in any source */
} Definition;

bool is_in_word(char byte);
/* Returns the end of the first whole `word` at or after `from`, or NULL. */
const char *after_word(const char *text, const char *from, const char *word);
bool mentions(const char *text, const char *word);
/* Fills in a source's text and definitions. */
void read_preprocessed(Source *source, char *preprocessed);
void add_definition(Source *source, Definition definition);
/* The latest of all that have this name, in any source of the same submission, or NULL. */
Definition *definitions_named(const Source *source, const char *name);
/* A function, or a variable with a value. */
const Definition *definition_of(const Source *source, const char *name);
/* Whether all that `part` says, apart from its main, also stands in `whole`. Layout and comments do not count. */
bool covers(const Source *whole, const Source *part);

/* ---- messages.c: reads a compiler's messages ---- */

/* The first error, or else the last line. */
char *first_error(const char *messages);
/* The same without the place, for a file that is not the student's. */
const char *first_cause(const char *messages);
/* As many of them as a beginner would read. */
const char *first_messages(const char *messages);

/* ---- compile.c: one dialect of C and one of C++, whatever the compiler ---- */

/* What the compiler's messages call an appendix. */
#define APPENDIX "(appendix)"

void find_compiler(void);
/* Each of these returns whether it succeeded. */
bool run_compiler(const char *arguments, char **messages);
bool run_on(Source *source, const char *options);
/* Returns all that the preprocessor makes of a source, or NULL if it fails. */
const char *read_definitions(Source *source, const char *options);
/* `appendix` is C text that follows the source's own, so it sees static names too. */
bool compile(Source *source, const char *options, const char *appendix);
/* Options and an appendix for code that a sanitizer is to explain, and for the same code where there is none. */
const char *debugging_options(const Source *source, bool is_sanitized);
const char *debugging_appendix(Sources sources, const Source *source);
/* Compiles a file of the project's own, and returns its object as a word of a command. */
const char *compiled_once(const char *source);
#define OWN_TMPFILE CLASSROOM "common/linked/own_tmpfile.c"
/* The compiled sources, as words of a link line. The helpers go into a new archive beside `library`. */
const char *objects_of(Sources sources, const char *library);
bool link_library(const char *objects, const char *options, const char *library, char **messages);

/* ---- hosts.c: a host is a program that loads a student's library ---- */

/* Returns whether the host could be built, and could load a library. If not, *messages says why. */
bool build_host(const char *host, const char *sources, const char *link_flags, bool is_sanitized, char **messages);
/* Links a host that has been built again, under another name and with other flags. */
bool link_host(const char *host, const char *name, const char *link_flags, char **messages);
/* Turns a job's process into a host. If that fails, the job has not started. */
void become_host(const char *host, const char *library_to_try, Report *report);

#endif
