// expect: failed result_dropped
// Its count is passed by value, so the caller always sees 0.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

fn count_all(n: usize, from: usize, path: Vec<Queen>, out: &mut Vec<Vec<Queen>>, mut count: i32) -> i32 { // <- here
    if path.len() == n {
        out.push(path);
        count += 1; // <- here
        return count;
    }
    for c in from..n {
        if is_valid(path.len(), c, &path) {
            let longer = [path.clone(), vec![Queen::new(path.len(), c)]].concat();
            count_all(n, 0, longer, out, count); // <- here
        }
    }
    count // <- here
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let total = count_all(size, col, queens.clone(), solutions, 0);
    println!("{} solutions from row {}", total, row);
    total != 0
}
