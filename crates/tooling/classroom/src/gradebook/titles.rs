//! How each course system writes the heading of an assignment's column.

/// `N-Queens (4711)`
pub(super) fn canvas_title(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim())
}

/// The title and any points of `N-Queens Points Grade <Numeric MaxPoints:11 Weight:5>`.
pub(super) fn brightspace_title(heading: &str) -> Option<(&str, Option<&str>)> {
    let lower = heading.to_ascii_lowercase();
    let (title, rest) = heading.split_at(lower.rfind(" points grade")?);
    let points = rest
        .to_ascii_lowercase()
        .find("points:")
        .map(|at| &rest[at + "points:".len()..]);
    Some((
        title,
        points.and_then(|it| it.trim_start().split([' ', '>']).next()),
    ))
}

/// The title and the points of `N-Queens [Total Pts: 15 Score] |409578`.
pub(super) fn blackboard_title(heading: &str) -> Option<(&str, &str)> {
    let (described, id) = heading.rsplit_once('|')?;
    let (title, details) = described.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    id.trim().parse::<u64>().ok()?;
    Some((title.trim(), details.split_once(':')?.1.trim()))
}
