// expect: failed missing_undo
// A queen that leads nowhere is never popped.
use board::Queen;
use board::given::is_valid;

fn column_is_open(line: usize, c: usize, taken: &[Queen]) -> bool {
    return is_valid(line, c, taken);
}

fn solve_from(line: usize, n: usize, taken: &mut Vec<Queen>) -> bool {
    let mut done = line == n;
    let mut c = 0;
    while !done && c < n {
        if column_is_open(line, c, taken) {
            taken.push(Queen::new(line, c)); // <- here
            done = solve_from(line + 1, n, taken); // <- here
        } // <- here
        c += 1;
    }
    done
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let line = queens.len();
    let done = solve_from(line, size, queens);
    if !done {
        println!("cannot be solved");
    }
    done
}
