// expect: passed
// Right: lists the safe rows first and gives each branch its own copy of the board.
use board::Board;

fn get_options(board: &Board, col: usize) -> Vec<usize> {
    let mut opts = Vec::new();
    let mut i = 0;
    loop {
        if i >= board.size() {
            break;
        }
        if board.can_place(i, col) {
            opts.push(i);
        }
        i += 1;
    }
    return opts;
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let isDone = col == board.size();
    if isDone {
        board.display();
        return;
    }
    let mut opts = get_options(board, col);
    while opts.len() > 0 {
        let r = opts.remove(0);
        let mut deepcopy = board.clone();
        deepcopy.place(r, col);
        print_solutions(&mut deepcopy, col + 1);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
