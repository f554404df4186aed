//! The tournament, with the files that a class might hand in.
#![cfg(all(feature = "capi", unix))]

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::prelude::*;
use cardmatch::{Game, Outcome, Strategy, nth_seed};
use statrs::statistics::Statistics;
use support::classroom::{Class, commands_in, summary_of};
use support::stale::{Case, all_cases, hand_in_cases, some_cases};
use support::{assert_only_complains, computer, play_out, project_text, size, stdout_of};

fn class() -> Class {
    Class::tournament()
}

impl Class {
    /// Hands in a sample that runs `before` ahead of each pick.
    fn hand_in_variant(&self, name: &str, sample: &str, globals: &str, before: &str) {
        // It includes a copy, since the sample itself may be another row.
        let original = support::in_project(&format!("examples/entries/{sample}.c"));
        let sample = self.folder.path().join(format!("{sample}.sample"));
        fs::copy(original, &sample).unwrap();
        let text = format!(
            "#include <assert.h>\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
             #include <string.h>\n#include <time.h>\n#include <unistd.h>\n\
             #define pick sample\n#include {sample:?}\n#undef pick\n{globals}\n\
             void pick(const CardmatchView *view, void *user, int *row, int *col)\n\
             {{ {before}; sample(view, user, row, col); }}\n"
        );
        self.hand_in(name, text);
    }

    /// The lines of the CSV under its head, without the student and the id.
    #[track_caller]
    fn csv(&self, arguments: &str) -> Vec<String> {
        let run = self
            .command(&format!("--csv --seed 1 --games 20 {arguments}"))
            .assert()
            .success();
        self.assert_tidy();
        let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        let (head, rows) = text.split_once('\n').unwrap();
        assert_eq!(
            head,
            "entry,points,margin,wins,ties,losses,stalled,fault,student,id"
        );
        rows.lines()
            .map(|row| row.rsplitn(3, ',').last().unwrap().to_owned())
            .collect()
    }
}

fn row<'a>(rows: &'a [String], name: &str) -> &'a str {
    let mut rests = rows
        .iter()
        .filter_map(|row| row.strip_prefix(name)?.strip_prefix(','));
    rests
        .next()
        .unwrap_or_else(|| panic!("{name} is not in {rows:#?}"))
}

#[test]
fn the_samples_give_the_ranking_in_the_docs() {
    let output = stdout_of(&mut class().command("--seed 1"));
    assert!(project_text("docs/tournament.md").contains(&format!("```text\n{output}```")));
    assert!(output.lines().nth(3).unwrap().ends_with("pass_back.c"));
}

#[test]
fn the_rows_are_those_of_each_deal_played_from_both_seats() {
    let rows = class().csv("--rows 4 --cols 5 --memory 6 --games 60 missing.c");
    for (&own, name) in Strategy::ALL.iter().zip(["Basic", "Greedy", "Expert"]) {
        let (mut counts, mut shares) = ([0; 3], [0.0; 30]);
        for (deal, share) in (0..).zip(&mut shares) {
            let others = Strategy::ALL.iter().filter(|&&other| other != own);
            for (&other, seat) in others.flat_map(|other| [(other, 0), (other, 1)]) {
                let mut seats = [computer(other, 6); 2];
                seats[seat] = computer(own, 6);
                let mut game = Game::from_seed(size(4, 5), &seats, nth_seed(1, deal)).unwrap();
                play_out(&mut game);
                let result = match game.outcome().unwrap() {
                    Outcome::Tie => 1,
                    Outcome::Winner(winner) => 2 * usize::from(winner != seat),
                };
                counts[result] += 1;
                *share += [25.0, 12.5, 0.0][result];
            }
        }
        let (points, margin) = (shares.mean(), 1.96 * shares.std_dev() / 30_f64.sqrt());
        let [wins, ties, losses] = counts;
        assert_eq!(
            row(&rows, name),
            format!("{points:.3},{margin:.3},{wins},{ties},{losses},0,")
        );
    }
}

