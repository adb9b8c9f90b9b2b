//! Tries sets of edits in a switched copy, many thousands in one process.
//!
//! | word | meaning |
//! |---|---|
//! | edit | one small change, numbered from 1 |
//! | switch | the place where one of a few edits can be turned on |
//! | trial | the job's calls, made with some edits on, until too many are wrong |
//! | fuel | ticks, one for each call and each turn of a loop. It ends the endless trials |

use std::cell::Cell;
use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe};
use std::{env, ptr, slice};

use board::{Event, Queen};
use cases::process::{Job, Note, Value, send_note, serve_with};
use cases::{Answer, Call, Invariant, Outcome, Style, observe};

/// The most edits that a copy can hold.
pub const MOST_EDITS: usize = 1500;
const PLAN_PREFIX: &str = "queens-trials:";
/// Far more than a search of a small board needs. Unwinding a deeper stack would be slow.
const MOST_STACK_BYTES: usize = 200_000;
/// What starting a call costs, and what a panic does, in ticks.
const CALL_COST: usize = 60;
const PANIC_COST: usize = 600;

/// An exercise's canonical form.
pub type Results = fn(&[Call], &[Outcome], Style) -> String;

/// Which sets of edits to try: each of `bases`, with each one of `extras` that it runs into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The switch of each edit. Number 0 is no edit, and its switch is 0.
    pub switches: Vec<usize>,
    /// The [`fingerprint`] of the correct outcome, for each of the job's calls.
    pub expected: Vec<usize>,
    /// The fuel for each of them.
    pub fuel: Vec<usize>,
    /// The edits to add, one at a time.
    pub extras: Vec<usize>,
    /// The sets to start from.
    pub bases: Vec<Vec<usize>>,
    /// A trial ends when so many calls have gone wrong.
    pub most_wrong: usize,
}

/// What came of one trial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// The index of its base in the plan.
    pub base: usize,
    /// The edit that was added to that, or 0.
    pub extra: usize,
    /// The calls that were correct.
    pub correct_calls: usize,
    /// How near the first wrong one came: it grows with the boards that the search reached.
    pub nearness: usize,
    /// The same for two trials that did the same.
    pub behaviour: usize,
    /// A bit for each branch of an `if` that it came into. Some branches share one.
    pub branches: usize,
    /// The ticks since the last trial that was reported.
    pub effort: usize,
}

thread_local! {
    static PICKED: [Cell<u16>; MOST_EDITS] = const { [const { Cell::new(0) }; MOST_EDITS] };
    static REACHED: [Cell<bool>; MOST_EDITS] = const { [const { Cell::new(false) }; MOST_EDITS] };
    static FUEL: Cell<usize> = const { Cell::new(usize::MAX) };
    static BRANCHES: Cell<u32> = const { Cell::new(0) };
    static IS_STARTING: Cell<bool> = const { Cell::new(false) };
    static LOWEST_ADDRESS: Cell<usize> = const { Cell::new(0) };
}

/// The edit that is on at this switch, or 0.
pub fn pick(switch: usize) -> u16 {
    REACHED.with(|reached| reached[switch].set(true));
    PICKED.with(|picked| picked[switch].get())
}

/// Notes that the trial has come into the branch with this number.
pub fn branch(number: u32) {
    BRANCHES.set(BRANCHES.get() | 1_u32.rotate_left(number));
}

/// Whether this is the first that a trial asks it.
pub fn is_starting() -> bool {
    IS_STARTING.take()
}

/// Uses up a little fuel.
pub fn tick() {
    let fuel = FUEL.get();
    if fuel == 0 || ptr::from_ref(black_box(&fuel)).addr() < LOWEST_ADDRESS.get() {
        give_up(());
    }
    FUEL.set(fuel - 1);
}

/// Ends the trial. It stands in for `exit`.
pub fn give_up<T>(_: T) -> ! {
    panic::resume_unwind(Box::new(()))
}

/// A number that is the same for all correct outcomes of a call.
pub fn fingerprint(results: Results, call: &Call, outcome: &Outcome) -> usize {
    let (calls, outcomes) = (slice::from_ref(call), slice::from_ref(outcome));
    let rules = [Invariant::Restores, Invariant::ReturnsWhetherFound];
    let broken = rules.map(|rule| u8::from(rule.breach(calls, outcomes).is_some()));
    let bytes = results(calls, outcomes, Style::Lines).into_bytes();
    let numbers = bytes.into_iter().chain(broken).map(usize::from);
    numbers.fold(0, mixed)
}

/// It keeps to 32 bits, so that the plan stays short.
fn mixed(hash: usize, number: usize) -> usize {
    let hash = (hash as u32).rotate_left(5) ^ number as u32;
    hash.wrapping_mul(0x9e37_79b1).wrapping_add(1) as usize
}

/// If this process was started with a job and a plan, runs the trials and exits.
pub fn serve_if_asked(answer: Answer, results: Results) {
    let plan = env::args().find_map(|argument| Plan::from_argument(&argument));
    serve_with("", move |job| {
        panic::set_hook(Box::new(|_| {}));
        let here = ptr::from_ref(black_box(&job)).addr();
        LOWEST_ADDRESS.set(here.saturating_sub(MOST_STACK_BYTES));
        run_plan(&plan.unwrap_or_default(), job, answer, results);
    });
}

