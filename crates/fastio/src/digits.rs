//! Converts between numbers and decimal digits, eight at a time.
//!
//! A group is a `u64` with the value of one digit in each byte, the leading digit in the lowest.

use std::mem::MaybeUninit;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
const GROUP: u64 = 100_000_000;

/// The number at the start of 24 bytes, and its length. `None` if there are no digits, if they
/// fill all the bytes, or on overflow.
#[inline(always)]
pub(super) fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    let group = |at: usize| u64::from_le_bytes(text[at..at + 8].try_into().unwrap()) ^ ZEROS;
    let (first, second, third) = (group(0), group(8), group(16));
    if let Some(len) = count_digits(first) {
        return (len > 0).then_some((join_leading(first, len), len));
    }
    if let Some(len) = count_digits(second) {
        return Some((join(first) * POWERS[len] + join_leading(second, len), 8 + len));
    }
    let len = count_digits(third)?;
    let high = (join(first) * GROUP + join(second)).checked_mul(POWERS[len])?;
    Some((high.checked_add(join_leading(third, len))?, 16 + len))
}

/// The place of the first byte above 9. A carry can only spoil the bytes after that one.
#[inline(always)]
fn count_digits(group: u64) -> Option<usize> {
    let others = (group | group.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    (others != 0).then_some(others.trailing_zeros() as usize / 8)
}

#[inline(always)]
fn join_leading(group: u64, len: usize) -> u64 {
    join(group << 8 << (56 - 8 * len))
}

#[inline(always)]
fn join(group: u64) -> u64 {
    let twos = (group.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// Writes whole groups and keeps what is needed, which beats a copy of varying length.
#[inline(always)]
pub(super) fn write_unsigned(number: u64, text: &mut Vec<u8>) {
    text.reserve(24);
    let room = &mut text.spare_capacity_mut()[..24];
    let len = if number < GROUP {
        write_groups(number, [], room)
    } else if number < GROUP * GROUP {
        write_groups(number / GROUP, [number % GROUP], room)
    } else {
        write_groups(number / (GROUP * GROUP), [number / GROUP % GROUP, number % GROUP], room)
    };
    // SAFETY: `write_groups` has written the first `len` bytes of the spare capacity.
    unsafe { text.set_len(text.len() + len) };
}

/// Writes `first` without leading zeros and the `rest` with them, and returns the length.
#[inline(always)]
fn write_groups<const N: usize>(first: u64, rest: [u64; N], room: &mut [MaybeUninit<u8>]) -> usize {
    let mut put = |at: usize, group: u64| {
        room[at..at + 8].copy_from_slice(&(group | ZEROS).to_le_bytes().map(MaybeUninit::new));
    };
    let first = split(first);
    let zeros = (first | 1 << 56).trailing_zeros() as usize / 8;
    put(0, first >> (8 * zeros));
    let mut len = 8 - zeros;
    for number in rest {
        put(len, split(number));
        len += 8;
    }
    len
}

/// The group of a number below 10^8. The table beats dividing lanes by multiplication.
#[inline(always)]
fn split(number: u64) -> u64 {
    static FOURS: [[u8; 4]; 10_000] = {
        let (mut table, mut n) = ([[0; 4]; 10_000], 0);
        while n < table.len() {
            table[n] =
                [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
            n += 1;
        }
        table
    };
    let four = |half: u32| u64::from(u32::from_le_bytes(FOURS[half as usize]));
    four(number as u32 / 10_000) | four(number as u32 % 10_000) << 32
}
