/* What only the files of this folder offer each other. */
#ifndef RUN_STEPS_H
#define RUN_STEPS_H

#include "run.h"

/* A job finds its report in this file. It adds a byte to show that it has started, and a sanitizer adds its text. */
enum { REPORT_FILE = 3 };

extern const Limits COMPILING;

/* Confines this process to the folder that it is in, if that was chosen. Returns false if that fails. */
bool confine(void);
void explain_sanitizer(const char *text, const char *private_folder, Report *report);

#endif
