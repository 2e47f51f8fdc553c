//! Induced sorting (SA-IS), by Nong, Zhang and Chan.
//!
//! A suffix *rises* if it is less than the next one, and otherwise *falls*, as the last does. A
//! *valley* rises after one that falls. The order of the valleys settles that of all the rest.

/// In an entry of the order: the suffix before this one rises.
const RISES: u32 = 1 << 31;

/// The suffix array of a text whose letters are below `alphabet`.
#[track_caller]
pub(super) fn suffixes<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<usize> {
    assert!(text.len() < RISES as usize, "suffix-array: the text is too long");
    sort(text, alphabet).into_iter().map(|start| start as usize).collect()
}

/// It recurses on a text that is at most half as long.
fn sort<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<u32> {
    let n = text.len();
    let mut bounds = vec![0; alphabet + 1];
    text.iter().for_each(|&letter| bounds[letter.into() as usize + 1] += 1);
    (0..alphabet).for_each(|letter| bounds[letter + 1] += bounds[letter]);
    let (valleys, mut order) = (valleys(text), vec![0; n]);
    let mut sorted = Vec::with_capacity(valleys.len());
    if valleys.len() > 1 {
        // From any order of the valleys, this sorts the stretches from each valley to the next.
        induce::<T, false>(text, &bounds, &valleys, &mut order);
        sorted.extend(order.iter().filter(|&&entry| entry != 0));
    } else {
        sorted.clone_from(&valleys);
    }

    // Valleys are never neighbours, so each has an entry at half its start: for the end of its
    // stretch, and then for the stretch's rank.
    let ends = valleys.iter().skip(1).map(|&next| next + 1).chain([n as u32]);
    valleys.iter().zip(ends).for_each(|(&valley, end)| order[valley as usize / 2] = end);
    let (mut ranks, mut previous) = (0, &text[..0]);
    for &valley in &sorted {
        let entry = &mut order[valley as usize / 2];
        let stretch = &text[valley as usize..*entry as usize];
        ranks += u32::from(stretch.len() != previous.len() || stretch.iter().ne(previous));
        // The last stretch ends with the text, so it equals no other.
        previous = if *entry as usize == n { &[] } else { stretch };
        *entry = ranks - 1;
    }
    if (ranks as usize) < valleys.len() {
        let reduced = Vec::from_iter(valleys.iter().map(|&valley| order[valley as usize / 2]));
        sorted = sort(&reduced, ranks as usize);
        sorted.iter_mut().for_each(|index| *index = valleys[*index as usize]);
    }
    order.fill(0);
    induce::<T, true>(text, &bounds, &sorted, &mut order);
    order
}

/// Their starts, in increasing order.
fn valleys<T: Ord>(text: &[T]) -> Vec<u32> {
    let (mut valleys, mut count, mut rises) = (vec![0; text.len() / 2 + 1], 0, false);
    for (before, pair) in text.windows(2).enumerate().rev() {
        let falls = (pair[0] > pair[1]) | (pair[0] == pair[1]) & !rises;
        // Written in any case, because a branch here could not be predicted.
        valleys[count] = before as u32 + 1;
        (count, rises) = (count + usize::from(falls & rises), !falls);
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// Fills `order`, which has zeros, from the `valleys`. Unless it `KEEPS_ALL`, only they are left in it.
/// The suffixes that start with the letter `i` belong at `bounds[i]..bounds[i + 1]`.
fn induce<T: Copy + Ord + Into<u32>, const KEEPS_ALL: bool>(
    text: &[T],
    bounds: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) {
    let letter = |start: u32| text[start as usize].into() as usize;
    let entry = |start: u32, rises: bool| start | (u32::from(rises) * RISES);
    let mut next = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        next[letter(valley)] -= 1;
        order[next[letter(valley)] as usize] = valley;
    }
    // Upwards, each suffix places the one before it, if that falls. The empty suffix comes first.
    next.copy_from_slice(&bounds[..bounds.len() - 1]);
    let mut place_falling = |order: &mut [u32], start: u32| {
        let own = letter(start);
        order[next[own] as usize] = entry(start, letter(start.saturating_sub(1)) < own);
        next[own] += 1;
    };
    if let Some(last) = text.len().checked_sub(1) {
        place_falling(order, last as u32);
    }
    for place in 0..order.len() {
        let after = order[place];
        if (1..RISES).contains(&after) {
            order[place] = if KEEPS_ALL { after } else { 0 };
            place_falling(order, after - 1);
        }
    }
    // Downwards, the same for those that rise.
    next.copy_from_slice(&bounds[1..]);
    for place in (0..order.len()).rev() {
        if order[place] > RISES {
            let start = order[place] - RISES - 1;
            order[place] = if KEEPS_ALL { start + 1 } else { 0 };
            let own = letter(start);
            next[own] -= 1;
            order[next[own] as usize] = entry(start, start > 0 && letter(start - 1) <= own);
        }
    }
}
