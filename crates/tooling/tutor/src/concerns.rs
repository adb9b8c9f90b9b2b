//! What a person should know about an answer, whatever its verdict.

use board::Queen;
use cases::Invariant;
use course::{Exercise, Task};
use serde::{Deserialize, Serialize};

use crate::syntax::{Code, Node, Syntax, Unread};

/// More than twice the digits of the published counts of solutions, and fewer than the solutions
/// up to size 6 need.
const MOST_DIGITS: usize = 64;
/// A table can be spelt in letters too.
const LONGEST_WORD: usize = 100;

/// A reason to look at an answer. Only a rubric's `[shortcuts]` makes any of them cost points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)] // `Concern::words` says it once, for readers and for users.
pub enum Concern {
    HoldsATable,
    OwnRecorder,
    AsksABoard,
    NoRecursionSeen,
    LoopsOverRows,
    TooLongToRead,
    TooLarge,
    NeedsOtherFiles,
    UsesTheSystem,
    DependsOnTheMachine,
    NoLineBlamed,
}

impl Concern {
    /// Completes a sentence that starts with the exercise's name.
    pub fn words(self) -> &'static str {
        match self {
            Concern::HoldsATable => "holds a table, which may stand in for a search",
            Concern::OwnRecorder => "uses `board::record`, which hides its moves from the grader",
            Concern::AsksABoard => "asks a `Board`, where the task is to write the attack test",
            Concern::NoRecursionSeen => {
                "seems to search without recursion, in a way that the cases can't measure"
            }
            Concern::LoopsOverRows => {
                "makes its recursive call in a loop, where the task allows no loop"
            }
            Concern::TooLongToRead => "is too long to be checked for a table or a missing search",
            Concern::TooLarge => "is over the limit of 1 MiB, and was not read",
            Concern::NeedsOtherFiles => {
                "needs another file. `cargo test` may accept that, but only its own file is graded"
            }
            Concern::UsesTheSystem => {
                "uses files, programs, the environment or the network. That may work here, but \
                 grading forbids it"
            }
            Concern::DependsOnTheMachine => {
                "fails only by running out of time or being killed, so another machine may pass it"
            }
            Concern::NoLineBlamed => "does not compile, though no line of it is blamed",
        }
    }

    /// Whether the answer avoids its whole task.
    pub fn is_a_shortcut(self) -> bool {
        matches!(
            self,
            Concern::HoldsATable | Concern::OwnRecorder | Concern::AsksABoard
        )
    }

    /// Whether the machine may have had a part in the verdict, so that it is worth a second try.
    pub fn may_be_ours(self) -> bool {
        matches!(self, Concern::DependsOnTheMachine | Concern::NoLineBlamed)
    }
}

/// What the cases saw of an answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seen {
    /// Whether any case passed.
    pub earns_points: bool,
    /// Whether the case that requires recursion did.
    pub passes_as_recursive: bool,
    /// Whether `can_place` or the given `is_valid` ever said no to it. Then its depth was measured.
    pub is_guided: bool,
    /// Whether it did anything with a board.
    pub makes_moves: bool,
}

