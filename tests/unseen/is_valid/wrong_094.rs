// expect: failed underflow
// Row minus column goes below zero.
use board::Queen;

struct Lines {
    horiz: usize,
    vert: usize,
    up: usize,
    down: usize,
}

fn lines_of(r: usize, c: usize) -> Lines {
    Lines {
        horiz: r,
        vert: c,
        up: r - c, // <- here
        down: r + c,
    }
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let a = lines_of(row, col);
    for q in queens.iter() {
        let b = lines_of(q.row, q.col);
        if a.horiz == b.horiz || a.vert == b.vert || a.up == b.up || a.down == b.down {
            return false;
        }
    }
    return true;
}
