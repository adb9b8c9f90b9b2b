// expect: failed result_dropped|bad_base_case|wrong_undo
// The found flag is passed by value, so no caller sees it, and the wrapper says true regardless.
use board::Queen;
use board::given::is_valid;

fn try_all(n: usize, qs: &mut Vec<Queen>, mut found: bool) { // <- here
    if qs.len() == n {
        found = true; // <- here
        return;
    }
    let mut i = 0;
    while i < n && !found {
        let row = qs.len();
        if is_valid(row, i, qs) {
            qs.push(Queen::new(row, i));
            try_all(n, qs, found); // <- here
            if !found { // <- here
                qs.pop(); // <- here
            }
        }
        i += 1;
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let found = false; // <- here
    try_all(size, queens, found); // <- here
    true // <- here
}
