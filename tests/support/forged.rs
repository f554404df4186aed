//! Forged saves, and what must hold for any text. The fuzz target uses this file too.

use cardmatch::{Error, Game};

/// Ends a text with the checksum line that `docs/saves.md` describes.
pub fn with_checksum(body: &[u8]) -> Vec<u8> {
    let lines = body.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let lines: Vec<&[u8]> = lines.filter(|line| !line.is_empty()).collect();
    let checksum = crc32fast::hash(&lines.join(&b'\n'));
    [body, format!("\nchecksum {checksum:08x}").as_bytes()].concat()
}

/// Makes the one call that is due. People and custom seats flip by chance, drawn from `luck`.
pub fn play_on(game: &mut Game, luck: &mut u64) {
    let size = game.size();
    loop {
        *luck = luck
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        let place = (*luck >> 33) as i32 % size.cards() as i32;
        let (row, col) = (place / size.cols(), place % size.cols());
        let result = match game.step() {
            Err(Error::MismatchWaiting) => game.conceal(),
            Err(Error::HumansTurn { .. }) => game.flip(row, col).map(drop),
            Err(Error::CustomTurn { .. }) => game
                .step_with(|view| view.partner().unwrap_or((row, col)))
                .map(drop),
            result => result.map(drop),
        };
        if !matches!(result, Err(Error::FaceUp { .. })) {
            return result.unwrap();
        }
    }
}

/// If the text loads, it saves to the same game, and plays to a proper end. Returns whether it did.
pub fn plays_out_if_it_loads(text: &[u8]) -> bool {
    let Ok(mut game) = Game::load(text) else {
        return false;
    };
    assert_eq!(Game::load(game.save().unwrap()).as_ref(), Ok(&game));
    let (mut luck, limit) = (1, game.moves() + 1000 * game.size().cards().pow(2) as u64);
    while !game.is_over() {
        assert!(game.moves() < limit, "the game does not end");
        play_on(&mut game, &mut luck);
    }
    let scores = (0..game.seat_count()).map(|seat| game.score(seat).unwrap());
    assert_eq!(scores.sum::<usize>(), game.size().pairs());
    true
}
