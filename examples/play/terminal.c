/* What the terminal can do, and waiting on it, under POSIX and under Windows. */
#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void drop_typing(void)
{
    if (terminal.is_interactive)
        FlushConsoleInputBuffer(KEYBOARD);
}

#else
#include <poll.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static void probe(void)
{
    /* A job in the background is stopped if it touches the keyboard. */
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    terminal.is_watched = terminal.can_clear = isatty(STDOUT_FILENO);
    terminal.is_interactive =
        terminal.is_watched && isatty(STDIN_FILENO) && (foreground <= 0 || foreground == getpgrp());
    /* Or a line could wait in stdio's buffer, where poll and tcflush miss it. */
    if (terminal.is_interactive)
        setvbuf(stdin, NULL, _IONBF, 0);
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
    return poll(&keyboard, 1, (int)(seconds * 1000) + 1) > 0;
}

void drop_typing(void)
{
    if (terminal.is_interactive)
        tcflush(STDIN_FILENO, TCIFLUSH);
}
#endif

void open_terminal(void)
{
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    probe();
    if (term != NULL && strcmp(term, "dumb") == 0)
        terminal.can_clear = false;
    terminal.has_colour = terminal.can_clear && (no_color == NULL || no_color[0] == '\0');
}
