//! SVG markup that knows its own extent, so that parts can be set side by side without overlap.

pub const INK: &str = "#0f172a";
pub const MUTED: &str = "#475569";
pub const FAINT: &str = "#cbd5e1";
pub const ROUTE: &str = "#c2410c";

#[derive(Clone, Copy)]
pub struct Font {
    size: f64,
    bold: bool,
}

impl Font {
    pub const TITLE: Self = Self { size: 26.0, bold: true };
    pub const POSITION: Self = Self { size: 17.0, bold: true };
    pub const BODY: Self = Self { size: 15.0, bold: false };
    pub const TAG: Self = Self { size: 13.0, bold: true };
    pub const SMALL: Self = Self { size: 13.0, bold: false };

    /// An upper estimate: the viewer picks the font, and these are the widths of a broad one.
    pub fn width(self, text: &str) -> f64 {
        let em = |c: char| match c {
            ' ' | '.' | ',' | ':' | '-' | '(' | ')' | '[' | ']' | 'i' | 'l' | 'j' | 't' | 'f'
            | 'r' => 0.38,
            'm' | 'w' | '+' | '=' | '×' => 0.9,
            ..='~' => 0.64,
            _ => 1.0,
        };
        (text.chars().map(em).sum::<f64>() * self.size * if self.bold { 1.1 } else { 1.0 }).ceil()
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
}

/// Markup and its bounding box. The top of the box is always at y = 0.
#[derive(Default)]
pub struct Canvas {
    pub markup: String,
    pub left: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Canvas {
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// The text is ours, made of words and digits, and so needs no escaping.
    pub fn text(&mut self, [x, y]: [f64; 2], anchor: Anchor, font: Font, colour: &str, text: &str) {
        let width = font.width(text);
        let size = font.size;
        let (left, anchor) = match anchor {
            Anchor::Start => (x, ""),
            Anchor::Middle => (x - width / 2.0, r#" text-anchor="middle""#),
        };
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        self.shape(format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}{weight}>{text}</text>"#));
        self.cover(left, left + width, y + 5.0);
    }

    /// A rounded box, placed by the middle of its top edge.
    pub fn frame(
        &mut self,
        [middle, y]: [f64; 2],
        [width, height]: [f64; 2],
        [outline, fill]: [&str; 2],
    ) {
        let x = middle - width / 2.0;
        self.shape(format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="10" fill="{fill}" stroke="{outline}" stroke-width="1.5"/>"#));
        self.cover(x, x + width, y + height);
    }

    pub fn path(&mut self, data: &str, colour: &str, width: f64, dashed: bool) {
        let dashes = if dashed { r#" stroke-dasharray="2 6""# } else { "" };
        self.shape(format!(r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"{dashes}/>"#));
    }

    /// Adds markup without growing the bounding box, so the caller must make sure that the box
    /// covers it.
    pub fn shape(&mut self, markup: String) {
        self.markup += &(markup + "\n");
    }

    /// Adds another canvas, with its top left corner at this point.
    pub fn place(&mut self, other: Self, [left, top]: [f64; 2]) {
        self.cover(left, left + other.width(), top + other.bottom);
        self.shape(format!(
            "<g transform=\"translate({} {top})\">\n{}</g>",
            left - other.left,
            other.markup
        ));
    }

    pub fn cover(&mut self, left: f64, right: f64, bottom: f64) {
        self.left = self.left.min(left);
        self.right = self.right.max(right);
        self.bottom = self.bottom.max(bottom);
    }
}
