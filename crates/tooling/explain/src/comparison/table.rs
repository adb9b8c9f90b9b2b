//! The variants' figures, in one table.

use std::fmt;
use std::time::Duration;

use course::trace::Recording;
use course::{Finds, Start, VARIANTS, Variant};
use serde::Serialize;

use super::findings;
use super::measure::Row;
use crate::columns::{Align, aligned};
use crate::story::Work;
use crate::words::{listed, number};
use crate::{JSON_VERSION, Subject, advice};

/// Which variants a table will hold, and which of them will be run.
#[derive(Debug)]
pub struct Plan {
    size: usize,
    variants: Vec<(&'static Variant, bool)>,
}

/// The figures of several searches on one size of board.
#[derive(Debug)]
pub struct Table {
    size: usize,
    rows: Vec<Row>,
}

impl Plan {
    /// Plans to run the `chosen` variants, or else all that will end within minutes.
    pub fn new(size: usize, chosen: &[&'static Variant]) -> anyhow::Result<Plan> {
        for variant in chosen {
            advice::require_size(variant, size)?;
        }
        let variants = if chosen.is_empty() {
            let largest = VARIANTS.iter().max_by_key(|it| it.max_size);
            advice::require_size(largest.expect("the course has variants"), size)?;
            let will_end = |it: &Variant| size <= it.max_size.min(it.quick.to_end + 1);
            VARIANTS.iter().map(|&it| (it, will_end(it))).collect()
        } else {
            chosen.iter().map(|&it| (it, true)).collect()
        };
        Ok(Plan { size, variants })
    }

    /// What to say first, if the table will be slow to come or have blank rows.
    pub fn warning(&self) -> Option<String> {
        let size = self.size;
        let mut left_out = Vec::new();
        let mut is_slow = false;
        for &(variant, is_run) in &self.variants {
            if is_run {
                // Counting every step takes many times as long as the search.
                is_slow |= size >= variant.quick.to_end;
            } else {
                left_out.push(variant.name);
            }
        }
        let faster = "`queens compare 10` is quick, and `queens count` is the fast way to count";
        if !left_out.is_empty() {
            let names = listed(&left_out);
            Some(format!(
                "not run, as size {size} would take very long: {names}; {faster}"
            ))
        } else {
            is_slow.then(|| format!("comparing at size {size} will take long; {faster}"))
        }
    }

    /// Runs the variants, and adds a last row for a student's answer.
    pub fn run(&self, answer: Option<&Recording>) -> Table {
        let start = Start::from(self.size);
        let row = |&(variant, is_run)| match is_run {
            true => Row::measured(Subject::Variant(variant, &start)),
            false => Row::blank(variant),
        };
        let answer = answer.map(|it| Row::measured(Subject::Answer(it)));
        Table {
            size: self.size,
            rows: self.variants.iter().map(row).chain(answer).collect(),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Align::{Left, Right};
        let titles = [
            "variant",
            "finds",
            "solutions",
            "checks",
            "placements",
            "removals",
            "depth",
            "time",
        ];
        let mut cells = vec![titles.map(String::from)];
        cells.extend(self.rows.iter().map(cells_of));
        let figures = aligned(
            &cells,
            [Left, Left, Right, Right, Right, Right, Right, Right],
        );

        let mut findings = vec![findings::agreement(&self.rows).1];
        findings.extend(findings::same_moves(&self.rows));
        findings.extend(findings::speed_up(&self.rows));

        let remark = |row: &Row| [row.name.clone(), row.remark.clone()];
        let remarks = aligned(&Vec::from_iter(self.rows.iter().map(remark)), [Left; 2]);

        let paragraphs = [figures, findings, remarks].map(|lines| lines.join("\n"));
        writeln!(f, "Size {}\n\n{}", self.size, paragraphs.join("\n\n"))
    }
}

fn cells_of(row: &Row) -> [String; 8] {
    let work = |figure: fn(Work) -> usize| {
        row.moves
            .map_or(String::new(), |it| number(figure(it.work)))
    };
    let finds = match row.finds {
        Finds::All => "all",
        Finds::One => "one",
        Finds::OnePerClass => "one per class",
    };
    [
        row.name.clone(),
        finds.to_string(),
        row.found.map_or(String::new(), |it| number(it.count)),
        work(|it| it.checks),
        work(|it| it.placements),
        work(|it| it.removals),
        work(|it| it.max_depth),
        row.time.map_or(String::new(), milliseconds),
    ]
}

/// One unit for the whole column, so that a faster time is a shorter number.
fn milliseconds(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1000.0)
}

#[derive(Serialize)]
struct JsonTable<'a> {
    version: u32,
    size: usize,
    agree: bool,
    variants: Vec<JsonRow<'a>>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    name: &'a str,
    finds: &'static str,
    solutions: Option<usize>,
    checks: Option<usize>,
    placements: Option<usize>,
    removals: Option<usize>,
    max_depth: Option<usize>,
    seconds: Option<f64>,
}

impl Table {
    /// The table as a JSON document.
    pub fn to_json(&self) -> String {
        let table = JsonTable {
            version: JSON_VERSION,
            size: self.size,
            agree: findings::agreement(&self.rows).0,
            variants: self.rows.iter().map(json_row).collect(),
        };
        serde_json::to_string_pretty(&table).expect("a table is plain data") + "\n"
    }
}

fn json_row(row: &Row) -> JsonRow<'_> {
    let work = row.moves.map(|it| it.work);
    JsonRow {
        name: &row.name,
        finds: match row.finds {
            Finds::All => "all",
            Finds::One => "one",
            Finds::OnePerClass => "one_per_class",
        },
        solutions: row.found.map(|it| it.count),
        checks: work.map(|it| it.checks),
        placements: work.map(|it| it.placements),
        removals: work.map(|it| it.removals),
        max_depth: work.map(|it| it.max_depth),
        seconds: row.time.map(|it| it.as_secs_f64()),
    }
}
