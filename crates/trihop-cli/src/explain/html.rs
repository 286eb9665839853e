//! The page to play: the files in `page/`, joined into one. It does its own arithmetic.

use trihop::{IBig, Position};

use super::model::Explanation;
use crate::text::{self, Lang};

/// Each module comes after those that it imports, so they work as one script once they are joined
/// with their import lines removed.
const MODULES: [&str; 28] = [
    include_str!("../../page/dom.js"),
    include_str!("../../page/zoom.js"),
    include_str!("../../page/text.js"),
    include_str!("../../page/read.js"),
    include_str!("../../page/path.js"),
    include_str!("../../page/game.js"),
    include_str!("../../page/attempt.js"),
    include_str!("../../page/rules.js"),
    include_str!("../../page/steps.js"),
    include_str!("../../page/storage.js"),
    include_str!("../../page/progress.js"),
    include_str!("../../page/state.js"),
    include_str!("../../page/form.js"),
    include_str!("../../page/scale.js"),
    include_str!("../../page/flight.js"),
    include_str!("../../page/shield.js"),
    include_str!("../../page/scroll.js"),
    include_str!("../../page/numbers.js"),
    include_str!("../../page/coordinates.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/tree.js"),
    include_str!("../../page/solution.js"),
    include_str!("../../page/puzzle.js"),
    include_str!("../../page/handouts.js"),
    include_str!("../../page/figures.js"),
    include_str!("../../page/lesson.js"),
    include_str!("../../page/keys.js"),
    include_str!("../../page/main.js"),
];

/// The number of steps in the lesson, which must match `page/steps.js`.
pub const LESSON_STEPS: u8 = 10;

/// How the page opens.
pub struct Page<'a> {
    /// The start and the goal. Without them it opens at the lesson.
    pub puzzle: Option<[&'a Position<IBig>; 2]>,
    /// The lesson's step, from 1. Without one it opens where the reader left off.
    pub step: Option<u8>,
    pub shows_answers: bool,
    /// Without one it follows the reader's browser.
    pub lang: Option<Lang>,
}

impl Page<'_> {
    pub fn render(&self) -> String {
        let script: String = MODULES.into_iter().map(after_imports).map(compact).collect();
        let pieces = self.puzzle.into_iter().flatten().flat_map(Position::pieces);
        let lang = match self.lang {
            Some(Lang::En) => "en",
            Some(Lang::Zh) => "zh-Hans",
            None => "",
        };
        include_str!("../../page/page.html")
            .replace("{lang}", lang)
            .replace("{puzzle}", &pieces.map(IBig::to_string).collect::<Vec<_>>().join(","))
            .replace("{step}", &self.step.map(|step| step.to_string()).unwrap_or_default())
            .replace("{answers}", if self.shows_answers { "shown" } else { "hidden" })
            .replace("/* style */", &compact(include_str!("../../page/page.css")))
            .replace("/* solution */", include_str!("../../solutions/solution.cpp"))
            .replace("/* script */", &script)
    }
}

/// An import may span several lines, but it always ends with a module's file name.
fn after_imports(module: &str) -> &str {
    module.rsplit_once(".js\";\n").map_or(module, |(_, body)| body)
}

/// Drops indentation and lines of comment, to keep the page small. No string in the page's code
/// spans lines, so none is changed.
fn compact(code: &str) -> String {
    let mut in_block = false;
    let mut is_comment = |line: &str| {
        let is_block = in_block || line == "/**";
        in_block = is_block && line != "*/";
        let is_one_comment = line.starts_with("/*")
            && line.split_once("*/").is_some_and(|(_, rest)| rest.is_empty());
        is_block || is_one_comment || line.starts_with("//")
    };
    let lines = code.lines().map(str::trim_start).filter(|line| !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

pub fn render(model: &Explanation) -> String {
    let puzzle = Some([&model.start.position, &model.goal.position]);
    Page { puzzle, step: None, shows_answers: true, lang: Some(text::lang()) }.render()
}
