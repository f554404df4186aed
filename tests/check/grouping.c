/* Prints how intake groups its arguments: a line for each file, with its row, its student and its id. */
#include "../../examples/classroom/check/driver/trial.h"
#include "../../examples/classroom/intake/intake.h"

const char PROGRAM_NAME[] = "grouping";
const int FAILURE_STATUS = 3;

int main(int argc, char **argv)
{
    open_scratch();
    const Class *class = group_submissions(argv + 1, argc - 1, (Intake){FUNCTION_NAMES, true, .stem = "func1"});
    for (const Submission *row = class->submissions; row < class->submissions + class->count; row++)
        for (const File *file = row->files; file != NULL; file = file->next)
            printf("%s\t%s\t%s\t%s\n", last_part(file->path), row->name, row->student, row->id);
    for (const File *file = class->strays; file != NULL; file = file->next)
        printf("%s\t\t\t\n", last_part(file->path));
    finish(0);
}
