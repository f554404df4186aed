//! The tournament, with the files that a class might hand in.
#![cfg(all(feature = "capi", unix))]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::prelude::*;
use cardmatch::{Game, Outcome, Strategy, nth_seed};
use statrs::statistics::Statistics;
use support::c::{Link, Program, isolate, scratch_folder};
use support::{assert_only_complains, code_block, computer, in_project, play_out};
use support::{project_text, size, stdout_of};
use tempfile::TempDir;

/// The tournament's program, in a folder that looks like the top of a checkout.
struct Class {
    program: Program,
    folder: TempDir,
}

impl Class {
    fn new() -> Self {
        let folder = scratch_folder();
        for name in ["include", "examples"] {
            std::os::unix::fs::symlink(in_project(name), folder.path().join(name)).unwrap();
        }
        fs::create_dir(folder.path().join("tmp")).unwrap();
        let source = "examples/classroom/common examples/classroom/tournament";
        let program = Program::build(source, Link::Static);
        Self { program, folder }
    }

    fn hand_in(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    /// Hands in a sample that runs `before` ahead of each pick.
    fn hand_in_variant(&self, name: &str, sample: &str, globals: &str, before: &str) {
        let text = format!(
            "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
             #define pick sample\n#include \"examples/entries/{sample}.c\"\n#undef pick\n{globals}\n\
             void pick(const CardmatchView *view, void *user, int *row, int *col)\n\
             {{ {before}; sample(view, user, row, col); }}\n"
        );
        self.hand_in(name, &text);
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.program.path());
        let archive = self.program.path().with_file_name("libcardmatch.a");
        isolate(&mut command)
            .current_dir(&self.folder)
            .env("TMPDIR", self.folder.path().join("tmp"))
            .env(
                "ENTRY_LIBS",
                format!("{} -lpthread -ldl", archive.display()),
            )
            .args(arguments.split_terminator(' '));
        command
    }

    /// The lines of the CSV under its head.
    #[track_caller]
    fn csv(&self, arguments: &str) -> Vec<String> {
        let run = self
            .command(&format!("--csv --seed 1 --games 20 {arguments}"))
            .assert()
            .success();
        self.assert_tidy();
        let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        let (head, rows) = text.split_once('\n').unwrap();
        assert_eq!(head, "entry,points,margin,wins,ties,losses,stalled,fault");
        rows.lines().map(str::to_owned).collect()
    }

    #[track_caller]
    fn assert_tidy(&self) {
        assert_eq!(
            self.folder.path().join("tmp").read_dir().unwrap().count(),
            0
        );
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
fn the_samples_compile_cleanly_and_give_the_ranking_in_the_docs() {
    let class = Class::new();
    let cc = std::env::var("CC").unwrap_or("cc".into());
    let strict = format!("{cc} -std=c99 -Wall -Wextra -Werror -pedantic");
    let output = stdout_of(class.command("--seed 1").env("CC", strict));
    assert_eq!(output, code_block("docs/tournament.md", "text"));
    assert!(output.lines().nth(3).unwrap().ends_with("pass_back.c"));
}

#[test]
fn the_rows_are_those_of_each_deal_played_from_both_seats() {
    let rows = Class::new().csv("--rows 4 --cols 5 --memory 6 --games 60 missing.c");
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
    let class = Class::new();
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
        ("hang.c", "for (;;) pause()", "took more than 1 seconds"),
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
        ("tmp", "not an ordinary file", ""),
    ]);
    class.hand_in_variant("good.c", "simple", "", "");

    let mut names: Vec<&str> = faults
        .iter()
        .map(|fault| fault.0)
        .chain(["good.c"])
        .collect();
    let rows = class.csv(&format!("--time-limit 1 {}", names.join(" ")));
    assert_eq!(rows[..4], class.csv("good.c"));
    for (name, cause, game) in faults {
        let fault = row(&rows, name).strip_prefix(",,,,,,").unwrap();
        assert!(
            fault.contains(cause) && fault.contains(game),
            "{name} {fault}"
        );
    }
    names.reverse();
    assert_eq!(
        class.csv(&format!("--time-limit 1 good.c {}", names.join(" "))),
        rows
    );
}

