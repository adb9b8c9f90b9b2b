//! Finds lines in an answer's text, for mistakes that leave no move of their own to point at.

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

    /// The head of the loop that `line` seems to be in.
    pub(super) fn loop_around(&self, line: Option<u32>) -> Option<u32> {
        let above = self
            .code
            .iter()
            .rev()
            .skip_while(|(number, _)| Some(*number) > line);
        above
            .take_while(|(_, code)| function_name(code).is_none())
            .find(|(_, code)| is_loop(code))
            .map(|(number, _)| *number)
    }

    pub(super) fn first_loop(&self) -> Option<u32> {
        let mut loops = self.code.iter().filter(|(_, code)| is_loop(code));
        loops.next().map(|(number, _)| *number)
    }

    /// The first test in the function that holds `line`, which is where base cases stand.
    pub(super) fn base_case(&self, line: Option<u32>) -> Option<u32> {
        let line = self.recursive_call(line).or(line)?;
        let above = self
            .code
            .iter()
            .rev()
            .skip_while(|(number, _)| *number > line);
        let mut body: Vec<_> = above
            .take_while(|(_, code)| function_name(code).is_none())
            .collect();
        body.reverse();
        let before_the_search = body.iter().take_while(|(_, code)| !is_loop(code));
        let mut tests = before_the_search.filter(|(_, code)| code.starts_with("if "));
        let (number, code) = tests.next()?;
        (!code.contains("can_place(") && !code.contains("is_valid(")).then_some(*number)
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

    fn lines_with(&self, pieces: &[&str]) -> impl Iterator<Item = u32> {
        let holds = |code: &str| pieces.iter().any(|piece| code.contains(piece));
        self.code
            .iter()
            .filter(move |(_, code)| holds(code))
            .map(|(number, _)| *number)
    }

    /// The first line with this number written out in it.
    pub(super) fn literal(&self, value: usize) -> Option<u32> {
        let value = value.to_string();
        let has_it = |code: &str| {
            code.split(|it: char| !it.is_alphanumeric())
                .any(|it| it == value)
        };
        self.code
            .iter()
            .find(|(_, code)| has_it(code))
            .map(|(number, _)| *number)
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