#[test]
fn a_faulty_entry_is_named_with_its_cause_and_changes_no_other_row() {
    let class = class();
    let third_game = "static int games; games += cardmatch_view_moves(view) == 0 && \
                      cardmatch_view_face_down_count(view) == 36; if (games == 3)";
    let in_third_game = format!(
        "in the game with seed {}, in seat 0 against Greedy",
        nth_seed(1, 2)
    );
    let mut faults = Vec::new();
    for (name, action, cause) in [
        ("crash.c", "raise(SIGSEGV)", "crashed (Segmentation fault"),
        ("exit.c", "exit(0)", "exited with status 0"),
        (
            "hang.c",
            "{ alarm(200); for (;;) pause(); }",
            "more than 2 seconds of elapsed time",
        ),
        (
            "loop.c",
            "{ alarm(200); for (;;) {} }",
            "more than 0.2 seconds of processor time",
        ),
        (
            "slow.c",
            "for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 20;) {}",
            "more than 0.2 seconds of processor time",
        ),
        (
            "idle.c",
            "return",
            "illegal pick, (-1, -1), which is off the board",
        ),
        (
            "twice.c",
            "{ *row = *col = 0; return; }",
            "(0, 0), which is already face up",
        ),
    ] {
        class.hand_in_variant(name, "simple", "", &format!("{third_game} {action}"));
        faults.push((name, cause, in_third_game.as_str()));
    }
    for (name, text, cause) in [
        (
            "typo.c",
            "\nint x = ;",
            "does not compile: line 2:9: error: expected expression",
        ),
        (
            "brace.c",
            "void pick(void) {\nint x;",
            "does not compile: line 2:",
        ),
        (
            "quote.c",
            "int f(void) { return *\"error: x\" / 0; }\nint x = ;",
            "does not compile: line 2:9",
        ),
        (
            "quotes.c",
            "\nchar *text = \u{201c}\u{201d};",
            "Line 2 of quotes.c has a character that the compiler cannot read",
        ),
        ("empty.c", "", "lacks a function named pick"),
        (
            "type.c",
            "int pick(int x) { return x; }",
            "type is not CardmatchPick",
        ),
        (
            "null.c",
            "#include \"func1.h\"\nCardmatchPick pick;",
            "has a pick that is NULL",
        ),
    ] {
        class.hand_in(name, text);
        faults.push((name, cause, ""));
    }
    class.hand_in_variant("link.c", "simple", "void nowhere(void);", "nowhere()");
    let at_load = "__attribute__((constructor)) static void early(void) { abort(); }";
    class.hand_in_variant("early.c", "simple", at_load, "");
    faults.extend([
        ("link.c", "nowhere", ""),
        ("early.c", "crashed (Abort", ""),
        ("missing.c", "cannot be read: No such file", ""),
        ("/dev/null", "neither an ordinary file nor a folder", ""),
    ]);
    class.hand_in_variant("good.c", "simple", "", "");

    let names: Vec<&str> = faults
        .iter()
        .map(|fault| fault.0)
        .chain(["good.c"])
        .collect();
    let rows = class.csv(&format!("--time-limit 0.2 {}", names.join(" ")));
    assert_eq!(rows[..4], class.csv("good.c"));
    for (name, cause, game) in faults {
        let fault = row(&rows, name).strip_prefix(",,,,,,").unwrap();
        assert!(
            fault.contains(cause) && fault.contains(game),
            "{name} {fault}"
        );
    }
    assert_eq!(
        class.csv("exit.c ./good.c crash.c good.c"),
        class.csv("good.c crash.c exit.c")
    );
}

/// Only two players who pass back make a game this long, so no built-in strategy shows the fault.
#[test]
fn a_fault_against_another_file_counts_only_while_that_file_is_in() {
    let class = class();
    let fails_after = |moves| format!("if (cardmatch_view_moves(view) > {moves}) abort()");
    class.hand_in_variant("steady.c", "pass_back", "", "");
    class.hand_in_variant("early.c", "pass_back", "", &fails_after(500));
    class.hand_in_variant("twin.c", "pass_back", "", &fails_after(500));
    let rows = class.csv("early.c steady.c");
    assert!(row(&rows, "early.c").contains("crashed") && rows[4].contains("against steady.c"));
    assert_eq!(rows[..4], class.csv("steady.c"));

    // Each of these fails against the other, in one leg or the other.
    let rows = class.csv("early.c twin.c");
    assert!(row(&rows, "early.c").contains("crashed") && row(&rows, "twin.c").contains("crashed"));

    // The environment is all that two entries can tell each other apart by.
    for (name, fears) in [("x.c", "y.c"), ("y.c", "z.c"), ("z.c", "nobody")] {
        let before = format!("setenv(\"{name}\", \"\", 1); if (getenv(\"{fears}\")) abort()");
        class.hand_in_variant(name, "simple", "", &before);
    }
    let rows = class.csv("x.c y.c z.c");
    assert!(row(&rows, "y.c").contains("against z.c"));
    assert_eq!(rows[..5], class.csv("x.c z.c"));
}

#[test]
fn a_game_that_stalls_scores_nothing_and_stops_nothing() {
    let class = class();
    class.hand_in_variant("one.c", "pass_back", "", "");
    class.hand_in_variant("two.c", "pass_back", "", "");
    let rows = class.csv("--time-limit 60 one.c two.c");
    let fields: Vec<f64> = row(&rows, "one.c")
        .split_terminator(',')
        .map(|field| field.parse().unwrap())
        .collect();
    let [points, _, wins, ties, losses, stalled] = fields[..] else {
        panic!("{rows:?}")
    };
    assert!(stalled > 15.0 && wins + ties + losses + stalled == 80.0);
    assert!((points - (wins + ties / 2.0) / 0.8).abs() < 0.001);
    assert_eq!(row(&rows, "one.c"), row(&rows, "two.c"));
}

