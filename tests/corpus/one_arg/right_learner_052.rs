// expect: passed
use board::Board;

const WAYS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn spread(heat: &mut Vec<Vec<i32>>, r: usize, c: usize, by: i32) {
    let n = heat.len() as i32;
    heat[r][c] += by;
    for (dy, dx) in WAYS {
        let (mut y, mut x) = (r as i32 + dy, c as i32 + dx);
        while 0 <= y && y < n && 0 <= x && x < n {
            heat[y as usize][x as usize] += by;
            y += dy;
            x += dx;
        }
    }
}

fn dive(board: &mut Board, depth: usize, heat: &mut Vec<Vec<i32>>) {
    if depth == board.size() {
        board.display();
        return;
    }
    for i in 0..board.size() {
        if heat[depth][i] == 0 {
            spread(heat, depth, i, 1);
            board.place(depth, i);
            dive(board, depth + 1, heat);
            board.remove(depth, i);
            spread(heat, depth, i, -1);
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    dive(board, col, &mut vec![vec![0; n]; n]);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
