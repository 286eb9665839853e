//! The tables: the facts about both ends, and the walks from position to position.

use trihop::{IBig, Jump, Position, Run};

use super::labels::Labels;
use super::model::{Explanation, Place, Role, Solution};
use crate::text::{say, terms};

/// Rows of cells. The first row is the heading.
pub type Table<const COLUMNS: usize> = Vec<[String; COLUMNS]>;

/// A climb to the root, or the route.
pub struct Walk {
    pub caption: String,
    /// The jumps so far, the position, its gaps, how it is reached, and its roles.
    pub table: Table<5>,
}

/// A route up to this long is shown jump by jump.
const SHORT_ROUTE: u8 = 12;
/// In a longer route, only a run up to this long is shown jump by jump.
const SHORT_RUN: u8 = 2;
/// A walk of more than `MOST_ROWS` rows keeps only those within `KEPT_NEAR` rows of a position that
/// has a role, such as the start or the meeting point.
const MOST_ROWS: usize = 30;
const KEPT_NEAR: usize = 4;
/// Two positions that climb together for longer than this are shown only at the first and last
/// jumps.
const MOST_TOGETHER: u8 = 5;

pub fn facts(model: &Explanation, labels: &mut Labels) -> Table<3> {
    let mut row = |name: String, cell: fn(&mut Labels, &Place) -> String| {
        [name, cell(labels, &model.start), cell(labels, &model.goal)]
    };
    vec![
        [String::new(), Role::Start.name(), Role::Goal.name()],
        row(say!("position", "局面"), |labels, place| labels.position(&place.position)),
        row(say!("gaps", "间距"), |labels, place| labels.gaps(&place.position)),
        row(say!("centre", "中心"), |labels, place| labels.number(&place.centre)),
        row(say!("gcd", "最大公约数"), |labels, place| labels.number(&place.gcd)),
        row(Role::Root.name(), |labels, place| labels.position(&place.root)),
        row(say!("depth", "深度"), |labels, place| labels.number(&place.depth)),
    ]
}

/// Where both stand once they are equally deep, and then after k more jumps each, until they meet.
pub fn levelled(model: &Explanation, labels: &mut Labels) -> Vec<[String; 3]> {
    let Some(Solution { meeting_point, .. }) = &model.solution else { return Vec::new() };
    let level = (&model.start.depth).min(&model.goal.depth);
    let last = level - &meeting_point.depth;
    let mut row = |k: IBig| {
        let [start, goal] = [&model.start, &model.goal].map(|end| {
            labels
                .position(&end.position.ancestor(&end.depth - level + &k).expect("below the root"))
        });
        let count = labels.number(&k);
        let name = match () {
            _ if k.is_zero() => say!("equally deep", "跳到一样深"),
            _ => say!("then k = {count}", "再跳 k = {count}"),
        };
        [name, start, goal]
    };
    match u8::try_from(&last) {
        Ok(few @ ..=MOST_TOGETHER) => (0..=few).map(|k| row(k.into())).collect(),
        _ => vec![row(IBig::ZERO), row(IBig::ONE), row(&last - 1), row(last.clone())],
    }
}

/// The rows of `levelled` as a table of their own, with its caption. `None` if the answer is NO.
pub fn meeting(model: &Explanation, labels: &mut Labels) -> Option<(String, Table<3>)> {
    let rows = Some(levelled(model, labels)).filter(|rows| !rows.is_empty())?;
    let caption = say!(
        "The deeper one climbs first. Then both climb k jumps, until they meet:",
        "深的那个先往上跳，再一起往上跳 k 步，直到相遇："
    );
    Some((caption, [vec![[String::new(), Role::Start.name(), Role::Goal.name()]], rows].concat()))
}

/// For the start and the goal, the climb to the root that shows how its depth is worked out. A
/// position that is a root has none.
pub fn climbs(model: &Explanation, labels: &mut Labels) -> Vec<Walk> {
    let climb = |(role, place): (Role, &Place)| {
        let mut steps = vec![Step::first(place)];
        for run in place.path.iter().rev() {
            let mut left = run.length.clone();
            if let Some(Solution { meeting_point, .. }) = &model.solution {
                let jumps =
                    &place.depth - &meeting_point.depth - &steps[steps.len() - 1].jumps_made;
                if IBig::ZERO < jumps && jumps < left {
                    extend(&mut steps, &jumps, meeting_point.position.clone(), Action::PartOfARun);
                    left -= jumps;
                }
            }
            extend(&mut steps, &left, run.from.clone(), Action::Division(run));
        }
        let end = role.name();
        let caption = say!(
            "From the {end} up to its root, one division for each run of jumps:",
            "从{end}跳到根，每段连跳是一次除法："
        );
        Walk { caption, table: fold(model, &steps, labels) }
    };
    let ends = [(Role::Start, &model.start), (Role::Goal, &model.goal)];
    ends.into_iter().filter(|(_, place)| !place.path.is_empty()).map(climb).collect()
}

