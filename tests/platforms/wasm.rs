//! Runs under node, built for wasm32-unknown-unknown without the default features.

use cardmatch::{Board, Error, Flip, Game, Seat, Simulation, Size, Strategy};

fn main() -> Result<(), Error> {
    let size = Size::new(3, 4)?;
    assert_eq!(Board::new(size), Err(Error::NoEntropy));

    let seats = [(Strategy::Basic, 3), (Strategy::Greedy, 5)]
        .map(|(strategy, k)| Seat::Computer { strategy, k });
    let mut game = Game::from_seed(size, &seats, 42)?;
    for place in [1, 8, 2, 5, 9, 2, 0, 11, 3, 0, 7, 1, 6, 5, 4, 8, 10, 11] {
        let (card, flip) = game.step()?;
        assert_eq!(4 * card.row + card.col, place);
        if flip == Flip::Mismatch {
            game.conceal()?;
        }
    }
    assert!(game.is_over());

    // There are no threads to be had here, so the caller plays every game.
    let simulation = Simulation::new(Size::new(6, 6)?, Strategy::Greedy, 7, 42);
    assert_eq!(simulation.threads(2).run(0..500)?.sum, 17942);
    Ok(())
}
