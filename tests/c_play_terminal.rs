//! The terminal game, on a pseudo-terminal. Pauses of an hour show that no test depends on timing.
#![cfg(all(feature = "capi", unix))]

mod support;

use std::fs;

use cardmatch::{Game, Phase};
use support::c::scratch_folder;
use support::terminal::{FIRST, PAUSE, Terminal};

#[test]
fn a_card_typed_during_a_pause_is_dropped_and_enter_skips_it() {
    let mut terminal = Terminal::running("play --players 2 --delay 3600");
    terminal.types("0 0\n0 1\n", PAUSE);
    terminal.types("2 2\n\n", "Player 2 to move.");
    assert!(
        !terminal
            .types("2 3\n", "Player 2 turns up 3 at (2,3).")
            .contains("(2,2)")
    );
}

#[test]
fn a_pause_ends_by_itself_and_drops_half_a_line_too() {
    let mut terminal = Terminal::running("play --players 2 --delay 0.2");
    terminal.types("0 0\n0 1\n2 2\n2 ", "Player 2 to move.");
    assert!(!terminal.types("hint\n", "Hint: no pair").contains("(2,2)"));
}

#[test]
fn piped_input_is_never_dropped() {
    let mut terminal =
        Terminal::running("printf '0 0\\n0 1\\n2 2\\n' | play --players 2 --delay 0.1");
    terminal.types("", "Player 2 turns up 3 at (2,2).");
}

#[test]
fn q_or_the_end_of_input_quits_during_a_pause() {
    for keys in ["q\n", "\x04"] {
        let mut terminal = Terminal::running("play --delay 3600");
        terminal.types("0 0 0 1\n", PAUSE);
        terminal.types(keys, "You quit at 0 to 0.");
        assert!(!terminal.text().contains("Press Enter"));
        assert_eq!(terminal.session.exp_eof().unwrap().trim(), "");
    }
}

#[test]
fn no_color_removes_only_colour_and_a_dumb_terminal_gets_plain_text() {
    let [coloured, plain, dumb] = ["NO_COLOR=", "NO_COLOR=1", "TERM=dumb"].map(|setting| {
        Terminal::running(&format!("{setting} play")).types("0 0 0 3\nq\n", "Stopped after 1 move.")
    });
    assert!(coloured.contains("\x1b[32mYou"));
    let without_colour = ["", "2", "32", "35", "1;33"]
        .iter()
        .fold(coloured, |text, style| {
            text.replace(&format!("\x1b[{style}m"), "")
        });
    assert_eq!(without_colour, plain);
    assert!(plain.contains(" 0  2Y [#] [#]  2Y"));
    assert!(dumb.contains(" 0  2Y [#] [#]  2Y") && !dumb.contains('\x1b'));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_left_non_blocking_loses_neither_input_nor_output() {
    // The board is more than the terminal's buffer holds.
    let mut terminal = Terminal::running(
        "dd iflag=nonblock count=0 status=none; TERM=dumb play --rows 300 --cols 100",
    );
    assert_eq!(terminal.types("", FIRST).matches("[#####]").count(), 30_000);
    terminal.types("0 0\n", "You turn up");
}

#[test]
fn the_end_shows_the_time_and_offers_a_fresh_game() {
    let mut terminal = Terminal::running("play --players 1 --rows 1 --cols 2");
    terminal.types("", FIRST);
    for (answer, seed) in [("\nY\n", 42), ("no\n", cardmatch::nth_seed(42, 1))] {
        let shown = terminal.types("hint\n0 0 0 1\n", "Game over after 1 move. Time: 0:");
        assert!(
            shown.contains(&format!("seed {seed}\r")) && shown.contains("no pair has been seen")
        );
        terminal.types("", "Another game? (y or n): ");
        terminal.types("?\n", "Type y for a new deal");
        terminal.types("", "Another game? (y or n): ");
        terminal.types(answer, "");
    }
    assert_eq!(terminal.session.exp_eof().unwrap(), "");
}

#[test]
fn each_flip_is_saved_before_it_shows() {
    let folder = scratch_folder();
    let file = folder.path().join("game");
    let mut terminal = Terminal::running(&format!("play --delay 3600 --save '{}'", file.display()));
    for (keys, shown, phase) in [
        ("0 0\n", "at (0,0).", Phase::Second),
        ("0 1\n", PAUSE, Phase::Mismatch),
    ] {
        terminal.types(keys, shown);
        assert_eq!(Game::load(fs::read(&file).unwrap()).unwrap().phase(), phase);
    }
}
