//! The search for a fix: try the likeliest edits first, and build on those that help most.

use anyhow::Result;

use super::edit::{Edit, Part, applied};
use super::probe::Probe;
use super::proof::Prover;
use super::screen::{Passes, Screen};
use super::{Change, Evidence};

/// Edits are tried on an attempt in waves, and it is weighed against the others after each. Here
/// is a wave's size, and how many failing probes an edit gets to show that it helps. The likeliest
/// edits get more, since one of several mistakes may show on only a few.
const FIRST_WAVE: (usize, usize) = (500, 10);
const LATER_WAVES: (usize, usize) = (1400, 3);
/// The helpful edits of a wave that become attempts of their own.
const BRANCHES: usize = 2;
/// A longer chain of edits is more likely to be contrived than right.
const MOST_STEPS: usize = 6;

/// The program with some edits made.
#[derive(Clone)]
struct Attempt {
    parts: Vec<Part>,
    passes: Passes,
    steps: usize,
    /// The sum of its edits' costs.
    cost: usize,
    /// The edits still to be tried on it, by index, the likeliest first.
    untried: Vec<usize>,
    waves: usize,
}

pub struct Hunt<'a> {
    screen: Screen<'a>,
    prover: Prover<'a>,
    edits: &'a [Edit],
    /// The first is the program as it stands.
    attempts: Vec<Attempt>,
}

impl<'a> Hunt<'a> {
    pub fn new(screen: Screen<'a>, prover: Prover<'a>, edits: &'a [Edit]) -> Self {
        Self { screen, prover, edits, attempts: Vec::new() }
    }

    pub fn run(mut self) -> Result<Option<Change>> {
        let Some(mut passes) = self.screen.passes_of(&self.screen.source.text)? else {
            return Ok(None);
        };
        // The judge has seen the first probe fail, whatever chance does here.
        passes[0] = false;
        let untried = self.order_for(&passes, &[]);
        self.attempts.push(Attempt {
            parts: Vec::new(),
            passes,
            steps: 0,
            cost: 0,
            untried,
            waves: 0,
        });
        while let Some(index) = self.most_promising().filter(|_| self.screen.has_time()) {
            if let Some(fix) = self.extend(index)? {
                return Ok(Some(fix));
            }
        }
        self.lead()
    }

    fn most_promising(&self) -> Option<usize> {
        let at_first = self.failing_weight(&self.attempts[0].passes) as f64;
        // Failures left, work spent in vain, and the length of the chain all count against one.
        let doubt = |attempt: &Attempt| {
            let left = self.failing_weight(&attempt.passes) as f64 / at_first;
            left + 0.15 * attempt.waves as f64 + 0.06 * attempt.cost as f64
        };
        let open =
            (0..self.attempts.len()).filter(|&index| !self.attempts[index].untried.is_empty());
        open.min_by(|&one, &other| {
            doubt(&self.attempts[one]).total_cmp(&doubt(&self.attempts[other]))
        })
    }