#[test]
fn entries_share_no_globals_no_names_no_memory_no_rand_and_no_output() {
    let class = class();
    class.hand_in_variant("plain.c", "simple", "", "");
    let plain = class.csv("plain.c examples/entries/simple.c");
    for (name, own) in [("one.c", 1), ("two.c", 2)] {
        // `step` is a name in the C library too.
        let globals = format!(
            "int mine, draw; int step(void) {{ return {own}; }} int main(void) {{ return 0; }}\nFigure card;"
        );
        let before = format!(
            "if (mine == 0) {{ mine = {own}; srand({own}); draw = rand(); srand({own}); \
                               alloc_memory(1, 1, 1); card.num = {own}; mem_insert_fig(&card); }}\n\
             if (mine != {own} || step() != {own} || user || rand() != draw || find_pairable_fig({own}) != &card) abort();\n\
             srand({own}); puts(\"noise\"); fflush(stdout); fputs(\"noise\", stderr); if (getchar() != EOF) abort()"
        );
        class.hand_in_variant(name, "simple", &globals, &before);
    }
    let rows = class.csv("one.c two.c");
    assert_eq!(row(&rows, "one.c"), row(&plain, "plain.c"));
    assert_eq!(row(&rows, "two.c"), row(&plain, "plain.c"));
    assert!(!stdout_of(&mut class.command("--games 2 one.c")).contains("noise"));
}

#[test]
fn no_process_sees_a_deal_twice() {
    let class = class();
    // A view's draw at the start of a game tells that game from any other.
    let before = "static int seen[99], count, last = -1; int moves = (int)cardmatch_view_moves(view);\n\
                  if (last < 0 || moves < last) { if (++count > 10) abort(); }\n\
                  if (moves == 0 && last != 0) { seen[count] = cardmatch_view_random(view, 1 << 30);\n\
                      for (int i = 0; i < count; i++) if (seen[i] == seen[count]) abort(); }\n\
                  last = moves";
    class.hand_in_variant("learner.c", "simple", "", before);
    assert!(row(&class.csv("learner.c"), "learner.c").ends_with(",0,"));
    assert!(row(&class.csv("--games 22 learner.c"), "learner.c").contains("crashed"));
}

#[test]
fn a_pick_may_be_static_or_a_variable_and_may_include_a_header_beside_it() {
    let class = class();
    let simple = project_text("examples/entries/simple.c");
    class.hand_in("ann/mine.h", "CardmatchPick pick = mine;");
    class.hand_in("ann/func1.h", "#error the assignment's own header");
    class.hand_in(
        "ann/a.c",
        simple.replace("void pick", "void mine") + "#include \"mine.h\"",
    );
    let from_notepad = simple
        .replace("void pick", "static void pick")
        .replace('\n', "\r\n");
    class.hand_in("b.c", format!("\u{feff}{from_notepad}"));
    let rows = class.csv("ann/a.c b.c");
    assert!(row(&rows, "b.c").ends_with(",0,") && row(&rows, "ann/a.c") == row(&rows, "b.c"));
}

#[test]
fn the_dialect_and_the_clock_change_no_row() {
    let class = class();
    let old_c = "typedef enum { false, true } bool; int first(int *p) { return *p; } count;";
    class.hand_in_variant(
        "old.c",
        "simple",
        old_c,
        "int a[1][1] = {{0}}; first(a); later(&count)",
    );
    let text = fs::read_to_string(class.folder.path().join("old.c")).unwrap();
    class.hand_in("old.c", text + "void later(int *p) { int x = p; }");
    let seeded = "static int seed; if (!seed) srand(seed = time(NULL)); assert(seed == 1700000001)";
    class.hand_in_variant("timed.c", "simple", "", seeded);
    let rows = class.csv("--built-ins-only old.c timed.c examples/contest.c");
    let plain = class.csv("examples/entries/simple.c");
    for name in ["old.c", "timed.c", "examples/contest.c"] {
        assert_eq!(row(&rows, name), row(&plain, "examples/entries/simple.c"));
    }
}

#[test]
fn the_docs_way_to_notice_a_new_game_notices_each_one() {
    let class = class();
    let globals = support::code_block("docs/tournament.md", "c") + "int games;";
    let before = "games += is_new_game(view); assert(games < 10 || cardmatch_view_seat(view) == 0)";
    class.hand_in_variant("notes.c", "simple", &globals, before);
    let in_tenth_game = format!("seed {},", nth_seed(1, 9));
    assert!(row(&class.csv("notes.c"), "notes.c").contains(&in_tenth_game));
}

#[test]
#[cfg(target_os = "linux")]
fn an_entry_cannot_dump_core_even_into_a_pipe() {
    let class = class();
    class.hand_in_variant(
        "a.c",
        "simple",
        "#include <sys/prctl.h>",
        "assert(!prctl(PR_GET_DUMPABLE))",
    );
    assert!(row(&class.csv("a.c"), "a.c").ends_with(",0,"));
}

#[test]
fn a_folder_is_one_entry() {
    let class = class();
    class.hand_in_variant(
        "ann/src/play.c",
        "simple",
        "#include \"count.h\"",
        "assert(count() > 0)",
    );
    class.hand_in("ann/include/count.h", "int count(void);");
    class.hand_in("ann/lib/deep/count.c", "int count(void) { return 1; }");
    class.hand_in("ann/main.c", "int main(void) { return nowhere(); }");
    class.hand_in_variant("bob/play.c", "simple", "", "count()");
    class.hand_in("bob/count.c", "int count(void) { return }");
    for (name, before) in [("two/a.c", ""), ("two/b.c", "rand()")] {
        class.hand_in_variant(name, "simple", "", before);
    }
    class.hand_in("none/notes.txt", "");
    class.hand_in_variant("fifo/play.c", "simple", "#include \"count.h\"", "");
    for name in ["fifo/count.h", "ann/unused.h"] {
        class.make_fifo(name);
    }
    std::os::unix::fs::symlink("nowhere", class.folder.path().join("gone")).unwrap();
    let rows = class.csv("ann/ bob two none fifo gone");
    assert!(row(&rows, "fifo").contains("cannot be read: fifo/count.h"));
    assert!(row(&rows, "gone").contains("cannot be read: it is a link"));
    assert!(row(&rows, "ann").ends_with(",0,"));
    assert!(row(&rows, "bob").contains("does not compile: bob/count.c:1:"));
    assert!(row(&rows, "two").contains("has two versions: a.c; b.c. To judge"));
    assert!(row(&class.csv("two"), "two").contains("If it is a whole class, pass two/* instead"));
    assert!(row(&rows, "none").contains("has no C file"));
}

