// expect: failed off_by_one
// The do-while loop also tries the column past the edge.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let myRow = queens.len();
    if myRow == size {
        return true;
    }
    let mut myCol = 0;
    loop {
        if is_valid(myRow, myCol, queens) {
            let q = Queen { row: myRow, col: myCol };
            queens.push(q);
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
        myCol += 1;
        if myCol > size { // <- here
            break;
        }
    }
    return false;
}

fn main() {
    let mut list = Vec::new();
    let ok = add_queen(4, &mut list);
    println!("{} {:?}", ok, list);
}
