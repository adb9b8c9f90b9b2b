// expect: passed
// Nothing is wrong: it collects copies of the full boards, and displays them at the end.
use board::Board;

fn children(b: &Board, c: usize) -> Vec<Board> {
    let mut kids = vec![];
    let mut r = 0;
    while r != b.size() {
        if b.can_place(r, c) {
            let mut kid = b.clone();
            kid.place(r, c);
            kids.push(kid);
        }
        r += 1;
    }
    kids
}

fn expand(b: Board, c: usize, goals: &mut Vec<Board>) {
    if c == b.size() {
        goals.push(b);
    } else {
        for kid in children(&b, c) {
            expand(kid, c + 1, goals);
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut goals = Vec::new();
    expand(board.clone(), col, &mut goals);
    for i in 0..goals.len() {
        goals[i].display();
    }
    println!("{} in all", goals.len());
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
