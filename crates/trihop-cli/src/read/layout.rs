//! The shape of the input so far, which decides what may follow and when an answer is safe.

use super::Kind;
use super::line::Line;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// No row yet. Only here may a line be a title.
    #[default]
    Empty,
    /// One number alone: the case count, or the top of a column.
    OneNumber,
    /// The column 1, 2, 3 and so on, as when line numbers are copied with a text.
    Numbering,
    /// One number to a line. Whether the first was a count of cases is known only at the end of the
    /// input, from the number of lines.
    Column,
    /// Each row could be one number with grouped digits, but its parts rise like `100,200,300`,
    /// which suggests three pieces.
    MaybeGrouped,
    /// Each row could be one number with grouped digits, and some row looks like one, as
    /// `1,234,567` does.
    LikelyGrouped,
    /// A position to a row.
    Positions,
    /// Some row has had a position and empty cells for another, as `1,2,3,,,` has.
    HalfFilled,
    /// Some row has had a whole case.
    Cases,
}

use Layout::*;

impl Layout {
    /// Whether no later row can show the cases so far to be misread.
    pub fn is_settled(self) -> bool {
        matches!(self, Positions | Cases)
    }

    /// Whether further rows with the same separators keep this layout, whatever their digits are.
    pub fn is_steady(self) -> bool {
        matches!(self, Column | Positions | HalfFilled | Cases)
    }

    /// The layout after a row that has no fault of its own. `is_numbered` means that it is the nth
    /// row and begins with n.
    pub fn with(self, row: &Line, is_numbered: bool) -> Result<Self, Kind> {
        Ok(match (self, row.width) {
            (Empty, 1) => OneNumber,
            (OneNumber | Numbering, 1) if is_numbered => Numbering,
            (OneNumber | Numbering | Column, 1) => Column,
            (_, 1) => return Err(Kind::Width(1)),

            (Numbering, _) => return Err(Kind::RowNumbers),
            (OneNumber | Column, _) => return Err(Kind::BrokenColumn),

            (Cases, 3) if row.has_six_cells() => return Err(Kind::EmptyCells),
            (HalfFilled, 6..) => return Err(Kind::EmptyCells),
            (Cases, _) | (_, 6..) => Cases,
            _ if self == HalfFilled || row.has_six_cells() => HalfFilled,

            _ if self == Positions || !row.could_be_one_number() => Positions,
            (Empty | MaybeGrouped, _) if row.has_rising_hundreds() => MaybeGrouped,
            _ => LikelyGrouped,
        })
    }
}
