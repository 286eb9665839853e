//! A step that fails: the case to show for it, and what its failures have in common.

use anyhow::Result;
use dashu_int::ops::Abs;
use trihop::IBig;

use super::blame::Group;
use crate::cases::{Case, MODEST, Step};
use crate::judge::{Program, Trial, Verdict};
use crate::text::say;

/// Fewer failures than this may be alike by chance.
const LEAST_ALIKE: usize = 3;

pub struct Finding {
    pub step: Step,
    pub shown: Trial,
    /// The same shape of case in the largest size that was seen to pass.
    pub last_right: Option<Case>,
    pub symptom: Option<Symptom>,
    /// Of the step's runs that ended by themselves.
    pub wrong: usize,
    pub right: usize,
}

#[derive(Clone, PartialEq)]
pub enum Symptom {
    Crashes,
    SaysNo,
    SaysYes,
    SumOfDepths,
    DifferenceOfDepths,
    /// The claimed jumps less the right ones.
    OffBy(IBig),
    TooMany,
    TooFew,
}

impl Finding {
    /// The group must have a failure. A wrong answer is shown before a crash, and that before a hang.
    /// The same position twice comes last, since it invites a special case and teaches nothing.
    pub(super) fn of(Group { step, passed, failures }: &Group) -> Self {
        let rank = |trial: &&Trial| {
            let is_wrong = trial.verdict == Verdict::WrongAnswer;
            (trial.was_stopped(), !is_wrong, trial.culprit().is_identical())
        };
        let shown = failures.iter().min_by_key(rank).expect("a failure").clone();
        let is_shared = |one: &Symptom| failures.iter().all(|it| symptoms(it).contains(one));
        let symptom =
            symptoms(&shown).into_iter().find(is_shared).filter(|_| failures.len() >= LEAST_ALIKE);
        let wrong = failures.iter().filter(|trial| !trial.was_stopped()).count();
        Self { step: *step, shown, last_right: None, symptom, wrong, right: passed.len() }
    }

    /// A failure that is none of the steps' own cases, and that looks like one of this step.
    pub fn alone(program: &Program, shown: Trial, mut step: Step) -> Result<Self> {
        let positive = shown.cases[0].shifted(&(1 - shown.cases[0].extent()[0]));
        let may_be_the_sign = step <= Step::Meeting
            && positive.magnitude() <= program.problem.limit().min(MODEST.into());
        if may_be_the_sign
            && positive != shown.cases[0]
            && Trial::run(program, &[positive])?.has_passed()
        {
            step = Step::Negative;
        }
        Ok(Self { step, shown, last_right: None, symptom: None, wrong: 0, right: 0 })
    }

    /// Shows another failure. A symptom that it lacks is no longer always there.
    pub(super) fn show(&mut self, trial: Trial) {
        self.symptom.take_if(|symptom| !symptoms(&trial).contains(symptom));
        self.shown = trial;
    }

    /// What was seen, in a few words.
    pub fn summary(&self) -> String {
        let (wrong, all) = (self.wrong, self.wrong + self.right);
        let always = self.symptom.as_ref().map(Symptom::words).unwrap_or_default();
        match self.shown.verdict {
            Verdict::TimeLimit => say!("runs out of time", "超时"),
            Verdict::MemoryLimit => say!("runs out of memory", "内存超限"),
            Verdict::OutputLimit => say!("prints too much", "输出太多"),
            _ if wrong == 0 => say!("wrong on a rarer case", "在一组少见的数据上出错"),
            _ if wrong == all => say!("wrong on all {all}{always}", "{all} 组数据全错{always}"),
            _ => say!("wrong on {wrong} of {all}{always}", "{all} 组数据错了 {wrong} 组{always}"),
        }
    }
}

/// All that is true of a failure, the most telling first.
fn symptoms(trial: &Trial) -> Vec<Symptom> {
    let [case] = &trial.cases[..] else { return Vec::new() };
    let [one, other] = case.depths();
    let possible = match (trial.verdict, trial.claimed_jumps(), case.distance()) {
        (Verdict::RuntimeError, ..) => vec![(true, Symptom::Crashes)],
        (Verdict::WrongAnswer, Some(claimed), Some(right)) => vec![
            (claimed == &one + &other, Symptom::SumOfDepths),
            (claimed == (one - other).abs(), Symptom::DifferenceOfDepths),
            (claimed != right, Symptom::OffBy(&claimed - &right)),
            (claimed > right, Symptom::TooMany),
            (claimed < right, Symptom::TooFew),
        ],
        (Verdict::WrongAnswer, Some(_), None) => vec![(true, Symptom::SaysYes)],
        (Verdict::WrongAnswer, None, _) => vec![(trial.denies_the_route(), Symptom::SaysNo)],
        _ => Vec::new(),
    };
    possible.into_iter().filter_map(|(holds, symptom)| holds.then_some(symptom)).collect()
}

impl Symptom {
    fn words(&self) -> String {
        match self {
            Self::Crashes => say!(", always by crashing", "，都是运行错误"),
            Self::SaysNo => say!(", always by printing NO", "，都输出了 NO"),
            Self::SaysYes => say!(", always by printing YES", "，都输出了 YES"),
            Self::SumOfDepths => {
                say!(", always with the sum of the depths", "，都输出了深度之和")
            }
            Self::DifferenceOfDepths => {
                say!(", always with the depths' difference", "，都输出了深度之差")
            }
            Self::OffBy(excess) if *excess > IBig::ZERO => {
                say!(", always by {excess} too many", "，都是多了 {excess} 步")
            }
            Self::OffBy(excess) => {
                let lack = -excess;
                say!(", always by {lack} too few", "，都是少了 {lack} 步")
            }
            Self::TooMany => say!(", always with too many jumps", "，都是步数偏多"),
            Self::TooFew => say!(", always with too few jumps", "，都是步数偏少"),
        }
    }
}