#[test]
fn a_backup_of_a_helper_changes_no_points() {
    let class = class();
    let helper = |value| format!("int is_careful(void) {{ return {value}; }}");
    for name in ["tidy", "untidy", "unclear"] {
        class.hand_in_variant(
            &format!("{name}/mine.c"),
            "simple",
            "",
            "assert(is_careful())",
        );
        class.hand_in(&format!("{name}/util.c"), helper(1));
    }
    class.hand_in("untidy/old/util.c", helper(0));
    class.hand_in("unclear/old.c", helper(0));
    let rows = class.csv("--built-ins-only tidy untidy unclear");
    assert!(row(&rows, "tidy").contains(",0,"), "{rows:?}");
    assert_eq!(row(&rows, "untidy"), row(&rows, "tidy"));
    assert!(row(&rows, "unclear").contains("mine.c with old.c; mine.c with util.c"));
}

/// An entry plays as the simple sample does, unless one of its three files says otherwise.
fn assert_no_points_change(cases: &[Case]) {
    let class = class();
    let source =
        project_text("examples/entries/simple.c").replace("void pick", "static void sample");
    let files = |value: i32| {
        let pick = format!(
            "#include \"mine.h\"\nvoid pick(const CardmatchView *view, void *user, int *row, int *col)\n\
             {{ if ({value} && IS_GOOD && is_good()) sample(view, user, row, col); else *row = -1; }}"
        );
        [
            ("mine.c", source.clone() + &pick),
            (
                "mine.h",
                format!("enum {{ IS_GOOD = {value} }}; int is_good(void);"),
            ),
            ("util.c", format!("int is_good(void) {{ return {value}; }}")),
        ]
    };
    let cases = Vec::from_iter(cases.iter().map(|case| case.as_right()));
    let names = hand_in_cases(&class, &cases, &files(1), &files(0));
    let mut command =
        class.command("--csv --seed 1 --games 20 --built-ins-only examples/entries/simple.c");
    let text = command.args(names).output().unwrap().stdout;
    let rows = Vec::from_iter(csv::Reader::from_reader(&text[..]).into_records().flatten());
    let row_of = |student: &str| rows.iter().find(|row| &row[8] == student).unwrap();
    for (number, case) in cases.iter().enumerate() {
        let row = row_of(&format!("s{number}"));
        if case.is_clear() {
            assert_eq!(row[1], row_of("simple")[1], "{case:?} {row:?}");
            continue;
        }
        let (fault, watch) = row[7].split_once("To watch it: ").unwrap();
        assert!(fault.starts_with("has two versions"), "{case:?} {row:?}");
        if number % 4 == 3 {
            assert!(class.paste(watch).contains("has two versions"), "{row:?}");
            let rankings = commands_in(fault)
                .into_iter()
                .map(|command| class.paste(command));
            let rankings = String::from_iter(rankings);
            assert!(
                rankings.matches("Left out").count() == 1 && !rankings.contains("two versions"),
                "{rankings}"
            );
        }
    }
}

#[test]
fn a_stale_file_changes_no_points_in_a_sample() {
    assert_no_points_change(&some_cases());
}

#[test]
#[ignore = "slow"]
fn a_stale_file_changes_no_points_in_any_place() {
    let cases = all_cases().into_iter().filter(|case| case.is_right);
    assert_no_points_change(&Vec::from_iter(cases));
}

#[test]
fn no_leftover_plays_for_a_pick_that_is_static_or_does_not_compile() {
    let class = class();
    let simple = project_text("examples/entries/simple.c");
    class.hand_in(
        "hidden/mine.c",
        simple.replace("void pick", "static void pick") + "int mine;",
    );
    class.hand_in_variant("hidden/first.c", "simple", "", "");
    class.hand_in("lost/mine.c", format!("#include \"lost.h\"\n{simple}"));
    class.hand_in("lost/old/mine.c", &simple);
    let rows = class.csv("hidden lost");
    assert!(row(&rows, "hidden").contains("two versions: first.c; mine.c"));
    assert!(row(&rows, "lost").contains("two versions: mine.c; old/mine.c"));
    let shown = stdout_of(&mut class.command("--watch lost lost lost/mine.c"));
    assert!(
        shown.contains("lost does not compile: lost/mine.c:1"),
        "{shown}"
    );
    let ranking = stdout_of(&mut class.command("lost lost/mine.c"));
    assert!(watch_the_last(&class, &ranking).contains("lost does not compile"));
}

