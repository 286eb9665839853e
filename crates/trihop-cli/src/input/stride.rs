//! The lexer's long step: a separator and a short ASCII number, read 16 bytes at a time.
//!
//! It decides nothing of its own. What it does not recognise, the lexer reads by characters.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

use super::gap::Gap;
use super::text::{BEHIND, Window};

pub struct Stride {
    pub separator: u8,
    pub value: i64,
    pub digits: usize,
    /// The bytes taken: the separator, the sign and the digits.
    pub length: usize,
}

#[inline(always)]
pub fn stride(window: &Window) -> Option<Stride> {
    let ahead = &window[BEHIND..];
    // The end is sought past the sign's place, so that the next stride need not wait for the sign.
    let tail = load(&ahead[2..]) - u8x16::splat(b'0');
    let are_digits = tail.min(u8x16::splat(9)).simd_eq(tail).to_bitmask();
    let length = 2 + (are_digits & 0x7FFF).trailing_ones() as usize;
    let negative = ahead[1] == b'-';
    let first = 1 + usize::from(negative);
    let separates = |byte: u8| Gap::of(byte) != Gap::NONE;
    if !(separates(ahead[0]) && ahead[first].is_ascii_digit() && separates(ahead[length])) {
        return None;
    }
    // The 16 bytes that end with the number, with zeros for those that come before it.
    let digits = length - first;
    let mask = load(&[[0; 16], [0x0F; 16]].as_flattened()[digits..]);
    let magnitude = decimal(load(&window[BEHIND + length - 16..]) & mask);
    let value = if negative { -magnitude } else { magnitude };
    Some(Stride { separator: ahead[0], value, digits, length })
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
