//! Work in three files, with a stale version of one of them in each place where it may lie.

use rand::prelude::*;

use super::classroom::Class;
use super::zips::zip_of;

/// The names and the texts of a source, its header and its helper.
pub type Files = [(&'static str, String); 3];

#[derive(Clone, Copy, Debug)]
enum Place {
    Folder(&'static str),
    Zip,
    Ending(&'static str),
    /// The work that is meant has the ending.
    WithoutEnding(&'static str),
    Attempt(u32),
    Upload(&'static str),
    UploadedZip,
}

const PLACES: [Place; 13] = [
    Place::Folder("a_backup"),
    Place::Folder("z_old"),
    Place::Zip,
    Place::Ending("-1."),
    Place::Ending(" (1)."),
    Place::Ending(".txt"),
    Place::WithoutEnding("-1."),
    Place::Attempt(1),
    Place::Attempt(3),
    Place::Upload("."),
    Place::Upload("-1."),
    Place::Upload(".txt"),
    Place::UploadedZip,
];

#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// Otherwise the stale file is the right one, and the one that is meant is wrong.
    pub is_right: bool,
    file: usize,
    has_copies: bool,
    place: Place,
}

pub fn all_cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for place in PLACES {
        for number in 0..12 {
            cases.push(Case {
                is_right: number % 2 == 0,
                has_copies: number / 2 % 2 == 0,
                file: number / 4,
                place,
            });
        }
    }
    cases
}

/// One case for each place.
pub fn some_cases() -> Vec<Case> {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let cases = all_cases();
    let chosen = cases.chunks(12).map(|same| same.choose(&mut rng).unwrap());
    chosen.copied().collect()
}

/// For each place, a case with copies of all three files. The one that is changed varies.
pub fn cases_with_copies() -> Vec<Case> {
    let case = |(number, place)| Case {
        is_right: true,
        has_copies: true,
        file: number % 3,
        place,
    };
    PLACES.into_iter().enumerate().map(case).collect()
}

fn with_ending(name: &str, ending: &str) -> String {
    match ending {
        ".txt" => format!("{name}.txt"),
        _ => name.replace('.', ending),
    }
}

impl Case {
    /// Whether the student's own folders tell which version is meant, so that the row must have a verdict.
    pub fn is_clear(&self) -> bool {
        matches!(self.place, Place::Folder(_) | Place::Zip) && self.file > 0 && !self.has_copies
    }

    pub fn as_right(self) -> Self {
        Self {
            is_right: true,
            ..self
        }
    }

    /// Hands it in as the student `student`, in the folder `own`, `attempts` or `uploads`.
    fn hand_in(&self, class: &Class, student: &str, id: usize, right: &Files, wrong: &Files) {
        let (mut meant, mut stale) = (right.to_vec(), right.to_vec());
        let changed = if self.is_right {
            &mut stale
        } else {
            &mut meant
        };
        changed[self.file] = wrong[self.file].clone();
        if !self.has_copies {
            stale = vec![stale[self.file].clone()];
        }
        let attempt = |day| format!("attempts/HW_{student}_attempt_2026-03-0{day}-10-11-12_");
        let upload = |number| format!("uploads/{student}_{}_{number}_", 4000 + id);
        let own = format!("own/{student}/");
        let put = |start: &str, files: &[(&str, String)], ending: &str| {
            for (name, text) in files {
                class.hand_in(&format!("{start}{}", with_ending(name, ending)), text);
            }
        };
        let (home, ending) = match self.place {
            Place::Attempt(_) => (attempt(2), "."),
            Place::Upload(_) => (upload(502), "."),
            Place::WithoutEnding(ending) => (own.clone(), ending),
            _ => (own.clone(), "."),
        };
        match self.place {
            Place::UploadedZip => class.hand_in(&(upload(502) + "hw.zip"), zip_of(meant)),
            _ => put(&home, &meant, ending),
        }
        match self.place {
            Place::Folder(folder) => put(&format!("{own}{folder}/"), &stale, "."),
            Place::Zip => class.hand_in(&(own + "backup.zip"), zip_of(stale)),
            Place::Ending(ending) => put(&own, &stale, ending),
            Place::WithoutEnding(_) => put(&own, &stale, "."),
            Place::Attempt(day) => put(&attempt(day), &stale, "."),
            Place::Upload(ending) => put(&upload(501), &stale, ending),
            Place::UploadedZip => class.hand_in(&(upload(501) + "fix.zip"), zip_of(stale)),
        }
    }
}

/// Hands in each case as the student `s0`, `s1` and so on, and returns the names for the command line.
pub fn hand_in_cases(class: &Class, cases: &[Case], right: &Files, wrong: &Files) -> Vec<String> {
    for (number, case) in cases.iter().enumerate() {
        case.hand_in(class, &format!("s{number}"), number, right, wrong);
    }
    let mut names = class.all_in("own");
    names.extend(["attempts", "uploads"].map(String::from));
    names
}
