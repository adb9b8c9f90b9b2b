//! Whether an answer can share a program or a process and still do just what it would alone. Both
//! tests err towards no, which costs only time.

/// It can't see or affect the other answers in the program.
pub(crate) fn can_share_a_program(source: &str) -> bool {
    const WORDS: [&str; 9] = [
        "crate",
        "super",
        "mod",
        "unsafe",
        "macro_export",
        "macro_use",
        "include",
        "include_str",
        "include_bytes",
    ];
    !words(source).any(|word| WORDS.contains(&word))
}

/// It keeps nothing from one case to the next.
pub(crate) fn can_share_a_process(source: &str) -> bool {
    can_share_a_program(source) && !words(source).any(|word| word == "static" || word == "thread")
}

fn words(source: &str) -> impl Iterator<Item = &str> {
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_with_a_memory_gets_a_process_for_each_case() {
        assert!(can_share_a_process("// static\nfn solve() {}"));
        for source in [
            "static CALLS: AtomicUsize = AtomicUsize::new(0);",
            "thread_local!(static SEEN: Cell<bool> = Cell::new(false));",
            "fn solve() { std::thread::spawn(search); }",
            "include!(\"more.rs\");",
        ] {
            assert!(!can_share_a_process(source), "{source}");
        }
    }
}
