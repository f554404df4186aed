//! The envelope of a save: a first line with the version, words, and a last line with a checksum.

use std::fmt::Display;
use std::io::{Cursor, Write};
use std::str;

use crate::Error;
use crate::limits::SAVE_FORMAT;
use crate::support::decimal::number_in;
use crate::support::fallible;

/// Mail leaves lines of this length whole.
const LINE_WIDTH: usize = 72;

/// The CRC-32 of zlib and PNG.
#[derive(Default)]
struct Checksum(u32);

static CRC_OF_BYTE: [u32; 256] = {
    let (mut table, mut step) = ([0; 256], 0);
    while step < 256 * 8 {
        let crc = if step % 8 == 0 {
            step as u32 / 8
        } else {
            table[step / 8]
        };
        table[step / 8] = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        step += 1;
    }
    table
};

impl Checksum {
    fn add(&mut self, bytes: &[u8]) {
        let step = |crc: u32, &byte| (crc >> 8) ^ CRC_OF_BYTE[usize::from(crc as u8 ^ byte)];
        self.0 = !bytes.iter().fold(!self.0, step);
    }

    fn line(&self) -> ShortText {
        ShortText::of(format_args!("checksum {:08x}", self.0))
    }
}

/// A word or two, formatted without allocating.
struct ShortText(Cursor<[u8; 32]>);

impl ShortText {
    fn of(value: impl Display) -> Self {
        let mut text = Cursor::new([0; 32]);
        let fitted = write!(text, "{value}");
        debug_assert!(fitted.is_ok());
        Self(text)
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.0.get_ref()[..self.0.position() as usize]).unwrap_or_default()
    }
}

/// Takes a save's text, piece by piece.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&str) -> Result<(), Error>;

pub(super) struct Writer<'a> {
    sink: Sink<'a>,
    checksum: Checksum,
    column: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn open(sink: Sink<'a>) -> Result<Self, Error> {
        let mut writer = Self {
            sink,
            checksum: Checksum::default(),
            column: 0,
        };
        writer.put("cardmatch")?;
        writer.word(SAVE_FORMAT)?;
        Ok(writer)
    }

    /// Starts a line with a name, and goes on with its values.
    pub(super) fn field(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl Display>,
    ) -> Result<(), Error> {
        self.put("\n")?;
        self.put(name)?;
        values.into_iter().try_for_each(|value| self.word(value))
    }

    fn word(&mut self, value: impl Display) -> Result<(), Error> {
        let text = ShortText::of(value);
        let word = text.as_str();
        self.put(if self.column + word.len() < LINE_WIDTH {
            " "
        } else {
            "\n"
        })?;
        self.put(word)
    }

    /// No newline follows, so that no shorter part of a save is one.
    pub(super) fn close(self) -> Result<(), Error> {
        (self.sink)("\n")?;
        (self.sink)(self.checksum.line().as_str())
    }

    fn put(&mut self, piece: &str) -> Result<(), Error> {
        self.column = if piece == "\n" {
            0
        } else {
            self.column + piece.len()
        };
        self.checksum.add(piece.as_bytes());
        (self.sink)(piece)
    }
}

/// The words between the first line and the last.
pub(super) struct Reader<'a> {
    rest: &'a [u8],
    /// The line of the latest word.
    line: usize,
    line_end: u8,
}

impl<'a> Reader<'a> {
    pub(super) fn open(text: &'a [u8]) -> Result<Self, Error> {
        let text = text.trim_ascii();
        let text = text
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(text)
            .trim_ascii();
        // Beside line feeds, a carriage return is white space, as checksums already written assume.
        let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
        let mut reader = Self {
            rest: text,
            line: 1,
            line_end,
        };
        match (reader.word(), number_in(reader.word())) {
            (b"cardmatch", Some(1..=SAVE_FORMAT)) => {}
            (b"cardmatch", Some(version @ 1..)) => return Err(Error::NewerSave { version }),
            _ => return Err(Error::NotASave),
        }

        let last_break = text.iter().rposition(|&byte| byte == line_end);
        let (covered, last_line) = text.split_at(last_break.ok_or(Error::DamagedSave)?);
        let lines = covered
            .split(|&byte| byte == line_end)
            .map(<[u8]>::trim_ascii);
        let mut checksum = Checksum::default();
        for (index, line) in lines.filter(|line| !line.is_empty()).enumerate() {
            checksum.add(if index == 0 { b"" } else { b"\n" });
            checksum.add(line);
        }
        if last_line.trim_ascii() != checksum.line().as_str().as_bytes() {
            return Err(Error::DamagedSave);
        }
        reader.rest = &reader.rest[..reader.rest.len() - last_line.len()];
        Ok(reader)
    }

    /// The next word, or an empty one at the end.
    pub(super) fn word(&mut self) -> &'a [u8] {
        let from_word = self.rest.trim_ascii_start();
        let gap = &self.rest[..self.rest.len() - from_word.len()];
        self.line += gap.iter().filter(|&&byte| byte == self.line_end).count();
        let len = from_word.iter().position(u8::is_ascii_whitespace);
        let (word, rest) = from_word.split_at(len.unwrap_or(from_word.len()));
        self.rest = rest;
        word
    }

    /// Steps over the name of a field.
    pub(super) fn field(&mut self, name: &str) -> Result<&mut Self, Error> {
        let is_next = self.word() == name.as_bytes();
        self.require(is_next, "a field is missing or out of place")?;
        Ok(self)
    }

    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, Error> {
        let word = self.word();
        self.parse(word)
    }

    /// Reads the words up to the next name. It allocates for those that there are, and no more.
    pub(super) fn list<T>(
        &mut self,
        mut read: impl FnMut(&Self, &[u8]) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut values = Vec::new();
        while self
            .rest
            .trim_ascii_start()
            .first()
            .is_some_and(|start| !start.is_ascii_alphabetic())
        {
            let word = self.word();
            fallible::push(&mut values, read(self, word)?)?;
        }
        Ok(values)
    }

    pub(super) fn parse<T: TryFrom<u64>>(&self, word: &[u8]) -> Result<T, Error> {
        let number = number_in(word).and_then(|number| number.try_into().ok());
        number.ok_or(self.flaw("a number is missing or too large"))
    }

    pub(super) fn require(&self, holds: bool, otherwise: &'static str) -> Result<(), Error> {
        if holds {
            Ok(())
        } else {
            Err(self.flaw(otherwise))
        }
    }

    pub(super) fn flaw(&self, cause: &'static str) -> Error {
        Error::IllegalSave {
            line: self.line,
            cause,
        }
    }
}