/// Each entry is the simple sample, which may need its `main.c`, or may use `rand` and a helper.
#[test]
fn one_more_file_leaves_the_points_or_leaves_the_entry_out() {
    use rand::prelude::*;
    let class = class();
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let simple = project_text("examples/entries/simple.c");
    let rolling = simple.replace("cardmatch_view_random(view, count)", "rand() % count");
    let helped = rolling.replace("rand()", "roll()");
    let roll = "int roll(void) { return rand(); }";
    let main = |start: &str| format!("{start}\n#include \"mine.c\"\nint main(void) {{}}");
    let (static_roll, through_util) = (
        main(&format!("static {roll}")),
        "#include \"util.c\"\nint main(void) {}",
    );
    let tidy: [&[(&str, &str)]; 4] = [
        &[("mine.c", &rolling)],
        &[("mine.c", &rolling), ("main.c", &main(""))],
        &[("mine.c", &helped), ("main.c", &static_roll)],
        &[
            ("mine.c", &helped),
            ("util.c", roll),
            ("main.c", through_util),
        ],
    ];
    let mock = "#include \"func1.h\"\n#define cardmatch_view_remembers(...) 0";
    // The last column tells whether the entry must still play, unless it needs its own includer.
    let leftovers = [
        ("old/mine.c", simple.clone(), false),
        ("copy.c", format!("/* again */ {rolling}"), false),
        ("old/mine.c", format!("/* {}", "my first try"), false),
        ("old.c", rolling.replace("break;", "break"), false),
        ("test.c", main(mock), true),
        (
            "test.c",
            main("#include <stdlib.h>\n#define rand() 0"),
            true,
        ),
        ("test.c", main(mock).replace("main", "test"), false),
        ("old/ex.c", "int rand(void) { return 0; }".into(), false),
        (
            "ex.c",
            "int cardmatch_view_remembers() { return 0; }".into(),
            false,
        ),
        (
            "ex.c",
            "int min(int a) { return a; } int x = ;".into(),
            true,
        ),
        ("ex.c", "void free_figure_table(void) {}".into(), true),
    ];
    let mut entries = Vec::new();
    for (number, leftover) in leftovers.iter().cycle().take(22).enumerate() {
        entries.push((
            format!("all/{number}"),
            rng.random_range(0..4),
            Some(leftover),
        ));
    }
    entries.extend((0..4).map(|kind| (format!("all/tidy{kind}"), kind, None)));
    for (folder, kind, leftover) in &entries {
        for (name, text) in tidy[*kind] {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
        if let Some((name, text, _)) = leftover {
            class.hand_in(&format!("{folder}/{name}"), text);
        }
    }
    let rows = class.csv(&format!(
        "--built-ins-only {}",
        class.all_in("all").join(" ")
    ));
    let points = row(&rows, "all/tidy0");
    assert!(points.ends_with(",0,"), "{points}");
    for (folder, kind, leftover) in &entries {
        let (found, must_play) = (
            row(&rows, folder),
            leftover.is_none_or(|file| file.2 && *kind != 2),
        );
        assert!(
            found == points || (!must_play && found.contains(" versions: ")),
            "{kind} {leftover:?} {found}"
        );
    }
}

#[test]
fn a_named_upload_plays_with_the_header_that_came_with_it() {
    let class = class();
    for (ending, step) in [("", "exit(1)"), ("-1", "")] {
        let name = format!("ann/mine{ending}");
        class.hand_in_variant(
            &format!("{name}.c"),
            "simple",
            "#include \"mine.h\"",
            "STEP",
        );
        class.hand_in(&format!("{name}.h"), format!("#define STEP {step}"));
    }
    assert!(row(&class.csv("ann ann/mine-1.c"), "ann").ends_with(",0,"));
}

#[test]
fn an_includer_without_a_main_is_a_second_version() {
    let class = class();
    class.hand_in_variant("ann/mine.c", "simple", "", "");
    class.hand_in("ann/deep.c", "#define DEPTH 3\n#include \"mine.c\"");
    assert!(row(&class.csv("ann"), "ann").contains("mine.c alone; mine.c with deep.c"));
}

#[test]
fn an_entrys_own_memory_plays_in_the_place_of_the_librarys() {
    let class = class();
    class.hand_in_variant("ann/mine.c", "simple", "", "assert(find_pairable_fig(1))");
    class.hand_in(
        "ann/func1.c",
        "void *find_pairable_fig(int num) { return \"\"; }",
    );
    assert!(row(&class.csv("ann"), "ann").ends_with(",0,"));
}

#[test]
fn system_does_nothing() {
    let class = class();
    let before = "assert(system(\"echo > made; exit 1\") == 0 && access(\"made\", F_OK) != 0)";
    class.hand_in_variant("a.c", "simple", "", before);
    assert!(row(&class.csv("a.c"), "a.c").ends_with(",0,"));
}

#[test]
fn an_entry_is_charged_for_its_own_time_alone() {
    let class = class();
    // Asleep for longer than the limit, as an entry is kept waiting on a busy machine.
    class.hand_in_variant(
        "waits.c",
        "simple",
        "int naps;",
        "if (naps++ == 0) usleep(150000)",
    );
    let slow_start =
        "__attribute__((constructor)) void load(void) { while (clock() < CLOCKS_PER_SEC / 7) {} }";
    class.hand_in_variant("loads.c", "simple", slow_start, "");
    let rows = class.csv("--built-ins-only --time-limit 0.1 --games 2 waits.c loads.c");
    assert!(rows.iter().all(|row| row.ends_with(",0,")), "{rows:?}");

    let thinks = "for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 3000;) {}";
    class.hand_in_variant("thinks.c", "pass_back", "", thinks);
    let rows = class.csv("--time-limit 0.2 --games 4 thinks.c examples/entries/pass_back.c");
    assert!(row(&rows, "thinks.c").ends_with(",4,"), "{rows:?}");
}

#[test]
fn too_much_ram_leaves_out_the_entry_and_not_its_opponent() {
    let class = class();
    let block = "char *volatile block; int picks;";
    let leak = "if (cardmatch_view_moves(view) > 500 && picks++ < 4000) memset(block = malloc(1 << 16), 1, 1 << 16)";
    class.hand_in_variant("leaks.c", "pass_back", block, leak);
    class.hand_in_variant(
        "tidy.c",
        "pass_back",
        block,
        "memset(block = malloc(1 << 16), 1, 1 << 16); free(block)",
    );
    let gulp =
        "for (int i = 0; i < 1000; i++) memset(block = malloc(1 << 20), 1, 1 << 20); exit(0)";
    class.hand_in_variant("gulps.c", "simple", block, gulp);
    class.hand_in_variant(
        "array.c",
        "simple",
        "volatile char all[64 << 20];",
        "memset((char *)all, 1, sizeof all)",
    );
    let rows = class.csv("--ram-limit 32 --games 4 leaks.c tidy.c gulps.c array.c");
    for name in ["leaks.c", "gulps.c", "array.c"] {
        assert!(
            row(&rows, name).contains("used more than 32 MB of RAM"),
            "{rows:?}"
        );
    }
    assert!(
        row(&rows, "leaks.c").contains("against tidy.c") && row(&rows, "tidy.c").ends_with(",0,")
    );
}

#[test]
fn too_many_open_files_leave_out_the_entry_and_not_its_opponent() {
    let class = class();
    // Only a game against another entry that passes back is long enough.
    let leak = "if (cardmatch_view_moves(view) > 500) dup(0)";
    class.hand_in_variant("leaks.c", "pass_back", "", leak);
    class.hand_in_variant(
        "tidy.c",
        "pass_back",
        "",
        "fclose(fopen(\"/dev/null\", \"r\"))",
    );
    let mut command = class.program.command_after("ulimit -n 1024");
    command.current_dir(&class.folder);
    let run = command
        .args("--csv --seed 1 --games 4 leaks.c tidy.c".split(' '))
        .assert();
    let text = String::from_utf8(run.success().get_output().stdout.clone()).unwrap();
    let rows: Vec<String> = text.lines().map(str::to_owned).collect();
    assert!(
        row(&rows, "leaks.c").contains("kept more than 500 files open"),
        "{text}"
    );
    assert!(
        row(&rows, "leaks.c").contains("against tidy.c")
            && row(&rows, "tidy.c").ends_with(",0,,tidy,")
    );
}

#[test]
fn a_download_has_one_entry_for_each_student() {
    let class = class();
    class.hand_in_variant(
        "leeann_11_501_mine.c",
        "simple",
        "#include \"count.h\"",
        "assert(count())",
    );
    class.hand_in("leeann_11_502_count-1.h", "int count(void);");
    class.hand_in("leeann_11_503_count.c", "int count(void) { return 1; }");
    class.hand_in_variant("kim/mine.c", "simple", "", "");
    class.hand_in_zip("kimbo_12_504_hw.zip", "kim", "");
    let rows = class.csv(
        "leeann_11_501_mine.c leeann_11_502_count-1.h leeann_11_503_count.c kimbo_12_504_hw.zip",
    );
    assert_eq!(rows.len(), 5, "{rows:?}");
    assert!(rows.iter().all(|row| row.ends_with(",0,")), "{rows:?}");
}

#[test]
fn a_download_plays_as_it_comes_and_its_entries_can_be_watched() {
    let class = class();
    class.hand_in_variant("all/leeann_4471_501_mine.c", "simple", "", "");
    class.hand_in_variant("all/kimbo_4472_502_mine.c", "simple", "", "abort()");
    class.hand_in_zip("all.zip", "all", "");
    let run = class
        .command("--csv --seed 1 --games 2 all")
        .assert()
        .success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(
        text.contains(",0,,leeann,4471\n") && text.ends_with(",kimbo,4472\n"),
        "{text}"
    );
    assert_eq!(text.matches(",0,,,\n").count(), 3, "{text}");

    let run = class
        .command("--seed 1 --games 2 all.zip")
        .assert()
        .success();
    assert_eq!(
        summary_of(&run),
        "2 students from 2 files, read as a Canvas download: 1 ranked, 1 left out\n"
    );
    let shown = watch_the_last(&class, &String::from_utf8_lossy(&run.get_output().stdout));
    assert!(
        shown.contains("Left out:\nall.zip/kimbo_4472_502_mine.c crashed"),
        "{shown}"
    );
}

#[test]
fn the_pasted_command_keeps_the_loose_header_that_was_named() {
    let class = class();
    class.hand_in_variant("all/mine.c", "simple", "#include \"steps.h\"", "STEP");
    class.hand_in("all/steps.h", "#define STEP");
    class.hand_in("all/steps-1.h", "#define STEP exit(7)");
    let run = class.command("--games 2 all/mine.c all/steps-1.h").assert();
    let shown = watch_the_last(&class, &String::from_utf8_lossy(&run.get_output().stdout));
    assert!(shown.contains("all/mine.c exited with status 7"), "{shown}");
}

#[test]
fn watching_shows_no_error_of_an_included_source_that_is_compiled_alone() {
    let class = class();
    let includes = "typedef int Count;\n#include \"part.c\"";
    class.hand_in_variant("ann/mine.c", "simple", includes, "int unused; picks++");
    class.hand_in("ann/part.c", "Count picks = 0;");
    let shown = stdout_of(&mut class.command("--seed 1 --games 2 --watch ann"));
    assert!(shown.contains("unused variable"), "{shown}");
    assert!(
        !shown.contains("error") && shown.contains("ann is ranked"),
        "{shown}"
    );
}

/// Pastes the command from the last line of a ranking into a shell, with a `make` that runs the program.
fn watch_the_last(class: &Class, ranking: &str) -> String {
    let command = ranking
        .lines()
        .last()
        .unwrap()
        .split_once("To watch it: ")
        .unwrap()
        .1;
    class.paste(command)
}

#[test]
fn the_pasted_command_shows_a_fault_that_depends_on_earlier_games() {
    let class = class();
    let name = "it's $HOME.c";
    let before = "int unused; printf(\"pick %d\", ++picks); assert(picks < 300)";
    class.hand_in_variant(name, "simple", "int picks;", before);
    let ranking = stdout_of(class.command("--seed 7 --games 40 --rows 4").arg(name));
    let shown = watch_the_last(&class, &ranking);
    let seed = ranking
        .split_once("with seed ")
        .unwrap()
        .1
        .split_once(',')
        .unwrap()
        .0;
    for words in [
        "warning: unused variable",
        &format!("Its seed is {seed}."),
        "pick 299\nMove ",
        "Greedy flips (",
        "pick 300",
        "Assertion `picks < 300' failed",
        &format!("crashed (Aborted) at {name}:"),
    ] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    assert!(!shown.contains("pick 1\n"));
    // The warning at the top quotes the same line.
    let after_the_game = shown.split_once("pick 300").unwrap().1;
    assert!(
        after_the_game.contains(&format!(" | {{ {before}; sample(")),
        "{shown}"
    );
}

#[test]
fn the_pasted_command_spells_a_name_that_cannot_be_shown() {
    let class = class();
    class.hand_in_variant("a\u{9b}\tb.c", "simple", "", "exit(7)");
    let ranking = stdout_of(&mut class.command("--games 2 a\u{9b}\tb.c"));
    assert!(watch_the_last(&class, &ranking).contains("exited with status 7"));
}

#[test]
fn the_pasted_command_brings_the_classmate_and_hides_its_output() {
    let class = class();
    class.hand_in_variant("a.c", "pass_back", "", "puts(\"secret\")");
    let before = "if (cardmatch_view_moves(view) > 100) { *row = 9, *col = 0; return; }";
    class.hand_in_variant("b.c", "pass_back", "", before);
    let ranking = class
        .command("--seed 1 --games 4 a.c b.c")
        .output()
        .unwrap()
        .stdout;
    let shown = watch_the_last(&class, &String::from_utf8(ranking).unwrap());
    assert!(
        shown.contains("Move 100: ")
            && shown.contains("illegal pick, (9, 0)")
            && !shown.contains("secret"),
        "{shown}"
    );
}

#[test]
fn watching_a_ranked_entry_shows_a_game_against_greedy_and_any_bad_access() {
    let class = class();
    let shown =
        stdout_of(&mut class.command("--seed 1 --games 2 --watch examples/entries/simple.c"));
    assert_eq!(shown.matches(", a match").count(), 18);
    assert!(shown.contains("Greedy flips") && shown.ends_with("is ranked in this tournament.\n"));

    class.hand_in_variant(
        "stray.c",
        "simple",
        "",
        "char *volatile one = malloc(1); one[1] = 0; free(one)",
    );
    let shown = stdout_of(&mut class.command("--seed 1 --games 2 --watch stray.c"));
    assert!(
        shown.contains("went outside a block from malloc at stray.c:13, in pick"),
        "{shown}"
    );
    class.assert_tidy();
}

#[test]
fn an_overrun_of_a_global_array_is_reported_with_its_line() {
    let class = class();
    let overruns = "seen[picks++] = 1 << 30";
    class.hand_in_variant(
        "static.c",
        "simple",
        "static volatile int seen[100]; static int picks = 1;",
        overruns,
    );
    let fault = "went outside an array or a variable at static.c:13, in pick";
    assert!(row(&class.csv("static.c"), "static.c").contains(fault));
    let cc = class.compiler_with("-fsanitize=*) exit 1");
    let ranking = stdout_of(class.command("--seed 1 --games 20 static.c").env("CC", cc));
    assert!(
        ranking.contains("static.c went outside an array or a variable in the game"),
        "{ranking}"
    );

    // The overrun shows only as an endless loop.
    let loops = "if (++picks == 5) { alarm(200); for (seen[picks - 1] = 1;;) {} }";
    class.hand_in_variant(
        "global.c",
        "simple",
        "volatile int seen[4]; int picks = 0;",
        loops,
    );
    let shown =
        stdout_of(&mut class.command("--seed 1 --games 2 --time-limit 0.2 --watch global.c"));
    assert!(
        shown.contains("outside an array or a variable at global.c:13"),
        "{shown}"
    );
}

#[test]
fn a_reader_that_leaves_early_leaves_no_file() {
    let class = class();
    let mut command = class.command("--games 2 --watch examples/entries/simple.c");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("Board 6 x 6"));
    assert_eq!(child.wait().unwrap().signal(), Some(13));
    class.assert_tidy();
}

