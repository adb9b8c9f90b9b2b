//! One small edit: what it changes in the file, and how a switched copy can turn it on.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::kind::Kind;
use crate::mistake::{Mistake, line_at};
use crate::syntax::{Node, Syntax};

/// Some bytes of the source, and the text to put in their place.
pub(crate) type Splice = (Range<usize>, String);

/// The sorts of edit, in the order in which a teacher would reach for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)] // `Sort::words` says it once, for readers and for users.
pub enum Sort {
    Pasted,
    Compiler,
    ByOne,
    UseResult,
    Undo,
    SwapArguments,
    Move,
    Operator,
    OtherValue,
    Negate,
    Report,
    Check,
    Delete,
    Jump,
    Comparison,
    DropCondition,
}

impl Sort {
    /// Whether an edit of this sort is a likely cure for that kind of mistake.
    pub(super) fn fixes(self, kind: Kind) -> bool {
        use Kind::*;
        let kinds: &[Kind] = match self {
            Sort::ByOne => &[OffByOne, BadBaseCase, WrongArgument, EndlessLoop, Underflow],
            Sort::UseResult => &[ResultDropped, FirstChoiceOnly],
            Sort::Undo => &[MissingUndo, WrongUndo],
            Sort::SwapArguments => &[WrongArgument, WrongUndo],
            Sort::Move => &[WrongUndo, MissingUndo, FirstChoiceOnly, UncheckedPlace, EndlessLoop],
            Sort::OtherValue => &[WrongArgument, HardCoded, OffByOne, WrongAttackTest],
            Sort::Operator | Sort::Negate => &[WrongAttackTest, BadBaseCase, Underflow],
            Sort::Comparison => &[WrongAttackTest, Underflow],
            Sort::Report | Sort::Jump => &[BadBaseCase],
            Sort::Delete | Sort::DropCondition => &[FirstChoiceOnly, RepeatedWork, WrongUndo],
            Sort::Check | Sort::Pasted | Sort::Compiler => &[UncheckedPlace],
        };
        kinds.contains(&kind)
    }

    /// What is needed, in words that don't give the edit away. They follow "the fix is to".
    pub fn words(self) -> &'static str {
        match self {
            Sort::Pasted => "take out characters that came with pasting",
            Sort::Compiler => "do what the compiler suggests",
            Sort::ByOne => "change a number or a bound by one",
            Sort::UseResult => "use the result of a call in another way",
            Sort::Undo => "undo something that the call did before",
            Sort::SwapArguments => "swap two arguments",
            Sort::Move => "move a statement",
            Sort::Operator => "use another operator",
            Sort::OtherValue => "use another variable or number",
            Sort::Negate => "swap true and false",
            Sort::Report => "hand a solution over",
            Sort::Check => "check a square before it is used",
            Sort::Delete => "delete a statement",
            Sort::Jump => "add or change a `return`, `break` or `continue`",
            Sort::Comparison => "add or rewrite a comparison",
            Sort::DropCondition => "take a part of a condition out",
        }
    }
}

/// An edit as a person reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineEdit {
    /// The first line that it changes.
    pub line: u32,
    /// The whole lines that it changes.
    pub before: String,
    /// What they become.
    pub after: String,
    /// What sort of edit it is.
    pub sort: Sort,
}

impl LineEdit {
    pub(super) fn of(source: &str, splices: &[Splice], sort: Sort) -> LineEdit {
        let first = splices.iter().map(|(bytes, _)| bytes.start).min().unwrap_or(0);
        let last = splices.iter().map(|(bytes, _)| bytes.end).max().unwrap_or(0);
        // A statement that is deleted takes the line end before it along.
        let skip = usize::from(source[first..].starts_with('\n') && splices.iter().any(|it| it.0.start == first && it.0.end > first));
        let start = source[..first + skip].rfind('\n').map_or(0, |at| at + 1);
        let end = source[last..].find('\n').map_or(source.len(), |at| last + at);
        let changed = apply(source, splices);
        let after = changed.get(start..changed.len() - (source.len() - end));
        LineEdit {
            line: line_at(source, start),
            before: source[start..end].to_string(),
            after: after.unwrap_or_default().to_string(),
            sort,
        }
    }
}

/// `source` with splices that don't overlap.
pub(super) fn apply(source: &str, splices: &[Splice]) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (bytes, new) in splices {
        text += &source[copied..bytes.start.max(copied)];
        text += new;
        copied = bytes.end.max(copied);
    }
    text + &source[copied..]
}

/// Where an edit is, for the diagnosis to point at.
#[derive(Clone)]
pub(crate) struct Place {
    pub sort: Sort,
    /// The node to point at.
    pub node: usize,
    /// The lines that it changes, or goes with.
    lines: Vec<u32>,
}