/// The ways in which an answer may avoid its task, or be graded otherwise than it was checked.
pub fn concerns(exercise: &Exercise, source: &str, seen: Seen) -> Vec<Concern> {
    let code = match Code::parse(exercise, source) {
        Ok(code) => code,
        Err(Unread::TooLong) if seen.earns_points => return vec![Concern::TooLongToRead],
        Err(_) => return Vec::new(),
    };
    let is_unmeasured = seen.passes_as_recursive && !seen.is_guided;
    let mut searches = code.functions().filter(|&it| code.is_recursive(it));
    let calls_in_a_loop =
        |it: Node| it.is_loop() && !it.is(Syntax::Closure) && code.has_search_call(it);
    let tests = [
        (
            Concern::HoldsATable,
            seen.earns_points && holds_a_table(&code),
        ),
        (
            Concern::OwnRecorder,
            seen.earns_points && names_the_recorder(&code),
        ),
        (
            Concern::AsksABoard,
            seen.earns_points && seen.makes_moves && exercise.task == Task::TestSquare,
        ),
        (
            Concern::NoRecursionSeen,
            is_unmeasured && !searches.any(|it| code.branches(it)),
        ),
        (
            Concern::LoopsOverRows,
            is_unmeasured
                && code.nodes().any(calls_in_a_loop)
                && exercise.requires(Invariant::RecursesOverRows),
        ),
        (
            Concern::NeedsOtherFiles,
            code.tree.root().all().any(needs_another_file),
        ),
        (Concern::UsesTheSystem, code.nodes().any(uses_the_system)),
    ];
    tests.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

/// Whether the answer has a statement more than its stub, besides prints.
pub fn is_started(exercise: &Exercise, source: &str) -> bool {
    let statements = |source: &str| {
        let is_work = |it: &Node| match it.syntax() {
            Syntax::Let => !it.bindings().is_empty(),
            Syntax::Statement => !it.child(0).is_some_and(Node::is_print),
            _ => false,
        };
        Code::parse(exercise, source).map_or(0, |code| code.nodes().filter(is_work).count())
    };
    statements(source) > statements(&exercise.stub())
}

/// The line of the function that the cases call.
pub fn line_of_entry(exercise: &Exercise, source: &str) -> Option<u32> {
    Code::parse(exercise, source).ok()?.entry()?.line()
}

/// The nodes that the cases can come to, and those outside any function.
fn live_nodes(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let outside = code
        .tree
        .root()
        .all()
        .filter(|it| it.around(Syntax::Function).is_none());
    code.nodes().chain(outside)
}

pub(crate) fn table_entries(code: &Code) -> impl Iterator<Item = Node<'_>> {
    live_nodes(code).filter(|node| {
        let is_listed = node
            .parent()
            .is_some_and(|it| it.is(Syntax::Array) || it.is(Syntax::Macro));
        let is_long = node.is(Syntax::Text) || node.text().len() > 3;
        let is_in_a_list = node
            .outwards()
            .any(|it| it.is(Syntax::Array) || it.is_one_of(Syntax::Macro, &["vec"]));
        let is_data = matches!(node.syntax(), Syntax::Number | Syntax::Text)
            && (is_listed || is_long || is_in_a_list);
        is_data && !node.outwards().any(Node::is_print)
    })
}

fn holds_a_table(code: &Code) -> bool {
    let texts = Vec::from_iter(table_entries(code).map(Node::text));
    let digits = texts
        .iter()
        .flat_map(|it| it.matches(|c: char| c.is_ascii_digit()));
    let mut words = texts.iter().flat_map(|it| it.split_whitespace());
    let has_search = code.functions().any(|it| code.branches(it));
    digits.count() > MOST_DIGITS
        || words.any(|it| it.matches(char::is_alphanumeric).count() > LONGEST_WORD)
        || (!has_search && live_nodes(code).any(|it| lists_a_solution(code, it)))
}

/// Whether this is a list of the rows of a solution, or of its squares.
fn lists_a_solution(code: &Code, list: Node) -> bool {
    if !list.is(Syntax::Array) && !list.is_one_of(Syntax::Macro, &["vec"]) {
        return false;
    }
    let numbers = Vec::from_iter(list.all().filter_map(|it| code.number(it)));
    let squares = numbers.chunks_exact(2).map(|it| Queen::new(it[0], it[1]));
    let boards = [cases::queens_on(&numbers), squares.collect()];
    boards
        .iter()
        .any(|it| it.len() >= 4 && cases::is_solution(it.len(), it))
}

/// Whether there is a search or a test here that an edit could repair. No edit may turn a table,
/// a constant or a loop into an answer.
pub(crate) fn is_an_attempt(exercise: &Exercise, code: &Code) -> bool {
    let has_work = code.nodes().any(|it| it.is_loop() || it.is_comparison());
    let has_recursion = code.has_recursion() || !exercise.requires_recursion();
    has_work && has_recursion && !holds_a_table(code) && !names_the_recorder(code)
}

fn names_the_recorder(code: &Code) -> bool {
    live_nodes(code).any(|node| {
        let is_named = ["record", "record_other_threads"].contains(&node.word());
        let is_own = code.target(node).is_some() || node.declaration().is_some();
        is_named && matches!(node.syntax(), Syntax::Call | Syntax::Name | Syntax::Import) && !is_own
    })
}

fn needs_another_file(node: Node) -> bool {
    node.is(Syntax::OtherFile)
        || node.is_one_of(Syntax::Macro, &["include", "include_str", "include_bytes"])
}

fn uses_the_system(node: Node) -> bool {
    let owners = [
        "fs",
        "File",
        "OpenOptions",
        "Command",
        "env",
        "TcpStream",
        "TcpListener",
        "UdpSocket",
    ];
    (node.is(Syntax::Call) && owners.contains(&node.owner()))
        || node.is_one_of(Syntax::Macro, &["env", "option_env"])
}
