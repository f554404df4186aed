/* The terminal's alternate screen, which has no scrollback, and the signals that concern it. */
#include "play.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#define ENTER "\033[?1049h"
#define LEAVE "\033[?1049l"
/* Erases in two steps. Where the whole screen is erased at once, tmux first copies it to the scrollback. */
#define ERASE "\033[1;2H\033[J\033[H\033[K"

static volatile sig_atomic_t is_entered, was_resized, was_stopped;

/* Signal handlers call this too. It erases first, for terminals that have only one screen. */
void leave_full_screen(void)
{
    static const char TEXT[] = "\033[m" ERASE LEAVE;
    const char *text = terminal.has_colour ? TEXT : TEXT + sizeof "\033[m" - 1;
    if (!is_entered)
        return;
    wait_until_ready(STDOUT_FILENO);
    is_entered = write(STDOUT_FILENO, text, (unsigned)(TEXT + sizeof TEXT - 1 - text)) < 0;
}

static void leave_and_die(int number)
{
    signal(number, SIG_DFL);
    leave_full_screen();
    raise(number);
}

#ifdef _WIN32

static void hold_back_stops(bool is_held)
{
    (void)is_held;
}

void catch_signals(void)
{
    signal(SIGINT, leave_and_die);
}

#else

static void hold_back_stops(bool is_held)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(is_held ? SIG_BLOCK : SIG_UNBLOCK, &stop, NULL);
}

/* Without SA_RESTART a read returns early, so the screen can be drawn again. What is ignored stays so. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = handler;
    action.sa_flags = SA_NODEFER;
    sigaction(number, &action, NULL);
}

static void leave_and_stop(int number)
{
    int cause = errno;
    leave_full_screen();
    handle(number, SIG_DFL);
    raise(number);
    handle(number, leave_and_stop);
    was_stopped = true;
    errno = cause;
}

static void note_upset(int number)
{
    if (number == SIGWINCH)
        was_resized = true;
    else
        was_stopped = true;
}

void catch_signals(void)
{
    static const int FATAL[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ};
    if (!terminal.is_watched)
        return;
    for (size_t i = 0; i < sizeof FATAL / sizeof *FATAL; i++)
        handle(FATAL[i], leave_and_die);
    handle(SIGTSTP, leave_and_stop);
    handle(SIGCONT, note_upset);
    handle(SIGWINCH, note_upset);
}
#endif

Upset take_upset(void)
{
    Upset upset = was_stopped ? WAS_STOPPED : was_resized ? WAS_RESIZED : NO_UPSET;
    if (upset == WAS_STOPPED) {
        reopen_terminal();
        was_stopped = false;
    }
    if (upset != NO_UPSET)
        was_resized = false;
    return upset;
}

void begin_frame(void)
{
    /* Ctrl-Z in the middle of a frame would leave the rest of it on the ordinary screen. */
    hold_back_stops(true);
    put(is_entered ? ERASE : ENTER ERASE);
    is_entered = true;
}

void end_frame(void)
{
    flush_output();
    hold_back_stops(false);
}