/// Only two players who pass back make a game this long, so no built-in strategy shows the fault.
#[test]
fn a_fault_against_another_file_counts_only_while_that_file_is_in() {
    let class = Class::new();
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
    let class = Class::new();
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
    let class = Class::new();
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
    let class = Class::new();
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
    let class = Class::new();
    let simple = project_text("examples/entries/simple.c");
    fs::create_dir(class.folder.path().join("ann")).unwrap();
    class.hand_in("ann/mine.h", "CardmatchPick pick = mine;");
    class.hand_in("ann/func1.h", "#error the assignment's own header");
    class.hand_in(
        "ann/a.c",
        &(simple.replace("void pick", "void mine") + "#include \"mine.h\""),
    );
    let from_notepad = simple
        .replace("void pick", "static void pick")
        .replace('\n', "\r\n");
    class.hand_in("b.c", &format!("\u{feff}{from_notepad}"));
    let rows = class.csv("ann/a.c b.c");
    assert!(row(&rows, "b.c").ends_with(",0,") && row(&rows, "ann/a.c") == row(&rows, "b.c"));
}

#[test]
fn a_files_name_stays_text() {
    let class = Class::new();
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
        class.hand_in(name, &project_text("examples/entries/simple.c"));
    }
    class.hand_in("loud.c", "#error \x1b[31m");
    let mut command = class.command("--csv --games 2 loud.c");
    let run = command.args(names.map(|name| name.0)).assert().success();
    let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    let rows: Vec<String> = text.lines().map(str::to_owned).collect();
    for (_, shown) in names {
        assert!(row(&rows, shown).ends_with(",0,"), "{text}");
    }
    assert!(!text.contains('\x1b') && !class.folder.path().join("made").exists());
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_ranking() {
    let class = Class::new();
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
fn bad_options_and_a_missing_compiler_are_named() {
    let class = Class::new();
    for (options, cause) in [
        ("--rows 3 --cols 3", "odd number of cards"),
        ("--rows 99999 --cols 99998", "too large"),
        ("--rows 100 --cols 100", "too much work for the expert"),
        ("--games 7", "must be even"),
        ("--games 0", "--games takes"),
        ("--memory -1", "--memory takes"),
        ("--time-limit nan", "--time-limit takes"),
        ("--colour", "--colour"),
    ] {
        assert_only_complains(class.command(options).assert().code(2), cause);
    }
    let run = class
        .command("--csv")
        .env("CC", "no-such-cc")
        .assert()
        .code(1);
    assert_only_complains(run, "no-such-cc");
    class.assert_tidy();
}

#[test]
fn a_terminal_sees_progress() {
    let class = Class::new();
    let mut session =
        rexpect::session::spawn_command(class.command("--games 2"), Some(60_000)).unwrap();
    session.exp_string("Playing each other: 2 of 2").unwrap();
    session.exp_string("rank  points").unwrap();
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let class = Class::new();
    // The pipe closes only when the entry's process and the child that it starts have both ended.
    let before = "FILE *pipe = fopen(\"pipe\", \"w\"); fork(); fputs(\"hanging\\n\", pipe); fflush(pipe);\n\
                  signal(SIGINT, SIG_IGN); signal(SIGTERM, SIG_IGN); for (;;) pause()";
    class.hand_in_variant("hang.c", "simple", "", before);
    let pipe = class.folder.path().join("pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    let mut child = class
        .command("--time-limit 3600 hang.c")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(fs::File::open(pipe).unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "hanging");
    stdout_of(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]));
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    let (sender, closed) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(lines.count()));
    assert!(
        closed.recv_timeout(Duration::from_secs(60)).is_ok(),
        "a process is still running"
    );
    class.assert_tidy();
}