    /// Tries one wave of edits on an attempt.
    fn extend(&mut self, index: usize) -> Result<Option<Change>> {
        let attempt = &mut self.attempts[index];
        let (size, tries) = if attempt.waves == 0 { FIRST_WAVE } else { LATER_WAVES };
        let wave: Vec<usize> = attempt.untried.drain(..size.min(attempt.untried.len())).collect();
        attempt.waves += 1;
        let parent = attempt.clone();
        let with = |edit: usize| {
            applied(&self.screen.source.text, parent.parts.iter().chain(&self.edits[edit].parts))
        };
        let (wave, texts): (Vec<usize>, Vec<String>) =
            wave.into_iter().filter_map(|edit| Some(edit).zip(with(edit))).unzip();
        let helpful =
            self.screen.helpful(&self.text_of(&parent.parts), &parent.passes, &texts, tries)?;
        let mut helpful: Vec<(usize, Passes)> =
            helpful.into_iter().map(|(text, passes)| (wave[text], passes)).collect();
        if std::env::var_os("TRIHOP_DEBUG").is_some() {
            eprintln!(
                "{:?} attempt {index} steps {} left {} wave {} of {} helpful {}",
                self.screen.began.elapsed(),
                parent.steps,
                self.failing_weight(&parent.passes),
                parent.waves,
                self.edits.len(),
                helpful.len()
            );
        } //DEBUG

        if std::env::var("TRIHOP_DEBUG").is_ok_and(|v| v.as_str() > "2") {
            for e in &wave {
                eprintln!(
                    "      {} {:?} {:?}",
                    self.edits[*e].cost,
                    self.edits[*e]
                        .patches()
                        .map(|p| (
                            self.screen.source.line_at(p.bytes.start),
                            &self.screen.source.text[p.bytes.clone()],
                            &p.text
                        ))
                        .collect::<Vec<_>>(),
                    helpful.iter().find(|h| h.0 == *e).map(|h| self.failing_weight(&h.1))
                );
            }
        } //DEBUG
        for (edit, passes) in helpful.iter_mut().filter(|(_, passes)| !passes.contains(&false)) {
            let parts = [&parent.parts[..], &self.edits[*edit].parts].concat();
            if let Some(fix) = self.prove(&parts, passes)? {
                return Ok(Some(fix));
            }
        }
        // Only probes that both were run on can show a gain.
        let gain = |passes: &Passes| {
            self.failing_weight(&parent.passes)
                .saturating_sub(self.failing_weight(&passes[..parent.passes.len()]))
        };
        helpful.retain(|(_, passes)| {
            gain(passes) > 0 && passes.contains(&false) && parent.steps + 1 < MOST_STEPS
        });
        helpful.sort_by_key(|(edit, passes)| {
            std::cmp::Reverse(gain(passes) * 100 / (10 + self.edits[*edit].cost))
        });
        let known: Vec<usize> = helpful.iter().map(|(edit, _)| *edit).collect();
        let mut branches = 0;
        for (edit, passes) in helpful {
            // An edit with the same effect as an earlier one is only another way to write it.
            if branches < BRANCHES && self.attempts.iter().all(|other| other.passes != passes) {
                branches += 1;
                let Edit { parts, cost, .. } = &self.edits[edit];
                let others: Vec<usize> =
                    known.iter().copied().filter(|&other| other != edit).collect();
                if std::env::var_os("TRIHOP_DEBUG").is_some() {
                    eprintln!(
                        "   -> {} left {} cost {cost} {:?}",
                        self.attempts.len(),
                        self.failing_weight(&passes),
                        self.edits[edit]
                            .patches()
                            .map(|p| (
                                self.screen.source.line_at(p.bytes.start),
                                &self.screen.source.text[p.bytes.clone()],
                                &p.text
                            ))
                            .collect::<Vec<_>>()
                    );
                } //DEBUG
                self.attempts.push(Attempt {
                    parts: [&parent.parts[..], parts].concat(),
                    untried: self.order_for(&passes, &others),
                    passes,
                    steps: parent.steps + 1,
                    cost: parent.cost + cost,
                    waves: 0,
                });
            }
        }
        Ok(None)
    }

    /// Edits that have helped come first. Those for size wait until the small probes pass.
    fn order_for(&self, passes: &[bool], helped: &[usize]) -> Vec<usize> {
        let fails_small =
            self.screen.probes.iter().zip(passes).any(|(probe, has)| probe.is_small && !has);
        let is_due = |edit: &usize| {
            !helped.contains(edit) && !(fails_small && self.edits[*edit].is_for_size)
        };
        let mut order = [helped, &Vec::from_iter((0..self.edits.len()).filter(is_due))].concat();
        order.sort_by_key(|&edit| !self.edits[edit].is_for_size);
        order
    }

