/* Stands in for Visual Studio's search for leaks, since the check has its own. */
#pragma once

enum { _CRTDBG_ALLOC_MEM_DF = 1, _CRTDBG_LEAK_CHECK_DF = 32 };
static inline int _CrtSetDbgFlag(int flags) { return flags; }
static inline int _CrtDumpMemoryLeaks(void) { return 0; }
