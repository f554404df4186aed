/*
 * What every part of the classroom needs. Include it first: it asks for POSIX.
 * The files are listed from the bottom layer to the top. Each calls only those before it.
 */
#ifndef BASE_H
#define BASE_H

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

/* How many of `length` bytes fit into `most`, without cutting a character of UTF-8 in two. */
int whole_letters(const char *text, size_t length, size_t most);
bool is_utf_8(const char *text);
/* The bytes of the character at `text`, or 0 if it cannot be shown as it is. */
size_t printable_length(const char *text);
void print_text(FILE *stream, const char *text);
void print_lines(const char *indent, const char *text);
void print_field(const char *text);
/* Prints the last fields of a row of CSV, each after a comma. */
void end_row(int count, const char *const *fields);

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
/* Holds back a signal that would end the program, so that it can tidy up first; or lets it through. */
void hold_signals(bool is_held);
void end_if_signalled(void);
void *allocate_zeros(size_t count, size_t size);
char *text_of(const char *format, ...);
/* The rest of a stream, which is then closed. It is empty if the stream is NULL. */
char *rest_of(FILE *stream);
/* It is empty if the file cannot be opened. */
char *read_file(const char *path);
/*
 * Runs a shell command, and returns whether it succeeded. *output gets the first 256 KB that it printed. A signal that
 * is held back ends a program at once if the command starts it with exec.
 */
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
/* Whether `path` is that folder, or lies in it at any depth. Both are full paths. */
bool lies_in(const char *path, const char *folder);
const char *without_ending(const char *name);
/* Notepad saves func1.c as func1.c.txt. The name of any other text stays as it is. */
const char *without_txt(const char *name);
/* The last part of a path, without its ending and without Notepad's. */
const char *stem_of(const char *path);
/* Without these signs at its end. The first character always stays. */
const char *trimmed(const char *text, const char *signs);
char *with_slashes(const char *path);
const char *in_lower_case(const char *name);
bool is_folder(const char *path);
bool is_link(const char *path);
bool is_ordinary_file(const char *path);
bool is_cpp(const char *path);
bool is_source(const char *path);
bool is_header(const char *path);
bool is_text(const char *path);
bool is_zip(const char *path);
bool is_archive(const char *path);
const char *as_plain_path(const char *name);
/* Keeps getopt from taking a file such as -ann.c for an option. */
void tell_files_from_options(int argc, char **argv);
const char *as_shell_word(const char *text);
/* The same for a command that is printed, where every byte must survive being shown and pasted. */
const char *as_typed_word(const char *text);
/* A command to paste, which hands these words of a shell to a target of make. */
char *as_make_command(const char *target, const char *words);

/* ---- words.c: a quick look at C text, without the preprocessor ---- */

#define SPACE " \t\r\n"

bool is_in_word(char byte);
/* Returns the end of the first whole `word` at or after `from`, or NULL. */
const char *after_word(const char *text, const char *from, const char *word);
bool mentions(const char *text, const char *word);
/* The signs end with NULL, and capitals make no difference. */
bool has_any(const char *text, const char *const *signs);
const char *after_quotation(const char *start);
/* A file's text, with spaces for its comments, and for its quotations except on a line such as an #include. */
char *code_in(const char *path);
const char *after_byte_order_mark(const char *text);
/* A file's text without its comments and its layout. */
char *words_in(const char *path);
/* If a list of parameters comes next, this returns what stands in it, and *after gets what follows it. */
const char *parameters_at(const char *text, const char **after);
bool seems_to_define(const char *code, const char *function);
/* A list that ends with NULL. */
typedef const char *const *Names;
bool seems_to_define_any(const char *code, Names functions);
/* One text, with spaces between them. */
const char *as_words(Names names);
const char *on_one_line(const char *lines);

/* ---- scratch.c: the folder for temporary files, which goes when the program ends ---- */

void open_scratch(void);
void close_scratch(void);
char *in_scratch(const char *name);
void require_disk_space(void);
/* Makes the folders that lead to a file. */
void make_way_for(const char *path);
void remove_folder(const char *path);
void write_file(const char *path, const char *text);

#endif
