//! Runs the terminal game on a pseudo-terminal, and keeps the screen that a player would see.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use rustix::fs::{Mode, OFlags, open};
use rustix::termios::{Winsize, tcsetwinsize};

use super::c::isolate;

pub const FIRST: &str = "Your first card (row column, or q): ";
pub const PAUSE: &str = "Press Enter to go on.\r\n";

pub struct Terminal {
    pub session: PtySession,
    emulator: vt100::Parser,
    device: String,
}

impl Terminal {
    /// Runs a shell command, in which `play` has the 3 x 4 board 2 5 1 2 / 4 6 6 5 / 4 1 3 3.
    pub fn running(line: &str) -> Self {
        Self::of_size(80, 24, line)
    }

    pub fn of_size(cols: u16, rows: u16, line: &str) -> Self {
        let program = super::play::build();
        let mut shell = Command::new("sh");
        let line = line.replacen("play", "\"$0\" --rows 3 --seed 42", 1);
        let line = format!("stty -echo cols {cols} rows {rows}; tty; {line}");
        isolate(&mut shell).args(["-c", &line]).arg(program.path());
        shell.env("TERM", "xterm").env_remove("NO_COLOR");
        let mut session = spawn_command(shell, Some(60_000)).unwrap();
        Self {
            device: session.read_line().unwrap(),
            session,
            emulator: vt100::Parser::new(rows, cols, 1000),
        }
    }

    /// Types, and returns what was written before `expected`.
    #[track_caller]
    pub fn types(&mut self, keys: &str, expected: &str) -> String {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        let before = self.session.exp_string(expected).unwrap();
        self.emulator
            .process(format!("{before}{expected}").as_bytes());
        before
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        let size = Winsize {
            ws_row: rows,
            ws_col: cols,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        let flags = OFlags::RDONLY | OFlags::NOCTTY;
        tcsetwinsize(open(&self.device, flags, Mode::empty()).unwrap(), size).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The lines in the window. One that wrapped comes whole.
    pub fn text(&self) -> String {
        self.screen().contents()
    }
}
