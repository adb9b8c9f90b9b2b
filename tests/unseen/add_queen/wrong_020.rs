// expect: failed first_choice_only
// The return false sits inside the loop, so only one safe column is tried.
use board::Queen;
use board::given::is_valid;

fn show(qs: &[Queen]) -> String {
    let mut s = String::new();
    for q in qs {
        s += &format!("({},{}) ", q.row, q.col);
    }
    s
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let level = queens.len();
    if level == size {
        println!("{}", show(queens));
        return true;
    }
    for spot in 0..size {
        let ok = is_valid(level, spot, queens);
        if ok == true {
            queens.push(Queen::new(level, spot));
            let rest = add_queen(size, queens);
            if rest == true {
                return true;
            } else {
                queens.remove(level);
                return false; // <- here
            }
        }
    }
    false
}
