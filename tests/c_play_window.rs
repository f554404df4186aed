//! What the terminal game shows in its window, as an emulated terminal displays it.
#![cfg(all(feature = "capi", unix))]

mod support;

use std::process::Command;

use support::stdout_of;
use support::terminal::{FIRST, PAUSE, Terminal};

const SECOND: &str = "Your second card (row column, or q): ";
const NEEDS: &str = "needs a window of ";

/// That the board's heading and each of its rows has a line of its own in the window.
#[track_caller]
fn assert_shows_whole_board(terminal: &Terminal, rows: usize, cols: usize) {
    let width = terminal.screen().size().1;
    let lines: Vec<String> = terminal.screen().rows(0, width).collect();
    let heading: Vec<String> = (0..cols).map(|col| col.to_string()).collect();
    let text = terminal.text();
    let top = lines
        .iter()
        .position(|line| line.split_whitespace().eq(&heading))
        .expect(&text);
    for row in 0..rows {
        let label = lines[top + 1 + row].trim_start().split([' ', '[']).next();
        assert_eq!(label, Some(row.to_string().as_str()), "{text}");
    }
    assert!(!text.contains(NEEDS), "{text}");
}

#[test]
fn a_large_board_fits_80_by_24_whatever_is_typed() {
    for (rows, cols) in [(18, 10), (4, 20), (4, 16), (4, 24), (18, 18)] {
        let mut terminal =
            Terminal::running(&format!("play --rows {rows} --cols {cols} --delay 3600"));
        for (keys, shown) in [
            ("", FIRST),
            ("nonsense\n", FIRST),
            ("help\n", FIRST),
            ("99 99\n", FIRST),
            ("0 0\n", SECOND),
            ("hint\n", SECOND),
            ("3 9\n", PAUSE),
            ("3 8\n", PAUSE),
        ] {
            terminal.types(keys, shown);
            assert_shows_whole_board(&terminal, rows, cols);
        }
        let text = terminal.text();
        assert_eq!(text.matches('#').count() % (rows * cols - 2), 0, "{text}");
    }
}

#[test]
fn the_computers_memory_is_the_first_thing_to_go() {
    for (height, has_list) in [(14, true), (13, false)] {
        let mut terminal = Terminal::of_size(45, height, "play --delay 3600");
        terminal.types("0 0 0 1\n", PAUSE);
        let text = terminal.text();
        assert_eq!(text.contains("remembers"), has_list, "{text}");
        assert!(
            text.contains("seed 42\n\n") && text.contains("Computer: 0"),
            "{text}"
        );
    }
}

#[test]
fn a_board_that_cannot_fit_names_its_window_and_shows_the_flipped_cards() {
    for (rows, cols) in [(30, 4), (4, 40), (40, 40)] {
        let mut terminal =
            Terminal::running(&format!("play --rows {rows} --cols {cols} --delay 3600"));
        terminal.types("", FIRST);
        terminal.types(&format!("0 0 {} {}\n", rows - 1, cols - 1), PAUSE);
        terminal.types("", " lines.\r\n");
        let text = terminal.text();
        assert!(text.trim_start().starts_with(char::is_numeric), "{text}");
        assert!(text.contains(" at (0,0) and "), "{text}");
        let last_row = text
            .lines()
            .take_while(|line| !line.starts_with("You"))
            .last()
            .unwrap();
        assert!(last_row.starts_with(&format!(" {}", rows - 1)), "{text}");
        assert!(
            last_row
                .trim_end_matches([']', '*'])
                .ends_with(char::is_numeric),
            "{text}"
        );

        let words: Vec<&str> = text.split_once(NEEDS).unwrap().1.split(' ').collect();
        terminal.resize(words[0].parse().unwrap(), words[3].parse().unwrap());
        terminal.types("", PAUSE);
        terminal.types("1 1\n", PAUSE);
        assert_shows_whole_board(&terminal, rows, cols);
    }
}

#[test]
fn a_window_one_line_too_low_has_a_true_notice_of_one_line() {
    let mut terminal = Terminal::of_size(40, 8, "play --rows 4 --delay 3600");
    terminal.types("", FIRST);
    let text = terminal.text();
    assert!(
        text.contains("\nIt needs 40 columns and 9 lines.\n"),
        "{text}"
    );
    assert_eq!(text.matches("[#]").count(), 8, "{text}");
    terminal.resize(40, 9);
    terminal.types("", FIRST);
    assert_shows_whole_board(&terminal, 4, 4);

    terminal.resize(40, 8);
    terminal.types("", FIRST);
    terminal.types("0 0\n", SECOND);
    assert_shows_whole_board(&terminal, 4, 4);
}

