/* Stands in for the little of Windows that homework uses. Nothing here waits or draws. */
#pragma once
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef unsigned long long ULONGLONG;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#ifndef __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define CP_UTF8 65001
#define ZeroMemory(place, size) memset(place, 0, size)

#ifdef __cplusplus
extern "C"
#endif
long long cardmatch_wait(long long microseconds);

static inline void Sleep(DWORD milliseconds) { cardmatch_wait(milliseconds * 1000LL); }
static inline DWORD GetTickCount(void) { return (DWORD)(cardmatch_wait(0) / 16000 * 16); } /* it is that coarse */
static inline ULONGLONG GetTickCount64(void) { return GetTickCount(); }
static inline HANDLE GetStdHandle(DWORD which) { (void)which; return NULL; }
static inline BOOL SetConsoleCursorPosition(HANDLE out, COORD place) { (void)out; (void)place; return TRUE; }
static inline BOOL SetConsoleCursorInfo(HANDLE out, const void *info) { (void)out; (void)info; return TRUE; }
static inline BOOL SetConsoleTextAttribute(HANDLE out, WORD colours) { (void)out; (void)colours; return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { (void)page; return TRUE; }
static inline BOOL SetConsoleCP(UINT page) { (void)page; return TRUE; }
