//! A stretch of path as a matrix, which maps the gaps at its top to the gaps at its bottom.

use dashu_int::ops::BitTest;

use crate::{IBig, Side};

/// Rows of non-negative entries, with determinant 1.
#[derive(PartialEq)]
pub struct Matrix(pub [[IBig; 2]; 2]);

impl Matrix {
    pub const IDENTITY: Self = Self([[IBig::ONE, IBig::ZERO], [IBig::ZERO, IBig::ONE]]);

    /// Extends the stretch upward by one run.
    pub fn climb(&mut self, side: Side, length: &IBig) {
        for [x, y] in &mut self.0 {
            match side {
                Side::Left => *x += &*y * length,
                Side::Right => *y += &*x * length,
            }
        }
    }

    /// This stretch, extended upward by another.
    pub fn times(&self, Self([[a, b], [c, d]]): &Self) -> Self {
        Self(self.0.each_ref().map(|[x, y]| [x * a + y * c, x * b + y * d]))
    }

    /// Applies the inverse: from the gaps at the bottom to those at the top.
    pub fn undo(&self, [p, q]: &[IBig; 2]) -> [IBig; 2] {
        let [[a, b], [c, d]] = &self.0;
        [d * p - b * q, a * q - c * p]
    }

    /// Multiplies runs, given from the root down, as a product tree that is balanced by size.
    pub fn of_path(runs: impl Iterator<Item = (Side, IBig)>) -> Self {
        // Sizes at least halve toward the end, as the digits of a binary counter do.
        let mut products: Vec<Self> = Vec::new();
        for (side, length) in runs {
            let mut lower = Self::IDENTITY;
            lower.climb(side, &length);
            while let Some(upper) = products.pop_if(|upper| upper.bits() < 2 * lower.bits()) {
                lower = lower.times(&upper);
            }
            products.push(lower);
        }
        products.iter().rfold(Self::IDENTITY, |lower, upper| lower.times(upper))
    }

    fn bits(&self) -> usize {
        self.0.as_flattened().iter().fold(0, |bits, entry| bits.max(entry.bit_len()))
    }
}
