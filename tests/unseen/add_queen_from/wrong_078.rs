// expect: failed result_dropped|wrong_result|state_survives
// It reports whether the list has any solutions, not whether this call added one.
use board::Queen;
use board::given::is_valid;

fn backtrack(n: usize, start: usize, cur: &mut Vec<Queen>, ans: &mut Vec<Vec<Queen>>) {
    let depth = cur.len();
    if depth == n {
        ans.push(cur.clone());
        return;
    }
    for k in start..n {
        if is_valid(depth, k, cur) {
            cur.push(Queen::new(depth, k));
            backtrack(n, 0, cur, ans);
            cur.pop();
        }
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    println!("solving from row {} col {}", row, col);
    backtrack(size, col, queens, solutions); // <- here
    if solutions.is_empty() { // <- here
        return false;
    }
    return true; // <- here
}
