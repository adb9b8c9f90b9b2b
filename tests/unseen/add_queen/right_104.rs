// expect: passed
// Nothing is wrong: each try works on a copy, and only a good one is kept.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() >= size {
        return true;
    } else {
        let mut moves: Vec<(usize, usize)> = Vec::new();
        for j in 0..size {
            moves.push((queens.len(), j));
        }
        moves.retain(|m| is_valid(m.0, m.1, queens));
        while moves.len() != 0 {
            let (a, b) = moves.remove(0);
            let mut temp = queens.clone();
            temp.push(Queen::new(a, b));
            if add_queen(size, &mut temp) {
                queens.clear();
                queens.extend(temp);
                return true;
            }
        }
        return false;
    }
}
