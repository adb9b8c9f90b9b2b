//! The board itself.

use std::fmt;

use crate::recorder::{Action, Caller, report};
use crate::{Attack, Line, Queen, draw};

/// A square board of any size whose queens never attack each other.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: usize,
    queens: Vec<Queen>,
    /// `taken[number][line]`: whether a queen stands on that line. It makes a check four look-ups.
    taken: Vec<[bool; 4]>,
}

// The four moves are inlined so that `Caller::here` looks at the search's own stack frame.
impl Board {
    /// An empty board with `size` rows and `size` columns.
    pub fn new(size: usize) -> Board {
        Board {
            size,
            queens: Vec::with_capacity(size),
            taken: vec![[false; 4]; 2 * size],
        }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The queens on the board, oldest first.
    pub fn queens(&self) -> &[Queen] {
        &self.queens
    }

    /// Whether no queen stands on this square or attacks it.
    ///
    /// # Panics
    /// If the square is off the board.
    #[track_caller]
    #[inline(always)]
    pub fn can_place(&self, row: usize, col: usize) -> bool {
        self.check_for(Caller::here(), Queen { row, col })
    }

    /// Puts a queen on this square.
    ///
    /// # Panics
    /// If the square is off the board, or not safe.
    #[track_caller]
    #[inline(always)]
    pub fn place(&mut self, row: usize, col: usize) {
        self.place_for(Caller::here(), Queen { row, col });
    }

    /// Takes the queen on this square back.
    ///
    /// # Panics
    /// If the square is off the board, or empty.
    #[track_caller]
    #[inline(always)]
    pub fn remove(&mut self, row: usize, col: usize) {
        self.remove_for(Caller::here(), Queen { row, col });
    }

    /// Says "this is a solution": prints the board, unless a recorder is there to be told.
    #[track_caller]
    #[inline(always)]
    pub fn display(&self) {
        self.display_for(Caller::here());
    }
}

// A move is reported before it is refused, so that a trace ends with the move that went wrong.
impl Board {
    #[track_caller]
    fn check_for(&self, caller: Caller, square: Queen) -> bool {
        let safe = self.is_safe(square);
        report(Action::Check(square), safe, &self.queens, caller);
        self.require_on_board("check", square);
        safe
    }

    #[track_caller]
    fn place_for(&mut self, caller: Caller, square: Queen) {
        let safe = self.is_safe(square);
        report(Action::Place(square), safe, &self.queens, caller);
        self.require_on_board("place a queen on", square);
        if !safe && let Some(attack) = Attack::on(square, &self.queens) {
            if self.queens.contains(&square) {
                panic!("cannot place a queen on {square}: one already stands there");
            }
            panic!("cannot place a queen on {square}: {attack}");
        }
        self.queens.push(square);
        self.mark_lines(square, true);
    }

    #[track_caller]
    fn remove_for(&mut self, caller: Caller, square: Queen) {
        let index = self.queens.iter().rposition(|&queen| queen == square);
        let occupied = index.is_some();
        report(Action::Remove(square), occupied, &self.queens, caller);
        self.require_on_board("remove a queen from", square);
        let Some(index) = index else {
            let instead = match self.queens.last() {
                Some(newest) => format!("the newest queen is on {newest}"),
                None => "so is the whole board".to_string(),
            };
            panic!("cannot remove a queen from {square}: that square is empty, and {instead}");
        };
        self.queens.remove(index);
        self.mark_lines(square, false);
    }

    fn display_for(&self, caller: Caller) {
        let size = self.size;
        if !report(Action::Display { size }, true, &self.queens, caller) {
            println!("{self}");
        }
    }

    fn contains(&self, square: Queen) -> bool {
        square.row < self.size && square.col < self.size
    }

    fn is_safe(&self, square: Queen) -> bool {
        let is_free = |line: Line| !self.taken[line.number(square, self.size)][line as usize];
        self.contains(square) && Line::ALL.into_iter().all(is_free)
    }

    fn mark_lines(&mut self, square: Queen, taken: bool) {
        for line in Line::ALL {
            self.taken[line.number(square, self.size)][line as usize] = taken;
        }
    }

    #[track_caller]
    fn require_on_board(&self, verb: &str, square: Queen) {
        let size = self.size;
        assert!(
            self.contains(square),
            "cannot {verb} {square}: it is off the {size} x {size} board, \
             whose rows and columns count from 0 and stop before {size}"
        );
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.queens.iter().map(|&queen| (queen, 'Q'));
        f.write_str(&draw(self.size, marks))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `dbg!(&board)` is more use as a picture than as bookkeeping.
        write!(f, "\n{self}")
    }
}
