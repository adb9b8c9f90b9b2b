// expect: failed endless_loop
// The column only advances when the square is attacked, so a failed square is tried for ever.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if row >= size {
        return true;
    }
    let mut queen_placed = false;
    let mut column = 0;
    while !queen_placed && column < size { // <- here
        if !is_valid(row, column, queens) {
            column += 1; // <- here
        } else {
            queens.push(Queen::new(row, column));
            queen_placed = add_queen(size, queens);
            if !queen_placed { // <- here
                queens.pop(); // <- here
            } // <- here
        } // <- here
    }
    queen_placed
}