    /// These parts pass the probes that `passes` covers. A case that then defeats them joins the
    /// probes, and `passes` is brought up to date.
    fn prove(&mut self, parts: &[Part], passes: &mut Passes) -> Result<Option<Change>> {
        loop {
            if passes.len() < self.screen.probes.len() {
                *passes = self.screen.passes_of(&self.text_of(parts))?.unwrap_or(vec![
                    false;
                    self.screen
                        .probes
                        .len()
                ]);
            }
            if passes.contains(&false) {
                return Ok(None);
            }
            let needed = self.needed(parts.to_vec())?;
            if std::env::var_os("TRIHOP_DEBUG").is_some() {
                eprintln!(
                    "{:?} proving {:?}",
                    self.screen.began.elapsed(),
                    needed
                        .iter()
                        .flat_map(|p| &p.patches)
                        .map(|p| (
                            self.screen.source.line_at(p.bytes.start),
                            &self.screen.source.text[p.bytes.clone()],
                            &p.text
                        ))
                        .collect::<Vec<_>>()
                );
            } //DEBUG
            let defeat = match self.prover.fix(&self.text_of(&needed))? {
                Ok(cases) => {
                    return Ok(Some(Change::new(
                        self.screen.source,
                        &needed,
                        Evidence::Fix { cases },
                    )));
                }
                Err(defeat) => defeat,
            };
            // If the probes had that case already, the rig cannot see what is wrong.
            let is_new =
                !defeat.is_empty() && self.screen.probes.iter().all(|probe| probe.cases != defeat);
            if !is_new || !self.screen.has_time() {
                return Ok(None);
            }
            self.screen.probes.push(Probe::new(defeat, self.prover.program.problem.framing));
        }
    }

    /// Leaves out parts until none of the rest can go.
    fn needed(&self, mut parts: Vec<Part>) -> Result<Vec<Part>> {
        let without = |parts: &[Part], spare: &[usize]| -> Vec<Part> {
            (0..parts.len())
                .filter(|index| !spare.contains(index))
                .map(|index| parts[index].clone())
                .collect()
        };
        while parts.len() > 1 {
            let text = self.text_of(&parts);
            let each: Vec<String> =
                (0..parts.len()).map(|one| self.text_of(&without(&parts, &[one]))).collect();
            let spare = self.screen.flawless(&text, &each)?;
            // Most often all of them can go together. If not, half as many are tried.
            let mut count = spare.len();
            while count > 1
                && self
                    .screen
                    .flawless(&text, &[self.text_of(&without(&parts, &spare[..count]))])?
                    .is_empty()
            {
                count /= 2;
            }
            if count == 0 {
                break;
            }
            parts = without(&parts, &spare[..count]);
        }
        Ok(parts)
    }

    /// The best attempt that mends the failure and a good share of the rest, and breaks nothing.
    fn lead(&self) -> Result<Option<Change>> {
        let original = &self.attempts[0].passes;
        let at_first = self.failing_weight(original);
        let is_lead = |attempt: &&Attempt| {
            let breaks =
                original.iter().zip(&attempt.passes).any(|(before, after)| *before && !after);
            attempt.passes[0] && !breaks && 2 * self.failing_weight(&attempt.passes) <= at_first
        };
        let doubt = |attempt: &&Attempt| {
            100 * self.failing_weight(&attempt.passes) / at_first + 3 * attempt.cost
        };
        let Some(best) = self.attempts.iter().filter(is_lead).min_by_key(doubt) else {
            return Ok(None);
        };
        let passed = self
            .screen
            .probes
            .iter()
            .zip(&best.passes)
            .zip(original)
            .filter(|((_, after), _)| **after);
        let passed: Vec<(&Probe, bool)> =
            passed.map(|((probe, _), before)| (probe, *before)).collect();
        let evidence = self.prover.lead(&self.text_of(&best.parts), &passed)?;
        Ok(evidence.map(|evidence| Change::new(self.screen.source, &best.parts, evidence)))
    }

    fn failing_weight(&self, passes: &[bool]) -> usize {
        let failing = self.screen.probes.iter().zip(passes).filter(|(_, has_passed)| !**has_passed);
        failing.map(|(probe, _)| probe.weight).sum()
    }

    fn text_of(&self, parts: &[Part]) -> String {
        applied(&self.screen.source.text, parts).expect("they have been applied together")
    }
}
