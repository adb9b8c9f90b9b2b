// expect: passed
// Right: keeps three sets of its own, and stops its loop with a flag.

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

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let (mut cols, mut pos, mut neg) = (HashSet::new(), HashSet::new(), HashSet::new());
    for q in queens.iter() {
        cols.insert(q.col as i32);
        pos.insert((q.row + q.col) as i32);
        neg.insert(q.row as i32 - q.col as i32);
    }
    bt(size, &mut cols, &mut pos, &mut neg, queens)
}
