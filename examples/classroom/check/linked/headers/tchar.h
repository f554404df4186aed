/* Stands in for Visual Studio's header, with plain characters. */
#pragma once

typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _tmain main
#define _tprintf printf