/// How well an edit fits a mistake, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    FirstSpan,
    SecondSpan,
    /// It is elsewhere, but of a sort that fixes such mistakes.
    Kind,
}

impl Place {
    pub(crate) fn fit(&self, mistake: &Mistake) -> Option<Fit> {
        let mut spans = mistake.spans.iter().zip([Fit::FirstSpan, Fit::SecondSpan]);
        let fit = spans.find(|(span, _)| self.lines.contains(&span.line)).map(|it| it.1);
        fit.or(self.sort.fixes(mistake.kind).then_some(Fit::Kind))
    }
}

/// A candidate.
#[derive(Clone)]
pub(super) struct Edit<'a> {
    pub sort: Sort,
    /// What a diagnosis points at.
    pub node: Node<'a>,
    pub splices: Vec<Splice>,
    /// The same change in a switched copy. Its first form decides the switch.
    pub forms: Vec<Form<'a>>,
}

/// What a switched copy does where an edit is on.
#[derive(Clone)]
pub(super) enum Form<'a> {
    /// It works this text out in place of the expression.
    Value(Node<'a>, String),
    /// It runs this text before the statement.
    Before(Node<'a>, String),
    After(Node<'a>, String),
    /// It leaves the statement out.
    Skip(Node<'a>),
    /// It runs this text with the expression's value in `value`, and before anything else.
    Then(Node<'a>, String),
}

impl<'a> Form<'a> {
    pub(super) fn node(&self) -> Node<'a> {
        let (Form::Value(node, _) | Form::Before(node, _) | Form::After(node, _) | Form::Skip(node) | Form::Then(node, _)) = self;
        *node
    }
}

impl<'a> Edit<'a> {
    /// Writes `text` for an expression.
    pub(super) fn replace(sort: Sort, node: Node<'a>, text: String) -> Edit<'a> {
        Edit { sort, node, splices: vec![(node.range(), text.clone())], forms: vec![Form::Value(node, text)] }
    }

    /// The same, where the file needs only these bytes changed.
    pub(super) fn written_as(self, bytes: Range<usize>, text: impl Into<String>) -> Edit<'a> {
        Edit { splices: vec![(bytes, text.into())], ..self }
    }

    pub(super) fn insert_before(sort: Sort, node: Node<'a>, text: String) -> Edit<'a> {
        let start = node.range().start;
        let splices = vec![(start..start, format!("{text}{}", line_break(node)))];
        Edit { sort, node, splices, forms: vec![Form::Before(node, text)] }
    }

    pub(super) fn insert_after(sort: Sort, node: Node<'a>, text: String) -> Edit<'a> {
        let end = node.range().end;
        let stop = if node.text().ends_with([';', '}']) { "" } else { ";" };
        let splices = vec![(end..end, format!("{stop}{}{text}", line_break(node)))];
        Edit { sort, node, splices, forms: vec![Form::After(node, text)] }
    }

    pub(super) fn delete(sort: Sort, node: Node<'a>) -> Edit<'a> {
        let Range { start, end } = node.range();
        let (before, after) = (&node.source()[..start], &node.source()[end..]);
        let is_alone = before.ends_with(&line_break(node)) && after.starts_with('\n');
        let start = if is_alone { start - line_break(node).len() } else { start };
        Edit { sort, node, splices: vec![(start..end, String::new())], forms: vec![Form::Skip(node)] }
    }

    /// Both as one edit.
    pub(super) fn and(mut self, other: Edit<'a>) -> Edit<'a> {
        self.splices.extend(other.splices);
        self.forms.extend(other.forms);
        self
    }

    /// Whether the two can't both be made.
    pub(super) fn clashes_with(&self, other: &Edit) -> bool {
        let overlap = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end || a == b && !a.is_empty();
        let is_second_comparison = self.sort == Sort::Comparison && other.sort == Sort::Comparison;
        is_second_comparison || self.splices.iter().any(|a| other.splices.iter().any(|b| overlap(&a.0, &b.0)))
    }

    pub(super) fn place(&self) -> Place {
        let lines = |node: Node| {
            let head = node.outwards().find(|it| it.parent().is_some_and(|it| it.is(Syntax::Block))).unwrap_or(node);
            [head.line(), node.line()].into_iter().flatten()
        };
        let nodes = self.forms.iter().map(Form::node).chain([self.node]);
        Place { sort: self.sort, node: self.node.index, lines: nodes.flat_map(lines).collect() }
    }
}

/// What comes between this statement and one beside it.
fn line_break(node: Node) -> String {
    let before = &node.source()[..node.range().start];
    match before.rsplit_once('\n') {
        Some((_, indent)) if indent.trim().is_empty() => format!("\n{indent}"),
        _ => " ".to_string(),
    }
}
