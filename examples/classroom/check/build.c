/* Turns each submission into a shared library that the driver can load. cardmatch itself is never part of it. */
#include "check.h"

#ifdef __APPLE__
#define WHOLE_CPP "-lc++"
#else
#define WHOLE_CPP "-Wl,--no-as-needed -lstdc++"
#endif

static const char *stand_ins, *sanitizer;
static Marks **unbuilt;

static void describe_sources(Build *build)
{
    Setup *setup = &build->findings->setup;
    const Definition *card = card_struct(build->sources);
    find_flaws(build);
    if (build->functions[FREE_TABLE] != NULL)
        list_ways(build, build->functions[FREE_TABLE], &setup->freer);
    for (Part part = CARD; part < PART_COUNT; part++)
        snprintf(build->findings->set_in_main[part], TEXT_SIZE, "%s", set_only_in_main(build, part));
    /* From here on, what is not linked could change a verdict, and not only a note. */
    for (Source *source = build->sources.items; source < end_of(build->sources); source++)
        source->role = is_linked(source) ? source->role : LEFT_OUT;
    bool has_librarys_header = false;
    setup->may_lean_on_the_table = may_lean_on_the_table(build->sources);
    for (const Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (source->role == LEFT_OUT)
            continue;
        setup->may_use_mmap |= mentions(source->text, "munmap");
        setup->is_cpp |= is_cpp(source->name);
        has_librarys_header |= source->role != HELPER && source->takes_librarys_header;
        if (source->role != HELPER && source->borrowed != NULL)
            add_note(&build->notes, text_of("The file %s was compiled with %s, which lies loose beside it and may be "
                                            "a classmate's.", source->name, source->borrowed));
        if (is_cpp(source->name) && source->role == WANTED)
            add_note(&build->notes,
                     text_of("The file %s was compiled as C++, but the assignment says C.", source->name));
    }
    if (has_librarys_header)
        add_note(&build->notes, "The check found no func1.h of this solution's own, so it took the library's.");
    else if (card != NULL && (!is_header(card->file) || strcasestr(last_part(card->file), INTAKE.stem) == NULL))
        add_note(&build->notes,
                 text_of("The struct Figure is in %s, but the assignment asks for it in func1.h.", card->file));
}

/* The sanitizer sees new and exceptions only if the driver has the C++ library from its start. */
static bool link_cpp_driver(Build *build)
{
    const char *driver = text_of("%s/driver", build->folder), *flags = text_of("%s " WHOLE_CPP, sanitizer);
    char *messages;
    /* Only clang knows this option, and needs it. */
    if (link_host(in_scratch("driver"), driver, text_of("%s -fsanitize-link-c++-runtime", flags), &messages))
        return true;
    if (link_host(in_scratch("driver"), driver, flags, &messages))
        return true;
    return give_up(build->findings, UNREAD, NO_CPP);
}

/* Every name has a definition or a stub by now, so a link that fails is not the student's fault. */
static bool link_sources(Build *build)
{
    bool has_cpp = build->findings->setup.is_cpp;
    char *messages;
    if (has_cpp && !link_cpp_driver(build))
        return false;
    const char *flags = text_of("%s %s", stand_ins, has_cpp ? "-lstdc++" : "");
    const char *library = text_of("%s/solution.so", build->folder), *objects = objects_of(build->sources);
    flags = text_of("%s %s", stub_undefined_names(build, objects, flags), flags);
    if (link_library(objects, flags, library, &messages))
        return true;
    return give_up(build->findings, UNREAD,
                   text_of("It compiles, but the check cannot link it: %s", first_cause(messages)));
}

/* The warnings come from a run of their own, after the library is made, so that they cannot change a verdict. */
static void ask_for_warnings(Build *build)
{
    for (Source *source = build->sources.items; source < end_of(build->sources); source++) {
        if (source->role == LEFT_OUT)
            continue;
        compile(source, text_of("-Wall -Wno-unknown-pragmas %s -O1 -fno-sanitize=all", options_for(build, source)), "");
        build->messages = text_of("%s%s", build->messages, first_messages(source->messages));
    }
}

static void build_submission(int job, void *findings)
{
    const Marks *marks = unbuilt[job];
    Build build = {marks->submission, marks->folder, marking.free_name, marks->picks, .findings = findings};
    build.messages = build.notes = build.asides = "";
    bool gets_full_report = marking.reports != NULL || (marking.class->count == 1 && !marking.is_csv);
    bool is_read = compile_sources(&build);
    const char *doubt = is_read ? doubt_about_files(&build) : NULL;
    if (doubt != NULL) {
        give_up(findings, UNREAD, doubt);
    } else if (is_read && split_or_go_on(&build)) {
        describe_sources(&build);
        if (link_sources(&build) && gets_full_report)
            ask_for_warnings(&build);
    }
    write_file(text_of("%s/messages", build.folder), first_messages(build.messages));
    write_file(text_of("%s/notes", build.folder), build.notes);
    write_file(text_of("%s/asides", build.folder), build.asides);
    write_file(text_of("%s/judged", build.folder), build.is_in_doubt ? "" : files_judged(build.work, build.sources));
}

static bool note_build(int job, void *report)
{
    Marks *marks = unbuilt[job];
    Findings *findings = memcpy(&marks->findings, report, sizeof(Findings));
    if (findings->report.ending == EXITED)
        fail("the process that compiles %s failed: %s", marks->submission->name, findings->report.fault);
    if (findings->report.ending != FINISHED) {
        give_up(findings, UNREAD, "The check or the compiler crashed on its files, or never finished reading them.");
        findings->version_count = 0;
    }
    if (findings->standing != JUDGED)
        require_disk_space();
    marks->messages = read_file(text_of("%s/messages", marks->folder));
    marks->notes = read_file(text_of("%s/notes", marks->folder));
    marks->asides = read_file(text_of("%s/asides", marks->folder));
    marks->files = read_file(text_of("%s/judged", marks->folder));
    return true;
}

/* If the driver cannot even load a library of the project's own, no submission is to blame. */
static void build_driver(void)
{
    const char *driver = in_scratch("driver"), *sources = CLASSROOM "check/driver/*.c";
    char *messages;
    marking.is_sanitized = build_host(driver, sources, "", true, &messages);
    if (marking.is_sanitized || build_host(driver, sources, "", false, &messages))
        return;
    require_disk_space();
    fail("cannot build and run a program in the temporary folder: %s. "
         "If that folder is mounted noexec, set TMPDIR to another place.", first_error(messages));
}

void build_submissions(void)
{
    find_compiler();
    build_driver();
    sanitizer = marking.is_sanitized ? "-fsanitize=address" : "";
    stand_ins = text_of("%s %s %s", compiled_once(LINKED "stand_ins.c"), compiled_once(STAND_INS_FOR_BOTH), sanitizer);
    int folders = 0;
    do {
        int count = 0;
        unbuilt = allocate_zeros((size_t)marking.count, sizeof *unbuilt);
        for (Marks *marks = marking.marks; marks < marking.marks + marking.count; marks++)
            if (marks->folder == NULL)
                (unbuilt[count++] = marks)->folder = in_scratch(text_of("%d", folders++));
        run_jobs((Jobs){marking.class->count > 1 ? "Compiling" : NULL, count, sizeof(Findings), build_submission,
                        .finish = note_build});
    } while (take_up_versions());
}
