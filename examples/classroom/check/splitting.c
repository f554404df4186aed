/* A submission with several versions is built again for each, in a private folder and with marks of its own. */
#include "check.h"

#define STAND_INS "min() max() printf_s() sprintf_s() scanf_s()"

static const char *path_of(const char *folder, int version, const char *field)
{
    return text_of("%s/version-%d/%s", folder, version, field);
}

/* The source that a version was picked for has the highest rank. */
static void note_home(Build *build)
{
    const File *home = NULL;
    for (const Source *source = build->sources.items; source < end_of(build->sources); source++)
        if (source->role == WANTED && (home == NULL || source->file->rank > home->rank))
            home = source->file;
    if (home != NULL)
        snprintf(build->findings->home, PATH_MAX, "%d/%.*s", home->upload, (int)(last_part(home->name) - home->name),
                 home->name);
}

static const char *first_words(const Build *build, const Version *version)
{
    const char *option = build->free_name != NULL ? text_of("--free %s", as_typed_word(build->free_name)) : "";
    return build->picks[0] == '\0' ? text_of("%s%s%s", option, version->start, version->words) : version->words;
}

bool split_or_go_on(Build *build)
{
    const char *functions[FUNCTION_COUNT] = {NULL};
    for (int function = PRINT, count = 0; function < FUNCTION_COUNT; function++)
        if (function != FREE_TABLE)
            functions[count++] = FUNCTION_NAMES[function];
    Demands demands = {functions, STAND_INS, "", .choose_extra = choose_freer, .context = build};
    Versions versions = find_versions(build->work, build->sources, demands);
    if (versions.is_ready) {
        note_home(build);
        return compile_version(build, versions.extra);
    }
    build->is_in_doubt = true;
    for (int i = 0; i < versions.count; i++) {
        write_file(path_of(build->folder, i, "label"), versions.items[i].label);
        write_file(path_of(build->folder, i, "picks"), versions.items[i].picks);
        write_file(path_of(build->folder, i, "words"), first_words(build, &versions.items[i]));
        build->findings->may_name_a_classmates_file |= versions.items[i].may_name_a_classmates_file;
    }
    build->findings->version_count = versions.are_too_many ? MOST_VERSIONS + 1 : versions.count;
    return false;
}

/* A version can turn out to have versions itself, once it is compiled with another header. */
static Marks version_of(const Marks *whole, int number)
{
    const char *label = read_file(path_of(whole->folder, number, "label"));
    Marks marks = {whole->submission, .commands = ""};
    marks.label = whole->label[0] != '\0' ? text_of("%s (%s)", whole->label, label) : label;
    marks.picks = text_of("%s%s", whole->picks, read_file(path_of(whole->folder, number, "picks")));
    marks.words = text_of("%s%s", whole->words, read_file(path_of(whole->folder, number, "words")));
    marks.may_name_a_classmates_file = whole->may_name_a_classmates_file || whole->findings.may_name_a_classmates_file;
    return marks;
}

static void give_up_on_too_many(Marks *marks)
{
    Marks plainest = version_of(marks, 0);
    const char *advice = marks->submission->if_a_class;
    give_up(&marks->findings, UNREAD,
            text_of("It has more than %d versions, which is the limit, so none was tried.", MOST_VERSIONS));
    marks->asides = text_of("Name the files that are meant%s.\n", advice);
    marks->commands = how_to_judge(plainest.label, PROGRAM_NAME, plainest.words);
    marks->findings.version_count = 0;
}

bool take_up_versions(void)
{
    static int *added; /* for each submission, how many more marks than one it has got */
    int count = 0, kept = 0;
    added = added != NULL ? added : allocate_zeros((size_t)marking.class->count, sizeof *added);
    for (Marks *marks = marking.marks; marks < marking.marks + marking.count; marks++) {
        int versions = marks->findings.version_count, *own = &added[marks->submission - marking.class->submissions];
        if (versions > 0 && (*own += versions > 1 ? versions - 1 : 1) >= MOST_VERSIONS)
            give_up_on_too_many(marks);
        count += marks->findings.version_count;
    }
    if (count == 0)
        return false;
    Marks *all = allocate_zeros((size_t)(marking.count + count), sizeof *all);
    for (const Marks *marks = marking.marks; marks < marking.marks + marking.count; marks++) {
        for (int i = 0; i < marks->findings.version_count; i++)
            all[kept++] = version_of(marks, i);
        if (marks->findings.version_count == 0)
            all[kept++] = *marks;
    }
    free(marking.marks);
    marking.marks = all;
    marking.count = kept;
    return true;
}
