//! A block's runs of ASCII digits, and the gaps between them, found 16 bytes at a time.
//!
//! A scan applies none of the input rules and needs nothing from other blocks, so blocks can be
//! scanned in parallel.

use std::{array, mem};

use trihop::Position;
use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

use super::blocks::{Block, CAPACITY, PADDING};

/// Stands for a number that the reader must check by its rules. No `Position` accepts this value,
/// so `repeats` stops at it.
const UNUSUAL: i64 = i64::MAX;
/// Stands for a gap that the reader must check by its rules. Its bytes are not ASCII, so `repeats`
/// refuses it.
const UNUSUAL_GAP: u64 = u64::MAX;

#[derive(Default)]
pub struct Scan(Vec<Digits>);

struct Digits {
    start: u32,
    value: i64,
    /// The [`gap_code`] of the text between the number before and this one.
    gap: u64,
    /// How many blank lines the block has had before this number.
    blank_lines: u32,
}

impl Scan {
    #[inline(never)]
    pub fn scan(&mut self, block: &Block) {
        let (text, length) = (&*block.padded, block.text().len());
        // As a local, the vector's length stays in a register.
        let mut numbers = mem::take(&mut self.0);
        numbers.clear();
        let (mut gap_start, mut bits_before, mut blank_lines) = (PADDING, 0, 0);
        let chunks = text[PADDING..][..length.next_multiple_of(64)].as_chunks::<64>().0;
        for (chunk, offset) in chunks.iter().zip((0..).step_by(64)) {
            let part = |at: usize| u64::from(digit_bits(&chunk[at..])) << at;
            let bits = part(0) | part(16) | part(32) | part(48);
            let mut starts = bits & !(bits << 1 | mem::replace(&mut bits_before, bits) >> 63);
            while starts != 0 {
                // The offset is always below `CAPACITY`. Taking the remainder proves that to the
                // compiler, which can then drop bounds checks.
                let start = (offset + starts.trailing_zeros() as usize) % CAPACITY;
                starts &= starts - 1;
                let (digits, magnitude) = unsigned(text, PADDING + start);
                let sign = text[PADDING + start - 1];
                let gap_end = PADDING + start - usize::from(matches!(sign, b'-' | b'+'));
                let gap = gap_code(text, gap_start, gap_end, &mut blank_lines);
                let value = if sign == b'-' { -magnitude } else { magnitude };
                numbers.push(Digits { start: start as u32, value, gap, blank_lines });
                gap_start = PADDING + start + digits;
            }
        }
        // The buffer is reused, so past the end of the text the last chunk may hold digits left
        // from an earlier block.
        numbers.truncate(numbers.partition_point(|number| (number.start as usize) < length));
        self.0 = numbers;
    }

    /// The offset at which reading can switch between characters and the scan: the start of this
    /// number's line if it is the first on it, or else the start of the number and its sign.
    pub(super) fn seam(&self, number: usize, text: &[u8]) -> Option<usize> {
        let before = &text[..self.0.get(number)?.start as usize];
        let mut gap = before.iter().rev().take_while(|byte| !byte.is_ascii_digit());
        let sign = usize::from(matches!(before.last(), Some(b'-' | b'+')));
        Some(before.len() - gap.position(|byte| b"\r\n".contains(byte)).unwrap_or(sign))
    }

    /// How many blank lines stand between these two numbers.
    pub(super) fn blank_lines(&self, first: usize, last: usize) -> u64 {
        (self.0[last].blank_lines - self.0[first].blank_lines).into()
    }

    /// Appends up to `most` cases, starting at this number, for as long as their gaps match those
    /// of the case just before it. That case must use one separator within both its positions,
    /// because the rules for mixed separators depend on the digits too.
    pub(super) fn repeats(&self, number: usize, most: u64, cases: &mut Vec<[Position; 2]>) {
        let model: [u64; 7] = array::from_fn(|index| self.0[number - 6 + index].gap);
        let [outer, inner, _, middle, ..] = model;
        let is_even = model == [outer, inner, inner, middle, inner, inner, outer];
        if !is_even || !(outer | inner | middle).to_le_bytes().is_ascii() {
            return;
        }
        let mut rest = &self.0[number..];
        for _ in 0..most {
            let [a, b, c, x, y, z, next, ..] = rest else { return };
            let is_alike = [b, c, y, z].iter().all(|number| number.gap == inner)
                && (x.gap, next.gap) == (middle, outer);
            let start = Position::new([a.value, b.value, c.value]);
            let goal = Position::new([x.value, y.value, z.value]);
            let (true, Ok(start), Ok(goal)) = (is_alike, start, goal) else { return };
            cases.push([start, goal]);
            rest = &rest[6..];
        }
    }
}

