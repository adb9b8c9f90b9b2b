// expect: failed wrong_argument
// The starting column is kept in the struct and used for every deeper row.
use board::Queen;
use board::given::is_valid;

struct Finder {
    n: usize,
    first_col: usize,
    path: Vec<Queen>,
    out: Vec<Vec<Queen>>,
}

impl Finder {
    fn dfs(&mut self, r: usize) {
        if r == self.n {
            self.out.push(self.path.clone());
            return;
        }
        for c in self.first_col..self.n { // <- here
            if is_valid(r, c, &self.path) {
                self.path.push(Queen::new(r, c));
                self.dfs(r + 1); // <- here
                self.path.pop();
            }
        }
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let mut f = Finder { n: size, first_col: col, path: queens.clone(), out: vec![] };
    f.dfs(row);
    let any = f.out.len() > 0;
    solutions.append(&mut f.out);
    any
}
