//! Edits that undo, after a recursive call, something that was done before it.

use super::edit::Edit;
use super::sort::Sort;
use super::expressions::flags;
use super::numbers::type_of;
use super::statements::{is_plain_statement, means_the_same_at, next, outer, replace};
use crate::syntax::{Code, Node, Syntax};

const REMOVALS: [&str; 6] = ["remove", "pop", "clear", "retain", "truncate", "swap_remove"];

/// The edits that undo `node`.
pub(super) fn edits<'a>(code: &'a Code, node: Node<'a>) -> Vec<Edit<'a>> {
    let (mut edits, function) = (Vec::new(), node.around(Syntax::Function));
    let calls = function.into_iter().flat_map(|it| code.search_calls(it)).filter(|it| it.index > node.index);
    let mut places: Vec<Node> = Vec::new();
    for call in calls {
        let statement = call.outwards().find(|it| it.is(Syntax::Let) || is_plain_statement(*it));
        let after = std::iter::successors(statement, |&it| next(it)).take(3);
        places.extend(after.chain(statement.and_then(outer)).filter(|&it| it.is(Syntax::Let) || is_plain_statement(it)));
    }
    places.dedup();
    places.retain(|&it| means_the_same_at(node, it));
    let block = Vec::from_iter(node.around(Syntax::Block).into_iter().flat_map(Node::all)).into_iter();
    let jumps = block.filter(|it| it.is_jump() && it.index > node.index && !code.has_search_call(*it));
    let jumps = jumps.filter_map(Node::parent).filter(|it| it.is(Syntax::Statement) && !places.is_empty());
    for undo in opposites(code, node) {
        edits.extend(jumps.clone().map(|jump| Edit::insert_before(Sort::Undo, jump, undo.clone())));
        for &place in &places {
            let is_removal = |it: Node| it.is_one_of(Syntax::MethodCall, &REMOVALS) || it.word() == "=" && it.text().starts_with('*');
            let removes = |it: Node| is_removal(it) || code.target(it).is_some_and(|helper| !code.leads_to_recursion(helper) && helper.all().any(is_removal));
            if place.is(Syntax::Statement) && place.child(0).is_some_and(removes) && place.text() != undo {
                edits.push(replace(Sort::Undo, place, undo.clone()));
            }
            let only_on_failure = flags(next(place).unwrap_or(place)).into_iter().take(1);
            let texts = only_on_failure.map(|flag| format!("if !{flag} {{ {undo} }}"));
            let inserted = [undo.clone()].into_iter().chain(texts);
            edits.extend(inserted.map(|text| Edit { node, ..Edit::insert_after(Sort::Undo, place, text) }));
        }
    }
    edits
}

/// The statements that would take back what `node` does.
fn opposites(code: &Code, node: Node) -> Vec<String> {
    let parts = Vec::from_iter(node.children().map(Node::text));
    let is_an_element = node.child(0).is_some_and(|it| it.is(Syntax::Index));
    let undo = match (node.syntax(), node.word(), &parts[..]) {
        _ if code.target(node).is_some() => return opposite_calls(code, node),
        (Syntax::MethodCall, "place", [board, row, col]) => format!("{board}.remove({row}, {col});"),
        (Syntax::MethodCall, "push", [list, _]) => format!("{list}.pop();"),
        (Syntax::MethodCall, "insert", [set, item]) => format!("{set}.remove(&({item}));"),
        (Syntax::Assign, "=", [place, "true"]) if is_an_element => format!("{place} = false;"),
        (Syntax::Assign, "=", [place, "false"]) if is_an_element => format!("{place} = true;"),
        (Syntax::Assign, "=", [place, "1"]) if is_an_element => format!("{place} = 0;"),
        (Syntax::Assign, "+=", [place, step]) => format!("{place} -= {step};"),
        _ => return Vec::new(),
    };
    vec![undo]
}

/// The same for a helper: its partner, itself with the other sign, or the opposite of its move.
fn opposite_calls(code: &Code, call: Node) -> Vec<String> {
    let Some(helper) = code.target(call).filter(|&it| !code.leads_to_recursion(it)) else {
        return Vec::new();
    };
    let (mut undoings, arguments) = (Vec::new(), Vec::from_iter(call.children()));
    let functions = code.tree.root().all().filter(|&it| it.is(Syntax::Function) && it != helper);
    for partner in functions.filter(|&it| it.bindings().len() == arguments.len() && !code.leads_to_recursion(it)) {
        let changes = |it: Node| it.is(Syntax::Assign) || it.is_one_of(Syntax::MethodCall, &REMOVALS);
        if partner.all().any(changes) {
            undoings.push(call.text().replacen(helper.word(), partner.word(), 1) + ";");
        }
    }
    let signs = [("1", "-1"), ("true", "false")];
    if let Some((last, (_, other))) = arguments.last().and_then(|last| Some((last, signs.iter().find(|it| it.0 == last.text())?))) {
        undoings.push(format!("{}{other});", &call.source()[call.range().start..last.range().start]));
    }
    let (numbers, others): (Vec<Node>, Vec<Node>) = arguments.iter().partition(|&&it| type_of(code, it).is_some());
    let holder = others.first().and_then(|it| it.variable()).map(Node::text);
    let makes = |name| helper.all().any(|it| it.is_one_of(Syntax::MethodCall, &[name]));
    match (holder, &numbers[..]) {
        (Some(board), [row, col]) if makes("place") => undoings.push(format!("{board}.remove({}, {});", row.text(), col.text())),
        (Some(list), _) if makes("push") => undoings.push(format!("{list}.pop();")),
        _ => {}
    }
    undoings
}