/// Packs the text between two numbers into a code, such that gaps with equal codes mean the same to
/// the rules. The code is the gap's bytes without the spaces, with one LF for any run of line ends.
/// A space is added at the end if the gap had one and the code does not end in LF.
#[inline(always)]
fn gap_code(text: &[u8], mut at: usize, end: usize, blank_lines: &mut u32) -> u64 {
    if at + 1 == end {
        return text[at].into();
    }
    let (mut code, mut has_space) = (0, false);
    while at < end {
        match text[at] {
            b' ' => {
                // Skip up to 16 spaces in one step, since their number varies in aligned columns.
                let spaces = load(&text[at..]).simd_eq(u8x16::splat(b' ')).to_bitmask();
                at += spaces.trailing_ones() as usize - 1;
                has_space = true;
            }
            b'\r' if text[at + 1] == b'\n' => {}
            b'\r' | b'\n' if code as u8 == b'\n' => *blank_lines += 1,
            // Give up on a gap that leaves no byte of the code for a final space, and on a NUL
            // byte, which could not be told from an unused byte of the code.
            byte if code >> 48 != 0 || byte == 0 => return UNUSUAL_GAP,
            b'\r' => code = code << 8 | u64::from(b'\n'),
            byte => code = code << 8 | u64::from(byte),
        }
        at += 1;
    }
    if has_space && code as u8 != b'\n' { code << 8 | u64::from(b' ') } else { code }
}

/// How many digits start here, and their value.
#[inline(always)]
fn unsigned(text: &[u8], start: usize) -> (usize, i64) {
    let digits = digit_bits(&text[start..]).trailing_ones() as usize;
    if digits == 16 || (text[start] == b'0' && digits == 3) {
        return rare_unsigned(&text[start..]);
    }
    // The 16 bytes that end with the number, with zeros for those before it.
    let mask = load(&[[0; 16], [0xFF; 16]].as_flattened()[digits..]);
    (digits, decimal((load(&text[start + digits - 16..]) - u8x16::splat(b'0')) & mask))
}

/// The slow path, for 16 digits or more, and for three digits such as `050`, which may be a group
/// within a number. It gives `UNUSUAL` for the latter, and for a number too long for `i64`.
#[cold]
fn rare_unsigned(text: &[u8]) -> (usize, i64) {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let value = str::from_utf8(&text[..digits]).expect("digits").parse().ok();
    (digits, value.filter(|_| matches!(digits, 16..=19)).unwrap_or(UNUSUAL))
}

/// One bit for each of the next 16 bytes, set if it is a digit.
#[inline(always)]
fn digit_bits(bytes: &[u8]) -> u16 {
    let values = load(bytes) - u8x16::splat(b'0');
    values.min(u8x16::splat(9)).simd_eq(values).to_bitmask() as u16
}

#[inline(always)]
fn load(bytes: &[u8]) -> u8x16 {
    u8x16::from_array(*bytes.first_chunk().expect("within the window"))
}

/// The value of 16 digits. Each step joins neighbouring fields into one of twice the width.
#[inline(always)]
fn decimal(digits: u8x16) -> i64 {
    let pairs = u16x8::from_array(cast::<_, [u16; 8]>(digits).map(u16::from_le));
    let pairs: i16x8 = cast((pairs * u16x8::splat((10 << 8) + 1)) >> 8);
    let fours = pairs.dot(cast([[100i16, 1]; 4]));
    let fours = i16x8::from_i32x8_saturate(cast([fours; 2]));
    let [high, low, ..] = fours.dot(cast([[10_000i16, 1]; 4])).to_array();
    i64::from(high) * 100_000_000 + i64::from(low)
}
