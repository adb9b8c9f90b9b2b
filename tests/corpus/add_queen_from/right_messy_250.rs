// expect: passed
// Right: counts solutions with one call for each square.
// add_queen_from: collect every solution, from any point in the search.
// Grade it with `queens check add_queen_from`, or with `cargo test --test add_queen_from`.

// `Queen::new(row, col)` makes a queen, and `is_valid(row, col, queens)` checks a square.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn count(n: usize, r: usize, c: usize, cur: &mut Vec<Queen>, all: &mut Vec<Vec<Queen>>) -> i32 {
    if r == n {
        all.push(cur.to_vec());
        return 1;
    }
    if c >= n {
        return 0;
    }
    let mut withIt = 0;
    if is_valid(r, c, cur) {
        cur.insert(cur.len(), Queen::new(r, c));
        withIt = count(n, r + 1, 0, cur, all);
        cur.remove(cur.len() - 1);
    }
    let withoutIt = count(n, r, c + 1, cur, all);
    return withIt + withoutIt;
}

/// Appends to `solutions` every completion of `queens` whose queen in `row` stands in `col` or
/// higher, leaves `queens` as it found it, and returns whether this call found any.
///
/// `queens` fills the rows before `row`, one each, and none attacks another. It may be full
/// already: then `row == size` and `col == 0`. Use recursion, and back up by returning.
///
/// ```text
/// add_queen_from(row, col):
///     if every row has a queen:
///         append a copy of the list to solutions
///         return true
///     found = false
///     for each column from col on:
///         if (row, column) is valid:
///             push a queen there
///             if add_queen_from(row + 1, 0):
///                 found = true
///             pop that queen
///     return found
/// ```
pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let total = count(size, row, col, queens, solutions);
    println!("total {}", total);
    if total == 0 {
        return false;
    }
    true
}
