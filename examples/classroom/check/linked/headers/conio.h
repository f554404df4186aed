/* Stands in for Visual Studio's header. Waiting for a key counts as reading input. */
#pragma once
#include <stdio.h>

static inline int _getch(void) { return getchar(); }
static inline int _kbhit(void) { return 0; }
#define _getche _getch
#define getch _getch
#define getche _getch
#define kbhit _kbhit