#[test]
fn a_files_name_stays_text() {
    let class = class();
    let names = [
        (
            "$(touch made);`touch made`'.c",
            "\"$(touch made);`touch made`'.c\"",
        ),
        ("-o.c", "./-o.c"),
        ("@-o.c", "./@-o.c"),
        ("=1+1.c", "./=1+1.c"),
        ("a,\"b\".c", "\"a,\"\"b\"\".c\""),
        (
            "\x1b[2J\n\u{9b}\u{202e}.c",
            "./\\x1b[2J\\x0a\\xc2\\x9b\\xe2\\x80\\xae.c",
        ),
        ("Zoë민수.c", "Zoë민수.c"),
    ];
    for (name, _) in names {
        class.hand_in(name, project_text("examples/entries/simple.c"));
    }
    class.hand_in("loud.c", "#error \x1b[31m");
    let mut command = class.command("--csv --games 2 loud.c");
    let run = command.args(names.map(|name| name.0)).assert().success();
    let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    let rows: Vec<String> = text.lines().map(str::to_owned).collect();
    for (_, shown) in names {
        assert!(row(&rows, shown).contains(",0,,"), "{text}");
    }
    assert!(row(&rows, "./=1+1.c").ends_with(",'=1+1,"), "{text}");
    assert!(!text.contains('\x1b') && !class.folder.path().join("made").exists());
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_ranking() {
    let class = class();
    let [first, second] = [(); 2].map(|()| stdout_of(&mut class.command("--games 10 missing.c")));
    let seed = first.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_ne!(first.lines().next(), second.lines().next());
    assert_eq!(
        stdout_of(&mut class.command(&format!("--games 10 missing.c --seed {seed}"))),
        first
    );
    assert!(first.contains("\nLeft out:\nmissing.c cannot be read"));
}

#[test]
fn bad_options_and_a_broken_machine_are_named() {
    let class = class();
    for (options, cause) in [
        ("--rows 3 --cols 3", "odd number of cards"),
        ("--rows 99999 --cols 99998", "too large"),
        (
            "--rows 100 --cols 100 --memory 5000",
            "too much work for the expert",
        ),
        ("--rows 1000 --cols 1000 --memory 0", "too much work"),
        ("--watch missing.c", "missing.c"),
        ("--ram-limit 0", "--ram-limit takes"),
        ("--games 7", "must be even"),
        ("--games 0", "--games takes"),
        ("--memory -1", "--memory takes"),
        ("--time-limit nan", "--time-limit takes"),
        ("--colour", "--colour"),
        ("--r 4", "'--r'"),
    ] {
        assert_only_complains(class.command(options).assert().code(2), cause);
    }
    let run = class
        .command("--csv")
        .env("CC", "no-such-cc")
        .assert()
        .code(1);
    assert_only_complains(run, "no-such-cc");
    // As in a folder that is mounted noexec, everything compiles and nothing loads.
    let cc = class.compiler_with("*.so) echo >\"$word\"; exit");
    let run = class.command("--csv").env("CC", cc).assert().code(1);
    assert_only_complains(run, "simple.c could not be loaded");
    class.assert_tidy();
}

#[test]
fn a_terminal_sees_progress() {
    let class = class();
    let mut session =
        rexpect::session::spawn_command(class.command("--games 2"), Some(60_000)).unwrap();
    session.exp_string("Playing each other: 2 of 2").unwrap();
    session.exp_string("rank  points").unwrap();
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let class = class();
    // The pipe loses its last reader only when the child that the entry starts has ended too.
    let pipe = class.folder.path().join("pipe");
    let before = format!(
        "mkdir(\"a\", 0700); mkdir(\"a/b\", 0700); chmod(\"a\", 0);\n\
         signal(SIGINT, SIG_IGN); signal(SIGTERM, SIG_IGN); pid_t child = fork(); alarm(200);\n\
         if (child == 0) fopen({pipe:?}, \"r\"); for (;;) pause()"
    );
    class.hand_in_variant("hang.c", "simple", "", &before);
    class.make_fifo("pipe");
    let mut child = class
        .command("--time-limit 3600 hang.c")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let (sender, news) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut writer = fs::File::options().write(true).open(pipe).unwrap();
        sender.send("hanging").unwrap();
        while writer.write_all(&[0; 4096]).is_ok() {}
        sender.send("ended").unwrap();
    });
    let next = || news.recv_timeout(Duration::from_secs(60));
    assert_eq!(next(), Ok("hanging"));
    stdout_of(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]));
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!(next(), Ok("ended"));
    class.assert_tidy();
}
