// expect: failed underflow
// The number of the major diagonal is an unsigned difference.
use board::Queen;

struct Lines {
    horizontal: usize,
    vertical: usize,
    major: usize,
    minor: usize,
}

fn lines_of(r: usize, c: usize) -> Lines {
    let major = r - c; // <- here
    let minor = r + c;
    Lines { horizontal: r, vertical: c, major, minor }
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let me = lines_of(row, col);
    let mut conflicts = 0;
    for q in queens {
        let her = lines_of(q.row, q.col);
        if me.horizontal == her.horizontal || me.vertical == her.vertical {
            conflicts += 1;
        }
        if me.major == her.major || me.minor == her.minor {
            conflicts += 1;
        }
    }
    conflicts == 0
}
