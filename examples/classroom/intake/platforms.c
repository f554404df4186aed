/* The names that learning platforms give to the files of a download. */
#include "steps.h"

#include <regex.h>

/* Each shape has the numbers of the groups that hold a label's parts, or 0. Canvas is last, as it fits the most. */
static const struct {
    const char *pattern;
    int student, attempt, file_id, own_name;
} SHAPES[] = {
    /* Moodle: Ann Lee_4471_assignsubmission_file_func1.c */
    {"^(.+_[0-9]+)_assignsubmission_[a-z]+_?(.*)$", 1, 0, 0, 2},
    /* Blackboard: HW 1_alee_attempt_2026-03-01-10-11-12_func1.c */
    {"^(.+)_attempt_([0-9]{4}(-[0-9]{2}){5})_?(.*)$", 1, 2, 0, 4},
    /* Brightspace: 4471-82 - Ann Lee - Sep 24, 2026 926 PM - func1.c */
    {"^([0-9]+-[0-9]+ - .+) - ([^ ]+ [0-9]+, [0-9]{4} [0-9]+ [AP]M)( - (.*))?$", 1, 2, 0, 4},
    /* Canvas: anon_x7Kq2_501_func1.c, and leeann_LATE_4471_501_func1.c */
    {"^(LATE_)?(anon_[A-Za-z0-9]+)_([0-9]+)_(.+)$", 2, 0, 3, 4},
    {"^([^_]+(_[^_0-9][^_]*)*_[0-9]+)_([0-9]+)_(.+)$", 1, 0, 3, 4},
};

static char *part_of(const char *name, const regmatch_t *groups, int number)
{
    regmatch_t group = groups[number];
    bool is_there = number > 0 && group.rm_so >= 0;
    return text_of("%.*s", is_there ? (int)(group.rm_eo - group.rm_so) : 0, is_there ? name + group.rm_so : "");
}

Label label_of(const char *name)
{
    static regex_t patterns[COUNT(SHAPES)];
    static int compiled;
    for (; compiled < COUNT(SHAPES); compiled++)
        if (regcomp(&patterns[compiled], SHAPES[compiled].pattern, REG_EXTENDED) != 0)
            fail("out of memory");
    regmatch_t groups[5];
    for (int i = 0; i < COUNT(SHAPES); i++) {
        if (regexec(&patterns[i], name, COUNT(groups), groups, 0) != 0)
            continue;
        char *student = part_of(name, groups, SHAPES[i].student), *late = strstr(student, "_LATE_");
        const char *own_name = part_of(name, groups, SHAPES[i].own_name);
        if (late != NULL)
            memmove(late, late + strlen("_LATE"), strlen(late) - strlen("LATE"));
        return (Label){student, part_of(name, groups, SHAPES[i].attempt), part_of(name, groups, SHAPES[i].file_id),
                       own_name[0] != '\0' && own_name[0] != '.' ? own_name : name};
    }
    return (Label){NULL, "", "", name};
}
