// expect: passed
// Right: keeps three sets of its own, and stops its loop with a flag.
// add_queen: extend a list of queens to one solution.
// Grade it with `queens check add_queen`, or with `cargo test --test add_queen`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;
use std::collections::HashSet;

fn bt(n: usize, cols: &mut HashSet<i32>, pos: &mut HashSet<i32>, neg: &mut HashSet<i32>, qs: &mut Vec<Queen>) -> bool {
    if qs.len() == n {
        return true;
    }
    let r = qs.len() as i32;
    let mut c = 0;
    let mut done = false;
    while c < n as i32 && done == false {
        if !(cols.contains(&c) || pos.contains(&(r + c)) || neg.contains(&(r - c))) {
            cols.insert(c);
            pos.insert(r + c);
            neg.insert(r - c);
            qs.push(Queen::new(r as usize, c as usize));
            done = bt(n, cols, pos, neg, qs);
            if !done {
                qs.pop();
                cols.remove(&c);
                pos.remove(&(r + c));
                neg.remove(&(r - c));
            }
        }
        c += 1;
    }
    done
}

/// Extends `queens`, row by row, to any one solution and returns true. If there is none, leaves
/// `queens` as it found it and returns false.
///
/// `queens` fills the first rows, one each, and none attacks another. It may be empty, or full
/// already. Use recursion, and back up by returning.
///
/// ```text
/// add_queen(queens):
///     if every row has a queen:
///         return true
///     row = the first empty row
///     for each col:
///         if (row, col) is valid:
///             push a queen there
///             if add_queen(queens):
///                 return true
///             pop that queen
///     return false
/// ```
pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let (mut cols, mut pos, mut neg) = (HashSet::new(), HashSet::new(), HashSet::new());
    for q in queens.iter() {
        cols.insert(q.col as i32);
        pos.insert((q.row + q.col) as i32);
        neg.insert(q.row as i32 - q.col as i32);
    }
    bt(size, &mut cols, &mut pos, &mut neg, queens)
}
