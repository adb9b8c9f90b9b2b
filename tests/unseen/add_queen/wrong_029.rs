// expect: failed wrong_attack_test
// The flag is set anew for each queen, so only the last one counts.
use board::Queen;

#[derive(Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

fn to_point(q: &Queen) -> Point {
    Point { x: q.col as i32, y: q.row as i32 }
}

fn conflict(p: Point, qs: &Vec<Queen>) -> bool {
    let mut flag = false;
    for q in qs {
        let o = to_point(q);
        if o.x == p.x || (o.x - p.x).abs() == (o.y - p.y).abs() { // <- here
            flag = true; // <- here
        } else { // <- here
            flag = false; // <- here
        }
    }
    flag
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    for i in 0..size {
        let q = Queen::new(queens.len(), i);
        if conflict(to_point(&q), queens) == false {
            queens.push(q);
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
