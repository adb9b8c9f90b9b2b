//! Finds lines in an answer's text, for mistakes that leave no move of their own to point at.

/// How a search asks whether a square is safe.
pub(super) const CHECKS: &[&str] = &["can_place(", "is_valid("];

pub(super) struct Source<'a> {
    text: &'a str,
    /// Each line's number and its code, without comments and without the student's own tests.
    code: Vec<(u32, &'a str)>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Source<'a> {
        let mut code = Vec::new();
        let mut lines = (1..).zip(text.lines());
        while let Some((number, line)) = lines.next() {
            let statement = line.split("//").next().unwrap_or(line).trim();
            if line.starts_with("#[cfg(test)]") || line.starts_with("fn main()") {
                lines.find(|(_, line)| line.starts_with('}'));
            } else if statement.starts_with("/*") && !statement.contains("*/") {
                lines.find(|(_, line)| line.contains("*/"));
            } else if !statement.is_empty() && !statement.starts_with("use ") {
                code.push((number, statement));
            }
        }
        Source { text, code }
    }

    pub(super) fn line(&self, number: u32) -> Option<&'a str> {
        self.text.lines().nth(number.checked_sub(1)? as usize)
    }

    /// The first line with any of `pieces` in it.
    pub(super) fn first(&self, pieces: &[&str]) -> Option<u32> {
        self.lines_with(pieces).next()
    }

    pub(super) fn last(&self, pieces: &[&str]) -> Option<u32> {
        self.lines_with(pieces).last()
    }

    /// The first such line from `start` on.
    pub(super) fn next(&self, start: Option<u32>, pieces: &[&str]) -> Option<u32> {
        self.lines_with(pieces).find(|&line| Some(line) >= start)
    }

    /// Whether `line` has any of `pieces` in it.
    pub(super) fn has(&self, line: Option<u32>, pieces: &[&str]) -> bool {
        line.is_some() && self.next(line, pieces) == line
    }

    /// The line that closes the block which `line` opens, or `line` itself if it opens none.
    pub(super) fn block_end(&self, line: Option<u32>) -> Option<u32> {
        let start = line?;
        let mut depth = 0;
        for &(number, code) in self.code.iter().filter(|it| it.0 >= start) {
            for character in code.chars() {
                match character {
                    '{' => depth += 1,
                    '}' if depth == 1 && number > start => return Some(number),
                    '}' if depth > 0 => depth -= 1,
                    _ => {}
                }
            }
            if depth == 0 {
                break;
            }
        }
        line
    }

    /// The head of the loop that `line` seems to be in.
    pub(super) fn loop_around(&self, line: Option<u32>) -> Option<u32> {
        let mut above = self.function_up_to(line).iter();
        above.rfind(|(_, code)| is_loop(code)).map(|it| it.0)
    }

    /// The head of the loop around that loop.
    pub(super) fn outer_loop(&self, line: Option<u32>) -> Option<u32> {
        let outer = self.loop_around(Some(self.loop_around(line)? - 1));
        outer.filter(|_| !self.has(outer, &["if "]) && self.block_end(outer) >= line)
    }

    pub(super) fn first_loop(&self) -> Option<u32> {
        let mut loops = self.code.iter().filter(|(_, code)| is_loop(code));
        loops.next().map(|(number, _)| *number)
    }

    /// The first test in the function that holds `line`, which is where base cases stand.
    pub(super) fn base_case(&self, line: Option<u32>) -> Option<u32> {
        self.base_cases(line).next()
    }

    /// The tests that come before the first loop or check.
    pub(super) fn base_cases(&self, line: Option<u32>) -> impl Iterator<Item = u32> {
        let body = self.function_up_to(self.recursive_call(line).or(line));
        body.iter()
            .take_while(|(_, code)| !is_loop(code) && !CHECKS.iter().any(|it| code.contains(it)))
            .filter(|(_, code)| words(code).any(|word| word == "if"))
            .map(|it| it.0)
    }

    /// The test that ends a search which has no loop: one of the variable called `word`.
    pub(super) fn bound_of(&self, word: &str) -> Option<u32> {
        let is_bound = |code: &str| {
            let condition = code.split_once("if ").map_or("", |it| it.1);
            let condition = condition.split(['{', '&']).next().unwrap_or_default();
            words(condition).any(|it| it.len() >= 3 && word.starts_with(it))
                && ["==", "!=", "<", ">"]
                    .iter()
                    .any(|it| condition.contains(it))
                && !condition.contains(&format!(".{}", &word[..3]))
        };
        self.code.iter().find(|it| is_bound(it.1)).map(|it| it.0)
    }

    /// The call in `solve` that starts the search.
    pub(super) fn first_call(&self) -> Option<u32> {
        let solve = self.first(&["fn solve("])?;
        self.next(Some(solve), &["print_solutions("])
    }

    /// The first recursive call from `start` on, or else the last one before it.
    pub(super) fn recursive_call(&self, start: Option<u32>) -> Option<u32> {
        let calls = self.recursive_calls();
        calls
            .iter()
            .find(|&&line| Some(line) >= start)
            .or(calls.last())
            .copied()
    }

    /// The lines on which a function calls itself, or one above it that has called it.
    pub(super) fn recursive_calls(&self) -> Vec<u32> {
        let mut bodies: Vec<(&str, Vec<(u32, &str)>)> = Vec::new();
        for &(number, code) in &self.code {
            match (function_name(code), bodies.last_mut()) {
                (Some(name), _) => bodies.push((name, Vec::new())),
                (None, Some((_, body))) => body.push((number, code)),
                (None, None) => {}
            }
        }
        bodies.truncate(50);
        let calls = |code: &str, name: &str| code.contains(&format!("{name}("));
        let mut lines = Vec::new();
        for (caller, body) in &bodies {
            for (callee, its_body) in &bodies {
                if its_body.iter().any(|(_, code)| calls(code, caller)) {
                    let calling = body.iter().filter(|(_, code)| calls(code, callee));
                    lines.extend(calling.map(|(number, _)| *number));
                }
            }
        }
        lines.sort_unstable();
        lines
    }

    /// The body of the function that holds `line`, as far as that line.
    fn function_up_to(&self, line: Option<u32>) -> &[(u32, &'a str)] {
        let above = &self.code[..self.code.partition_point(|it| Some(it.0) <= line)];
        let heading = above.iter().rposition(|it| function_name(it.1).is_some());
        &above[heading.map_or(0, |index| index + 1)..]
    }

    pub(super) fn lines_with(&self, pieces: &[&str]) -> impl Iterator<Item = u32> {
        let holds = |code: &str| pieces.iter().any(|piece| code.contains(piece));
        self.code
            .iter()
            .filter(move |(_, code)| holds(code))
            .map(|(number, _)| *number)
    }

    /// The first line with this number written out in it.
    pub(super) fn literal(&self, value: usize) -> Option<u32> {
        let value = value.to_string();
        let mut lines = self.code.iter();
        lines
            .find(|it| words(it.1).any(|word| word == value))
            .map(|it| it.0)
    }

    /// Whether the check on `line` is asked the other way round.
    pub(super) fn negates_check(&self, line: Option<u32>) -> bool {
        let pieces = [
            "!is_valid(",
            "!(is_valid(",
            "!board.can_",
            "!(board.can_",
            "== false",
        ];
        self.has(line, &pieces)
    }

    /// The heart of an attack test: its diagonals, or else its first look at a queen.
    pub(super) fn attack_test(&self) -> Option<u32> {
        let start = self.first(&["abs(", "abs_diff("]);
        self.comparison(start.or(self.first(&[".row", ".col"])))
    }

    /// The line that compares what `start` works out, which may be that line itself.
    pub(super) fn comparison(&self, start: Option<u32>) -> Option<u32> {
        let signs = ["==", "!=", " < ", " > ", "<=", ">="];
        self.next(Some(start?), &signs).or(start)
    }

    /// A line that marks a row or a diagonal as taken, in the answer's own bookkeeping: one whose
    /// mark is nowhere cleared, if there is one.
    pub(super) fn mark(&self) -> Option<u32> {
        let is_never_cleared = |&line: &u32| {
            let code = self.line(line).unwrap_or_default().trim_start();
            let clearings = match (code.split_once(" = "), code.split_once(".insert(")) {
                (_, Some((set, _))) => vec![format!("{set}.remove(")],
                (Some((flag, _)), _) => vec![format!("{flag} = false"), format!("{flag} = 0")],
                _ => return false,
            };
            let mut lines = self.code.iter();
            !lines.any(|(_, code)| clearings.iter().any(|it| code.contains(it)))
        };
        let pieces = ["] = true", "] = 1", ".insert(", "|= 1", "|= bit"];
        let mut marks = self.lines_with(&pieces).take(20);
        marks.find(is_never_cleared).or(self.first(&pieces))
    }

    /// The line that pushes a queen, from `start` on if there is one.
    pub(super) fn push(&self, start: Option<u32>) -> Option<u32> {
        let pieces = [".push(Queen", "queens.push("];
        self.next(start, &pieces)
            .or(self.first(&pieces))
            .or(self.next(start, &[".push("]))
    }

    /// The line that takes a queen off a list or a board.
    pub(super) fn undo(&self) -> Option<u32> {
        let wholesale = [
            ".clear(",
            ".truncate(",
            ".drain(",
            "*board =",
            "*queens =",
            "mem::take(",
        ];
        self.first(&wholesale).or(self.first(&[".pop(", "remove("]))
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric())
}

fn function_name(code: &str) -> Option<&str> {
    let (before, after) = code.split_once("fn ")?;
    let is_definition = before.is_empty() || before.starts_with("pub");
    is_definition
        .then(|| after.split(['(', '<']).next())
        .flatten()
}

fn is_loop(code: &str) -> bool {
    let code = code
        .split_once(": ")
        .filter(|_| code.starts_with('\''))
        .map_or(code, |it| it.1);
    ["for ", "while ", "loop "]
        .iter()
        .any(|word| code.starts_with(word))
        || (code.contains("..") && code.contains('('))
}
