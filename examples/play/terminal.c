/* What the terminal can do, and waiting on it, under POSIX and under Windows. */
#include "play.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Terminal terminal;

#ifdef _WIN32
#include <windows.h>

#define KEYBOARD GetStdHandle(STD_INPUT_HANDLE)

static void probe(void)
{
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode;
    terminal.is_watched = GetConsoleMode(screen, &mode);
    terminal.can_clear = terminal.is_watched && SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    terminal.is_interactive = terminal.is_watched && GetConsoleMode(KEYBOARD, &mode);
}

static Window reported_size(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen))
        return (Window){0, 0};
    return (Window){screen.srWindow.Right - screen.srWindow.Left + 1, screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

double seconds_now(void)
{
    return GetTickCount64() / 1000.0;
}

bool wait_for_line(double seconds)
{
    INPUT_RECORD events[256];
    DWORD count = 0;
    if (terminal.is_interactive)
        PeekConsoleInput(KEYBOARD, events, 256, &count);
    for (DWORD i = 0; i < count; i++) {
        const KEY_EVENT_RECORD *key = &events[i].Event.KeyEvent;
        if (events[i].EventType == KEY_EVENT && key->bKeyDown && key->wVirtualKeyCode == VK_RETURN)
            return true;
    }
    Sleep(seconds < 0.02 ? 1 : 20);
    return false;
}

void wait_until_ready(int descriptor)
{
    (void)descriptor;
    Sleep(20);
}

void drop_typing(void)
{
    if (terminal.is_interactive)
        FlushConsoleInputBuffer(KEYBOARD);
}

#else
#include <errno.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>

static bool is_in_background(int descriptor)
{
    pid_t foreground = tcgetpgrp(descriptor);
    return foreground > 0 && foreground != getpgrp();
}

static void probe(void)
{
    /* After Ctrl-Z and bg, this call stops the job until fg, so that it does not draw over the shell. */
    while (terminal.can_clear && tcdrain(STDOUT_FILENO) != 0 && errno == EINTR)
        continue;
    /* A job that starts in the background leaves the screen and the keyboard to the shell. */
    terminal.is_watched = isatty(STDOUT_FILENO);
    terminal.can_clear = terminal.is_watched && !is_in_background(STDOUT_FILENO);
    terminal.is_interactive = terminal.is_watched && isatty(STDIN_FILENO) && !is_in_background(STDIN_FILENO);
}

static Window reported_size(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? (Window){size.ws_col, size.ws_row} : (Window){0, 0};
}

double seconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

bool wait_for_line(double seconds)
{
    struct pollfd keyboard = {terminal.is_interactive ? STDIN_FILENO : -1, POLLIN, 0};
    /* A signal that comes just before poll does not wake it, so no wait is long. */
    return poll(&keyboard, 1, seconds < 0.25 ? (int)(seconds * 1000) + 1 : 250) > 0;
}

void wait_until_ready(int descriptor)
{
    struct pollfd stream = {descriptor, descriptor == STDIN_FILENO ? POLLIN : POLLOUT, 0};
    poll(&stream, 1, 250);
}

void drop_typing(void)
{
    if (terminal.is_interactive)
        tcflush(STDIN_FILENO, TCIFLUSH);
}
#endif

Window window_size(void)
{
    Window size = reported_size();
    return (Window){size.width > 0 ? size.width : INT_MAX, size.height > 0 ? size.height : INT_MAX};
}

void open_terminal(void)
{
    /* Or a line could wait in stdio's buffer, where wait_for_line and drop_typing miss it. */
    if (isatty(STDIN_FILENO))
        setvbuf(stdin, NULL, _IONBF, 0);
    reopen_terminal();
}

void reopen_terminal(void)
{
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    probe();
    if (term != NULL && strcmp(term, "dumb") == 0)
        terminal.can_clear = false;
    terminal.has_colour = terminal.can_clear && (no_color == NULL || no_color[0] == '\0');
}
