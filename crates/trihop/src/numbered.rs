//! An iterator that makes each item from its number, so that skipping costs no more than `next`.

use crate::Int;

/// `item(0)`, `item(1)` and so on, below `end`. The numbers that `item` is given only ever rise.
pub(crate) fn numbered<T: Int, I>(end: T, item: impl FnMut(T) -> I) -> impl Iterator<Item = I> {
    Numbered { next: T::from(0), end, item }
}

struct Numbered<T, F> {
    /// At most `end`.
    next: T,
    end: T,
    item: F,
}

impl<T: Int, F> Numbered<T, F> {
    fn remaining(&self) -> T {
        self.end.clone() - &self.next
    }
}

impl<T: Int, I, F: FnMut(T) -> I> Iterator for Numbered<T, F> {
    type Item = I;

    fn next(&mut self) -> Option<I> {
        if self.next == self.end {
            return None;
        }
        let number = self.next.clone();
        self.next = number.clone() + T::from(1);
        Some((self.item)(number))
    }

    fn nth(&mut self, n: usize) -> Option<I> {
        self.next = match T::try_from(n) {
            Ok(skipped) if skipped < self.remaining() => skipped + &self.next,
            _ => self.end.clone(),
        };
        self.next()
    }

    fn last(mut self) -> Option<I> {
        (self.next < self.end).then(|| (self.item)(self.end - T::from(1)))
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = self.remaining().try_into().ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}
