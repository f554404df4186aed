/* How a program here ends, and the calls that end it when they fail. */
#include "base.h"

#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <sys/wait.h>

enum { MESSAGE_SIZE = 4096 };

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGPIPE, SIGXFSZ, SIGCHLD};
static volatile sig_atomic_t stop_signal, running_command;

/* The line is written in one piece, since several jobs may fail at the same moment. */
void warn_user(const char *text)
{
    char line[5 * MESSAGE_SIZE] = "out of memory\n"; /* print_text makes up to 4 bytes of one */
    FILE *stream = fmemopen(line, sizeof line - 1, "w");
    if (stream != NULL) {
        fprintf(stream, "%s: ", PROGRAM_NAME);
        print_text(stream, text);
        fputc('\n', stream);
        fclose(stream);
    }
    fputs(line, stderr);
}

static void stop(int status, const char *advice, const char *format, va_list values)
{
    char text[MESSAGE_SIZE];
    end_if_signalled(); /* Ctrl-C also stops a compiler, which is no fault */
    vsnprintf(text, sizeof text, format, values);
    warn_user(text);
    fputs(advice, stderr);
    exit(status);
}

void fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    stop(FAILURE_STATUS, "", format, values);
    va_end(values);
}

void refuse(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    stop(2, "Try --help.\n", format, values);
    va_end(values);
}

void refuse_option(char **argv)
{
    bool is_short = optopt != 0 && strncmp(argv[optind - 1], "--", 2) != 0;
    refuse("the option '%s' is unknown, is cut too short, or lacks its value",
           is_short ? text_of("-%c", optopt) : argv[optind - 1]);
}

void finish(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output: %s", strerror(errno));
    exit(status);
}

/* SIGCHLD has only to cut a nap short. */
static void note_signal(int number)
{
    if (number != SIGCHLD)
        stop_signal = number;
    if (stop_signal != 0 && running_command > 0)
        kill(running_command, SIGKILL);
}

void hold_signals(bool is_held)
{
    struct sigaction wanted = {.sa_handler = is_held ? note_signal : SIG_DFL, .sa_flags = SA_RESTART}, before;
    for (int i = 0; i < COUNT(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &before);
        bool may_be_ignored = SIGNALS[i] == SIGHUP || SIGNALS[i] == SIGPIPE; /* as under nohup, or under Python */
        if (!may_be_ignored || before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &wanted, NULL);
    }
    if (!is_held && stop_signal != 0)
        raise(stop_signal);
}

/* The last of the functions that exit calls releases the signal. */
void end_if_signalled(void)
{
    if (stop_signal != 0)
        exit(FAILURE_STATUS);
}

void *allocate_zeros(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        fail("out of memory");
    return block;
}

char *text_of(const char *format, ...)
{
    char *text;
    va_list values;
    va_start(values, format);
    if (vasprintf(&text, format, values) < 0)
        fail("out of memory");
    va_end(values);
    return text;
}

/* Keeps the first `most` bytes. */
static char *read_to_end(FILE *stream, size_t most)
{
    char *text;
    size_t size, count = 0;
    FILE *copy = open_memstream(&text, &size);
    for (int byte; copy != NULL && stream != NULL && (byte = getc_unlocked(stream)) != EOF;)
        if (count++ < most)
            putc_unlocked(byte != '\0' ? byte : '?', copy);
    if (copy == NULL || fclose(copy) != 0)
        fail("out of memory");
    return text;
}

char *rest_of(FILE *stream)
{
    char *text = read_to_end(stream, SIZE_MAX);
    if (stream != NULL)
        fclose(stream);
    return text;
}

char *read_file(const char *path)
{
    return rest_of(fopen(path, "r"));
}

bool run_command(const char *command, char **output)
{
    if (strlen(command) > 120000) { /* Linux takes 128 KB, and a student's names can add up to more */
        *output = text_of("the names of its files and folders are too long for one command");
        return false;
    }
    char *script = text_of("exec 2>&1 </dev/null; export LC_ALL=C\n%s", command);
    int ends[2], status = NONE;
    pid_t child = pipe(ends) == 0 ? fork() : NONE; /* popen would not tell which process a signal has to end */
    if (child == NONE)
        fail("cannot start a process: %s", strerror(errno));
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    running_command = child;
    note_signal(SIGCHLD); /* for a signal that came before the number */
    FILE *printed = fdopen(ends[0], "r");
    *output = read_to_end(printed, 256 << 10);
    running_command = 0;
    fclose(printed);
    waitpid(child, &status, 0);
    end_if_signalled();
    return status == 0;
}
