//! Parts (a), (b) and (c) of the assignment. Run it with `cargo run --example assignment`.

use cardmatch::{Board, Error, Figure, Memory, Size};

fn main() -> Result<(), Error> {
    let card = Figure {
        row: 1,
        col: 3,
        num: 7,
        revealed: 0,
    };
    println!("(a) One card\n{card}");

    let board = Board::from_seed(Size::new(3, 4)?, 42)?;
    println!("\n(b) A {} table\n{board}", board.size());

    let mut memory = Memory::new(3);
    println!("\n(c) A memory of {} cards", memory.k());
    for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let card = board.get(row, col)?;
        println!("insert {card}");
        if let Some(oldest) = memory.insert((row, col), card.num)? {
            println!("    full, so that evicts the oldest card, at {oldest:?}");
        }
    }
    for num in [2, 4] {
        println!("find {num}: {:?}", memory.find(num));
    }
    memory.remove((1, 0));
    println!("after deleting (1, 0): {memory:?}");
    Ok(())
}
