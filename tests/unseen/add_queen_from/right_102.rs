// expect: passed
// Nothing is wrong: it builds the endings of the solutions on the way back, and joins them to the given queens.
use board::Queen;
use board::given::is_valid;

fn tails(n: usize, lo: usize, state: &Vec<Queen>) -> Vec<Vec<Queen>> {
    let r = state.len();
    if r == n {
        return vec![vec![]];
    }
    let mut ret = vec![];
    for pos in lo..n {
        if is_valid(r, pos, state) {
            let mut s2 = state.clone();
            s2.push(Queen::new(r, pos));
            for mut t in tails(n, 0, &s2) {
                t.insert(0, Queen::new(r, pos));
                ret.push(t);
            }
        }
    }
    ret
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let mut flag = 0;
    for t in tails(size, col, queens) {
        let mut whole = queens[..row].to_vec();
        whole.extend(t);
        solutions.push(whole);
        flag = 1;
    }
    if flag == 1 { true } else { false }
}