/// The climbs, and then the route if there is one.
pub fn walks(model: &Explanation, labels: &mut Labels) -> Vec<Walk> {
    let mut walks = climbs(model, labels);
    walks.extend(model.solution.iter().map(|solution| route(model, solution, labels)));
    walks
}

fn route(model: &Explanation, solution: &Solution, labels: &mut Labels) -> Walk {
    let mut steps = vec![Step::first(&model.start)];
    for run in &solution.runs {
        if solution.distance <= SHORT_ROUTE.into() || run.length <= SHORT_RUN.into() {
            for (jump, position) in run.steps() {
                extend(&mut steps, &IBig::ONE, position, Action::Jump(jump));
            }
        } else {
            extend(&mut steps, &run.length, run.to.clone(), Action::Run(run));
        }
    }
    Walk {
        caption: say!("The shortest route:", "最短路线："), table: fold(model, &steps, labels)
    }
}

/// A position on a walk, and how it is reached from the step before.
struct Step<'a> {
    jumps_made: IBig,
    position: Position<IBig>,
    action: Option<Action<'a>>,
}

enum Action<'a> {
    Jump(Jump<IBig>),
    Run(&'a Run<IBig>),
    /// A run of a path, climbed from its end to its beginning.
    Division(&'a Run<IBig>),
    /// The meeting point lies within the run that the next step completes.
    PartOfARun,
}

impl Step<'_> {
    fn first(place: &Place) -> Self {
        Self { jumps_made: IBig::ZERO, position: place.position.clone(), action: None }
    }
}

fn extend<'a>(steps: &mut Vec<Step<'a>>, jumps: &IBig, to: Position<IBig>, action: Action<'a>) {
    let jumps_made = &steps[steps.len() - 1].jumps_made + jumps;
    steps.push(Step { jumps_made, position: to, action: Some(action) });
}

fn fold(model: &Explanation, steps: &[Step], labels: &mut Labels) -> Table<5> {
    let roles: Vec<Vec<Role>> = steps.iter().map(|step| model.roles(&step.position)).collect();
    let is_kept = |index: &usize| {
        let mut near =
            roles.iter().take(index + KEPT_NEAR + 1).skip(index.saturating_sub(KEPT_NEAR));
        steps.len() <= MOST_ROWS || near.any(|roles| !roles.is_empty())
    };
    let mut table = vec![[
        say!("jumps", "已跳步数"),
        say!("position", "局面"),
        say!("gaps", "间距"),
        say!("reached by", "跳法"),
        String::new(),
    ]];
    let mut previous = 0;
    for index in (0..steps.len()).filter(is_kept) {
        if index > previous + 1 {
            let jumps = labels.jumps(&(&steps[index - 1].jumps_made - &steps[previous].jumps_made));
            let note = say!("({jumps} left out)", "（略去 {jumps}）");
            table.push(["...", &note, "", "", ""].map(String::from));
        }
        let Step { jumps_made, position, action } = &steps[index];
        table.push([
            labels.number(jumps_made),
            labels.position(position),
            labels.gaps(position),
            action.as_ref().map(|action| describe(action, labels)).unwrap_or_default(),
            Role::list(&roles[index]),
        ]);
        previous = index;
    }
    table
}

fn describe(action: &Action, labels: &mut Labels) -> String {
    match action {
        Action::Jump(Jump { from, over, to }) => {
            let [from, over, to] = [from, over, to].map(|point| labels.number(point));
            say!("{from} over {over} to {to}", "{from} 跳过 {over} 落到 {to}")
        }
        Action::Run(run) => {
            let pair = terms::side(run.side);
            let direction = terms::direction(run.direction);
            let length = labels.number(&run.length);
            say!(
                "{pair} pair leapfrogs {direction} {length} times",
                "{pair}侧两子交替{direction}跳 {length} 步"
            )
        }
        Action::PartOfARun => say!("within the run below", "在下面这段连跳的中途"),
        Action::Division(run) => {
            let mut gaps = run.to.gaps();
            gaps.sort();
            let [smaller, larger] = gaps.map(|gap| labels.number(&gap));
            format!("floor(({larger} - 1) / {smaller}) = {}", labels.number(&run.length))
        }
    }
}