/// Reports each base alone, and each trial that behaves otherwise than its base.
fn run_plan(plan: &Plan, job: &Job, answer: Answer, results: Results) {
    let set = |edit: usize, to: usize| PICKED.with(|it| it[plan.switches[edit]].set(to as u16));
    for (base, edits) in plan.bases.iter().enumerate() {
        edits.iter().for_each(|&edit| set(edit, edit));
        REACHED.with(|reached| reached.iter().for_each(|it| it.set(false)));
        let alone = run_trial(plan, job, answer, results);
        Trial { base, ..alone }.send();

        // An edit that the base never comes to can't fix it.
        let is_worth_trying = |&&extra: &&usize| {
            let switch = plan.switches[extra];
            REACHED.with(|it| it[switch].get()) && PICKED.with(|it| it[switch].get() == 0)
        };
        let mut effort = 0;
        for &extra in Vec::from_iter(plan.extras.iter().filter(is_worth_trying)) {
            set(extra, extra);
            let trial = run_trial(plan, job, answer, results);
            set(extra, 0);
            effort += trial.effort;
            if trial.behaviour != alone.behaviour && trial.correct_calls >= alone.correct_calls
                || edits.is_empty()
            {
                Trial {
                    base,
                    extra,
                    effort,
                    ..trial
                }
                .send();
                effort = 0;
            }
        }
        Trial {
            base,
            effort,
            ..alone
        }
        .send();
        edits.iter().for_each(|&edit| set(edit, 0));
    }
}

fn run_trial(plan: &Plan, job: &Job, answer: Answer, results: Results) -> Trial {
    let (mut trial, mut wrong_calls) = (Trial::default(), 0);
    BRANCHES.set(0);
    IS_STARTING.set(true);
    for ((call, &expected), &fuel) in job.calls.iter().zip(&plan.expected).zip(&plan.fuel) {
        // One bit for each board that is reached, by its hash.
        let mut boards = 0_u128;
        let see = |event: &Event, _: &_| {
            let square = |hash, queen: &Queen| mixed(mixed(hash, queen.row), queen.col);
            if event.allowed && event.queens.len() <= call.size {
                boards |= 1 << (event.queens.iter().fold(0, square) >> 25);
            }
        };
        FUEL.set(fuel);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| observe(answer, call, see)));
        let (outcome, used) = (outcome.ok().flatten(), fuel - FUEL.get());
        let found = outcome.as_ref().map(|it| fingerprint(results, call, it));
        trial.effort += used + CALL_COST + if found.is_none() { PANIC_COST } else { 0 };
        trial.behaviour = mixed(mixed(trial.behaviour, used), found.unwrap_or(0));
        if found == Some(expected) {
            trial.correct_calls += 1;
            continue;
        }
        trial.nearness = boards.count_ones() as usize + 3 * usize::from(found.is_some());
        wrong_calls += 1;
        if wrong_calls >= plan.most_wrong {
            break;
        }
    }
    trial.branches = BRANCHES.get() as usize;
    trial
}

impl Plan {
    /// The argument that tells a switched copy this plan.
    pub fn argument(&self) -> String {
        let most_wrong = vec![self.most_wrong];
        let lists = [
            &most_wrong,
            &self.switches,
            &self.expected,
            &self.fuel,
            &self.extras,
        ];
        let words = |list: &Vec<usize>| list.iter().map(|it| format!("{it} ")).collect::<String>();
        let lists = Vec::from_iter(lists.into_iter().chain(&self.bases).map(words));
        PLAN_PREFIX.to_string() + &lists.join(",")
    }

    fn from_argument(argument: &str) -> Option<Plan> {
        let numbers = |list: &str| Vec::from_iter(list.split(' ').flat_map(str::parse));
        let mut lists = argument.strip_prefix(PLAN_PREFIX)?.split(',').map(numbers);
        Some(Plan {
            most_wrong: lists.next()?.pop()?,
            switches: lists.next()?,
            expected: lists.next()?,
            fuel: lists.next()?,
            extras: lists.next()?,
            bases: lists.collect(),
        })
    }
}

impl Trial {
    fn send(self) {
        let numbers = [
            self.extra,
            self.correct_calls,
            self.nearness,
            self.behaviour,
            self.branches,
            self.effort,
        ];
        send_note(|| Note {
            probe: self.base,
            values: vec![Value::Numbers(numbers.map(|it| it as i64).into())],
        });
    }

    /// The trial that a note tells of.
    pub fn from_note(note: &Note) -> Option<Trial> {
        let [Value::Numbers(numbers)] = &note.values[..] else {
            return None;
        };
        let numbers = <[i64; 6]>::try_from(&numbers[..]).ok()?;
        let [extra, correct_calls, nearness, behaviour, branches, effort] =
            numbers.map(|it| it as u32 as usize);
        Some(Trial {
            base: note.probe,
            extra,
            correct_calls,
            nearness,
            behaviour,
            branches,
            effort,
        })
    }
}
