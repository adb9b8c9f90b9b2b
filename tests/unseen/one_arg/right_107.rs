// expect: passed
// Nothing is wrong: it keeps its own lists of rows, sums and differences.
use board::Board;

#[derive(Default)]
struct Memo {
    rows: Vec<i32>,
    xy_sum: Vec<i32>,
    xy_dif: Vec<i32>,
    cnt: usize,
}

impl Memo {
    fn note(&mut self, r: i32, c: i32) {
        self.rows.push(r);
        self.xy_sum.push(r + c);
        self.xy_dif.push(r - c);
    }

    fn forget(&mut self) {
        self.rows.pop();
        self.xy_sum.pop();
        self.xy_dif.pop();
    }
}

fn dfs(b: &mut Board, m: &mut Memo) {
    let p = m.rows.len() as i32;
    let n = b.size() as i32;
    if p == n {
        m.cnt += 1;
        b.display();
    }
    for q in 0..n {
        if m.rows.contains(&q) || m.xy_sum.contains(&(q + p)) || m.xy_dif.contains(&(q - p)) {
            continue;
        }
        m.note(q, p);
        b.place(q as usize, p as usize);
        dfs(b, m);
        m.forget();
        b.remove(q as usize, p as usize);
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut m = Memo::default();
    for q in board.queens() {
        m.note(q.row as i32, q.col as i32);
    }
    dfs(board, &mut m);
    println!("from column {}: {}", col, m.cnt);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
