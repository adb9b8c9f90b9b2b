//! Random moves on a board, held against an oracle that walks the squares one by one.

use board::{Board, Line, Queen, given};
use fastrand::Rng;

/// Walks outwards from the square in all eight directions until it meets a queen.
fn oracle_is_safe(square: Queen, queens: &[Queen], size: usize) -> bool {
    for row_step in -1..=1 {
        for col_step in -1..=1 {
            for distance in 0..size as isize {
                let row = square.row.checked_add_signed(row_step * distance);
                let col = square.col.checked_add_signed(col_step * distance);
                if let (Some(row), Some(col)) = (row, col)
                    && queens.contains(&Queen::new(row, col))
                {
                    return false;
                }
            }
        }
    }
    true
}

fn random_square(rng: &mut Rng, size: usize) -> Queen {
    Queen::new(rng.usize(..size), rng.usize(..size))
}

#[test]
fn a_board_agrees_with_the_oracle_after_any_moves() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let size = rng.usize(1..=14);
        let mut board = Board::new(size);
        let mut queens = Vec::new();
        for _ in 0..150 {
            let square = random_square(&mut rng, size);
            let safe = oracle_is_safe(square, &queens, size);
            assert_eq!(board.can_place(square.row, square.col), safe, "seed {seed}");
            if safe {
                board.place(square.row, square.col);
                queens.push(square);
            } else if rng.u8(..4) == 0 {
                let queen = queens.remove(rng.usize(..queens.len()));
                board.remove(queen.row, queen.col);
            }
            assert_eq!(board.queens(), queens, "seed {seed}");
        }
    }
}

#[test]
fn the_given_test_agrees_with_the_oracle_on_any_list() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let size = rng.usize(1..=20);
        let square = random_square(&mut rng, size);
        let queens: Vec<_> = (0..rng.usize(..5))
            .map(|_| random_square(&mut rng, size))
            .collect();
        assert_eq!(
            given::is_valid(square.row, square.col, &queens),
            oracle_is_safe(square, &queens, size),
            "{square} against {queens:?}"
        );
    }
}

#[test]
fn an_attack_names_its_line() {
    let line_to = |row, col| given::attack_on(Queen::new(row, col), &[Queen::new(2, 2)]);
    let lines = [(2, 5), (0, 2), (4, 4), (3, 1), (0, 1)]
        .map(|(row, col)| line_to(row, col).map(|attack| attack.line));
    let expected = [Line::Row, Line::Column, Line::Rising, Line::Falling].map(Some);
    assert_eq!(lines[..4], expected);
    assert_eq!(lines[4], None);
}
