// expect: failed underflow
// Subtracts on usize before it casts.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let attackers = queens.iter().filter(|q| {
            let rise = ((q.row - row) as i64).abs(); // <- here
            let run = (q.col as i64 - col as i64).abs();
            rise == 0 || run == 0 || rise == run
        });
    attackers.count() == 0
}
