//! The statement. The sentences of its story and its sections are valid both as Markdown and as LaTeX.

use trihop::IBig;

use crate::cases::{Case, Framing};
use crate::problem::Problem;

/// `{limit}`, `{cases}`, `{seconds}`, `{megabytes}` and `{name}` stand for the problem's own.
pub struct Statement {
    title: &'static str,
    limits: &'static str,
    files: &'static str,
    story: &'static str,
    /// Of the input, the output, the scoring and the sample.
    headings: [&'static str; 4],
    until_end: &'static str,
    counted: &'static str,
    case: &'static str,
    output: &'static str,
    /// The subtask, its tests, its points and its limit.
    columns: [&'static str; 4],
    sample: &'static str,
}

pub const ENGLISH: Statement = Statement {
    title: "Three Checkers",
    limits: "Time limit: {seconds} s. Memory limit: {megabytes} MB.",
    files: " Read the file `{name}.in`, and write the file `{name}.out`.",
    story: "Three checkers that look alike stand on different integers of a number line. \
        In one jump you pick a checker and carry it over another, setting it down as far beyond \
        that one as it stood before it. \
        The jump must pass exactly one checker, and must end on a free point.\n\n\
        You are given where the checkers stand and where they should end up. \
        It does not matter which checker ends where. \
        Decide whether this can be done and, if so, how few jumps are enough.",
    headings: ["Input", "Output", "Scoring", "Sample"],
    until_end: "The input has from $1$ to ${cases}$ cases, and ends after the last. ",
    counted: "The first line has the number of cases, from $1$ to ${cases}$. ",
    case: "A case is two lines. \
        The first has three different integers, the points where the checkers stand. \
        The second has three different integers, the points where they should end up. \
        Neither line need be in order, and no integer exceeds ${limit}$ in absolute value.",
    output: "For a case whose goal cannot be reached, print a line with NO. \
        Otherwise print a line with YES, and a second line with the least number of jumps.",
    columns: ["Subtask", "Tests", "Points", "Greatest absolute value"],
    sample: "From $1, 2, 3$, the checker on $2$ jumps over $1$ to $0$. \
        Then the checker on $1$ jumps over $3$ to $5$.",
};

pub const CHINESE: Statement = Statement {
    title: "跳跳棋",
    limits: "时间限制：{seconds} 秒。内存限制：{megabytes} MB。",
    files: "从文件 `{name}.in` 读入，输出到文件 `{name}.out`。",
    story: "数轴的三个不同整点上各有一颗棋子，棋子之间没有区别。\
        每一步，你可以拿起一颗棋子，让它越过另一颗，落到关于那颗棋子对称的位置。\
        一步必须恰好越过一颗棋子，落点也必须是空的。\n\n\
        给出棋子现在的位置和目标位置，哪颗棋子到哪个目标位置都可以。\
        请判断能否做到；如果能，求出最少需要几步。",
    headings: ["输入格式", "输出格式", "数据范围", "样例"],
    until_end: "输入有 $1$ 到 ${cases}$ 组数据，请读到文件结束。",
    counted: "第一行是数据组数，在 $1$ 到 ${cases}$ 之间。",
    case: "一组数据占两行。第一行是三个不同的整数，表示棋子现在的位置；\
        第二行是三个不同的整数，表示目标位置。\
        两行都不保证有序，每个整数的绝对值不超过 ${limit}$。",
    output: "对于一组数据，如果无法做到，输出一行 NO；否则先输出一行 YES，再输出一行最少步数。",
    columns: ["子任务", "测试点", "分值", "绝对值上限"],
    sample: "从 $1, 2, 3$ 出发，位于 $2$ 的棋子越过 $1$ 落到 $0$，然后位于 $1$ 的棋子越过 $3$ 落到 $5$。",
};

impl Statement {
    pub fn title(&self, problem: &Problem) -> String {
        format!("{} ({})", self.title, problem.name)
    }

    pub fn markdown(&self, problem: &Problem, sample: &[Case]) -> String {
        let rows = self.rows(problem).map(|cells| format!("| {} |\n", cells.join(" | ")));
        let mut table: Vec<String> = rows.collect();
        table.insert(1, "|--:|--:|--:|--:|\n".to_owned());
        let rules = [self.limits, if problem.uses_files { self.files } else { "" }].concat();
        let opening = format!("# {}\n\n{rules}\n\n{}\n", self.title(problem), self.story);
        let input = problem.framing.input(sample);
        let answer: String = sample.iter().map(Case::answer).collect();
        let files = format!("```text\n{input}```\n\n```text\n{answer}```\n\n");
        let heading = |text: &str| format!("## {text}");
        filled(problem, opening + &self.sections(problem, heading, &table.concat(), &files))
    }

    /// Kattis adds the limits and the sample's files itself, and scores a subtask as a whole.
    pub fn latex(&self, problem: &Problem, is_scored: bool) -> String {
        let rows: String =
            self.rows(problem).map(|row| row.join(" & ") + " \\\\ \\hline\n").collect();
        let table = format!(
            "A subtask earns its points when all of its tests are passed.\n\n\
             \\begin{{center}}\n\\begin{{tabular}}{{|r|r|r|r|}}\n\\hline\n{rows}\\end{{tabular}}\n\\end{{center}}\n"
        );
        let scoring = if is_scored { &table } else { "A solution must pass every test." };
        let (title, story) = (self.title(problem), self.story);
        let escaped = title.replace('_', "\\_");
        let opening =
            format!("\\problemname{{{escaped}}}\n%% plainproblemname: {title}\n\n{story}\n");
        let heading = |text: &str| format!("\\section*{{{text}}}");
        filled(problem, opening + &self.sections(problem, heading, scoring, ""))
    }

    fn sections(
        &self,
        problem: &Problem,
        heading: impl Fn(&str) -> String,
        table: &str,
        sample_files: &str,
    ) -> String {
        let framing = match problem.framing {
            Framing::Single => "",
            Framing::UntilEnd => self.until_end,
            Framing::Counted => self.counted,
        };
        let bodies =
            [[framing, self.case], ["", self.output], ["", table], [sample_files, self.sample]];
        let section = |(title, body): (&&str, [&str; 2])| {
            format!("\n{}\n\n{}\n", heading(title), body.concat().trim_end())
        };
        self.headings.iter().zip(bodies).map(section).collect()
    }

    fn rows(&self, problem: &Problem) -> impl Iterator<Item = [String; 4]> {
        let mut last = 0;
        let rows = (1..).zip(&problem.subtasks).map(move |(id, subtask): (usize, _)| {
            let first = last + 1;
            last += subtask.tests;
            let tests = if first == last { first.to_string() } else { format!("{first}–{last}") };
            [
                id.to_string(),
                tests,
                subtask.points.to_string(),
                format!("${}$", math(&subtask.limit)),
            ]
        });
        [self.columns.map(str::to_owned)].into_iter().chain(rows)
    }
}

fn filled(problem: &Problem, text: String) -> String {
    text.replace("{limit}", &math(problem.stated_limit()))
        .replace("{cases}", &math(&problem.cases_per_test.into()))
        .replace("{seconds}", &problem.time_limit.as_secs_f64().to_string())
        .replace("{name}", &problem.name)
        .replace("{megabytes}", &problem.megabytes.to_string())
}

/// With a power of ten, where that is shorter.
fn math(number: &IBig) -> String {
    let digits = number.to_string();
    let factor = digits.trim_end_matches('0');
    match digits.len() - factor.len() {
        ..4 => digits,
        zeros if factor == "1" => format!("10^{{{zeros}}}"),
        zeros => format!("{factor} \\times 10^{{{zeros}}}"),
    }
}
