// expect: failed off_by_one|missing_undo
// Columns are counted from 1 to the size, and a failed queen is not popped.
use board::Queen;
use board::given::is_valid;

fn rainha(n: usize, linha: usize, tab: &mut Vec<Queen>) -> bool {
    let mut achou = linha == n;
    let mut coluna = 1; // <- here
    while !achou && coluna <= n { // <- here
        if is_valid(linha, coluna, tab) {
            tab.push(Queen::new(linha, coluna)); // <- here
            achou = rainha(n, linha + 1, tab); // <- here
        } // <- here
        coluna += 1;
    }
    achou
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let linha = queens.len();
    rainha(size, linha, queens)
}

fn main() {
    let mut tab = Vec::new();
    println!("{}", rainha(4, 0, &mut tab));
}
