//! Measures recursion from the stack addresses at which moves are made.
//!
//! The figures mean something only for code compiled without optimisation, where every call has
//! a frame of its own.

use std::panic::Location;
use std::ptr;

use board::{Action, Event, Queen};

use crate::memory;

/// How one call used the stack. Depths are in bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StackUse {
    /// The depth of the deepest move.
    pub deepest_move: usize,
    /// The depth of the deepest allocation, which is all there is to see of a search that works
    /// on its own arrays and displays its solutions afterwards.
    pub deepest_allocation: usize,
    /// The most checks made by calls that were all still waiting to return. Another line that asks
    /// about the same square, for a print say, adds none.
    pub most_open_checks: usize,
    /// Whether `can_place` ever said no, as it must to a search that is guided by it.
    pub guided_by_board: bool,
    /// Whether `is_valid` ever said no.
    pub guided_by_list: bool,
    /// A line at which one call checked several squares for the same queen.
    pub checks_in_a_loop: Option<u32>,
    /// A line at which one call placed the same queen on several squares.
    pub places_in_a_loop: Option<u32>,
}

pub(crate) struct StackWatch {
    base: usize,
    /// The latest try at each place in the source, in each call that has not been seen to return.
    open: Vec<Try>,
    open_checks: usize,
    seen: StackUse,
}

/// A check or a placement.
struct Try {
    is_check: bool,
    /// Whether it is one of the open checks.
    counts: bool,
    depth: usize,
    location: &'static Location<'static>,
    square: Queen,
    queens_before: usize,
}

impl StackWatch {
    pub(crate) fn new() -> StackWatch {
        memory::take_lowest_stack_address();
        StackWatch::with_base(memory::address_here())
    }

    /// For a thread whose start was not seen, and whose first move is `event`.
    pub(crate) fn above(event: &Event) -> StackWatch {
        const ROOM_FOR_CALLERS: usize = 1 << 20;
        StackWatch::with_base(event.caller.stack_address + ROOM_FOR_CALLERS)
    }

    fn with_base(base: usize) -> StackWatch {
        StackWatch {
            base,
            open: Vec::new(),
            open_checks: 0,
            seen: StackUse::default(),
        }
    }

    pub(crate) fn see(&mut self, event: &Event) {
        let depth = self.base.saturating_sub(event.caller.stack_address);
        self.seen.deepest_move = self.seen.deepest_move.max(depth);
        // A move at this depth shows that all deeper calls have returned.
        while let Some(closed) = self.open.pop_if(|open| open.depth > depth) {
            self.open_checks -= usize::from(closed.counts);
        }

        let (square, is_check) = match event.action {
            Action::Check(square) => {
                self.seen.guided_by_board |= !event.allowed;
                (square, true)
            }
            Action::CheckList(square) => {
                self.seen.guided_by_list |= !event.allowed;
                (square, true)
            }
            Action::Place(square) => (square, false),
            Action::Remove(_) | Action::Display { .. } => return,
        };
        let is_repeat = self.open.last().is_some_and(|last| {
            last.square == square && !ptr::eq(last.location, event.caller.location)
        });
        self.note(Try {
            is_check,
            counts: is_check && !is_repeat,
            depth,
            location: event.caller.location,
            square,
            queens_before: event.queens.len(),
        });
    }

    fn note(&mut self, new: Try) {
        let this_call = self.open.iter_mut().rev();
        let earlier = this_call
            .take_while(|open| open.depth == new.depth)
            .find(|open| ptr::eq(open.location, new.location));
        let Some(earlier) = earlier else {
            self.open_checks += usize::from(new.counts);
            self.seen.most_open_checks = self.seen.most_open_checks.max(self.open_checks);
            self.open.push(new);
            return;
        };
        if earlier.queens_before == new.queens_before && earlier.square != new.square {
            let line = Some(new.location.line());
            if new.is_check {
                self.seen.checks_in_a_loop = line;
            } else {
                self.seen.places_in_a_loop = line;
            }
        }
        (earlier.square, earlier.queens_before) = (new.square, new.queens_before);
    }

    pub(crate) fn so_far(&self) -> &StackUse {
        &self.seen
    }

    pub(crate) fn finish(self) -> StackUse {
        StackUse {
            deepest_allocation: self
                .base
                .saturating_sub(memory::take_lowest_stack_address()),
            ..self.seen
        }
    }
}
