//! Finds the name that a mistyped one was meant to be.

/// The known name that is fewest edits away from `name`, unless it is too far to be a slip.
/// Case does not count, nor does `-` against `_`. Of equally near names, the first wins.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let fold = |name: &str| name.to_lowercase().replace('_', "-");
    let name = fold(name);
    let length = name.chars().count();
    let distance_if_near = |candidate: &'a str| {
        let folded = fold(candidate);
        let distance = strsim::osa_distance(&name, &folded);
        let is_part = length >= 3 && folded.contains(&name);
        (distance <= length.div_ceil(3) || is_part).then_some((distance, candidate))
    };
    let near = known.into_iter().filter_map(distance_if_near);
    near.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    const KNOWN: [&str; 6] = ["fastio", "game-dp", "grundy", "memo", "nim", "nimber"];

    #[test]
    fn a_slip_gets_the_nearest_name() {
        let slips = [
            ("grundi", "grundy"),
            ("mmeo", "memo"),
            ("GAME_DP", "game-dp"),
            ("game", "game-dp"),
            ("nimbe", "nimber"),
            ("nin", "nim"),
        ];
        for (typed, meant) in slips {
            assert_eq!(nearest(typed, KNOWN), Some(meant), "{typed}");
        }
    }

    #[test]
    fn a_stranger_gets_nothing() {
        for typed in ["", "x", "segtree", "ニム"] {
            assert_eq!(nearest(typed, KNOWN), None, "{typed}");
        }
    }
}