#[test]
fn a_tiny_window_shows_the_flipped_cards_numbers() {
    for (width, height) in [(20, 6), (24, 5), (30, 8)] {
        let mut terminal = Terminal::of_size(width, height, "play --delay 3600");
        terminal.types("1 3\n", SECOND);
        assert!(
            terminal.text().contains("5 at (1,3)"),
            "{}",
            terminal.text()
        );
        terminal.types("2 0\n", PAUSE);
        assert!(
            terminal.text().contains("4 at (2,0)"),
            "{}",
            terminal.text()
        );
    }
}

#[test]
fn a_resize_draws_the_board_and_the_prompt_again() {
    let mut terminal = Terminal::running("play --rows 4 --cols 20");
    terminal.types("0 0\n", SECOND);
    assert!(!terminal.text().contains("[##]"));
    terminal.resize(120, 30);
    terminal.types("", SECOND);
    assert!(terminal.text().contains("[##] [##]") && terminal.text().contains("You turn up"));
}

#[test]
fn ctrl_z_gives_the_screen_back_and_fg_draws_the_game_again() {
    for (keys, shown) in [("0 0\n", SECOND), ("0 0 0 1\n", PAUSE)] {
        for resume in ["fg", "bg; wait; fg"] {
            let line = format!("set -m; play --delay 3600; echo paused; read line; {resume}");
            let mut terminal = Terminal::running(&line);
            terminal.types(keys, shown);
            let before = terminal.text();
            terminal.types("\x1a", "paused");
            assert!(!terminal.screen().alternate_screen() && !terminal.text().contains("[2]"));
            terminal.types("\n", shown);
            assert!(terminal.screen().alternate_screen());
            assert_eq!(terminal.text(), before);
        }
    }
}

#[test]
fn ctrl_c_gives_the_screen_back() {
    let mut terminal = Terminal::running("trap : INT; echo earlier; play; echo status $?");
    terminal.types("", FIRST);
    terminal.types("\x03", "status 130");
    assert_eq!(terminal.text(), "earlier\nstatus 130");
}

#[test]
fn only_the_final_board_and_the_result_stay_after_the_game() {
    let mut terminal = Terminal::running("echo earlier; play --players 1 --delay 0");
    terminal.types(
        &format!("0 0 0 1\n{}n\n", support::play::PERFECT),
        "(y or n): ",
    );
    let text = terminal.text();
    assert!(!terminal.screen().alternate_screen());
    assert!(text.starts_with("earlier\n\nMemory: 1 player"), "{text}");
    assert!(
        text.contains(" 0  2   5   1   2") && text.contains("You cleared the board in 7 moves.")
    );
}

#[test]
fn the_last_screen_has_the_seed_even_if_the_game_had_no_room_for_it() {
    let mut terminal = Terminal::of_size(80, 23, "play --rows 18 --cols 10");
    terminal.types("", FIRST);
    assert!(!terminal.text().contains("seed"));
    assert!(terminal.types("q\n", "You quit").contains("seed 42"));
}

#[test]
#[ignore = "needs tmux"]
fn tmux_keeps_no_hidden_card_in_its_scrollback() {
    let (program, folder) = (support::play::build(), support::c::scratch_folder());
    for (setting, rows) in [("on", 4), ("off", 4), ("off", 40)] {
        let tmux = |arguments: &[&str]| {
            let mut command = Command::new("tmux");
            support::c::isolate(&mut command).args([
                "-f",
                "/dev/null",
                "-S",
                &format!("{setting}{rows}"),
            ]);
            stdout_of(
                command
                    .args(arguments)
                    .current_dir(&folder)
                    .env_remove("TMUX"),
            )
        };
        let once_it_shows = |expected: &str| {
            let mut captures = (0..3000).map(|_| tmux(&["capture-pane", "-p", "-S", "-100"]));
            captures
                .find(|text| text.contains(expected))
                .expect(expected)
        };
        let game = format!(
            "read go; '{}' --players 1 --seed 42 --delay 3600 --rows {rows}",
            program.path().display()
        );
        tmux(&[
            "new",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            &game,
            ";",
            "set",
            "-w",
            "alternate-screen",
            setting,
        ]);
        tmux(&["send-keys", "Enter", "0 0 0 1", "Enter"]);
        let shown = once_it_shows("no match");
        tmux(&["send-keys", "Enter"]);
        let hidden = once_it_shows("Your first card");
        tmux(&["kill-server"]);
        let has_number = |text: &str| {
            text.match_indices(']')
                .any(|(at, _)| !text[..at].ends_with('#'))
        };
        assert!(has_number(&shown) && !has_number(&hidden), "{hidden}");
    }
}
