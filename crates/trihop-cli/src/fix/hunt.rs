//! The search for a fix: try the likeliest edits first, and build on those that help most.

use anyhow::Result;

use super::edit::{Edit, Part, applied};
use super::probe::Probe;
use super::proof::Prover;
use super::rounds::Passes;
use super::screen::Screen;
use super::{Change, trim};

/// Edits are tried on an attempt in waves, and it is weighed against the others after each.
struct Wave {
    edits: usize,
    /// How many failing probes an edit gets to show that it helps, beside the first.
    tries: usize,
}

/// The likeliest edits get more tries, since one of several mistakes may show on only a few.
const FIRST_WAVE: Wave = Wave { edits: 500, tries: 8 };
const LATER_WAVE: Wave = Wave { edits: 1400, tries: 2 };
/// The helpful edits of a wave that become attempts of their own.
const BRANCHES: usize = 2;

// Attempts are ranked by doubt. An edit adds its cost to it, and more if its family knows no reason
// for it. So does each wave that has been tried in vain. Halving the failures takes some away.
const DOUBT_WITHOUT_A_REASON: f64 = 2.5;
const DOUBT_PER_WAVE: f64 = 2.0;
const TRUST_PER_HALVING: f64 = 4.0;
const MOST_DOUBT_IN_A_LEAD: f64 = 3.0;

/// The program with some edits made.
#[derive(Clone)]
struct Attempt {
    parts: Vec<Part>,
    passes: Passes,
    /// The doubt in its edits alone.
    doubt: f64,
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
    /// `passes` tells which probes the program passes as it stands.
    pub fn new(screen: Screen<'a>, prover: Prover<'a>, edits: &'a [Edit], passes: Passes) -> Self {
        let mut hunt = Self { screen, prover, edits, attempts: Vec::new() };
        hunt.add(Vec::new(), passes, 0.0, &[]);
        hunt
    }

    /// A fix or, once time or edits have run out, perhaps a lead.
    pub fn run(mut self) -> Result<Option<Change>> {
        while let Some(index) = self.most_promising().filter(|_| self.screen.has_time()) {
            if let Some(fix) = self.next_wave(index)? {
                return Ok(Some(fix));
            }
        }
        self.lead()
    }

    /// Tries a wave of edits on this attempt.
    fn next_wave(&mut self, index: usize) -> Result<Option<Change>> {
        let attempt = &mut self.attempts[index];
        let Wave { edits, tries } = if attempt.waves == 0 { FIRST_WAVE } else { LATER_WAVE };
        let wave: Vec<usize> = attempt.untried.drain(..edits.min(attempt.untried.len())).collect();
        attempt.waves += 1;
        let parent = attempt.clone();

        let edited = |edit: usize| {
            let parts = parent.parts.iter().chain(&self.edits[edit].parts);
            Some(edit).zip(applied(&self.screen.source.text, parts))
        };
        let (wave, texts): (Vec<usize>, Vec<String>) = wave.into_iter().filter_map(edited).unzip();
        let base = self.screen.text_of(&parent.parts);
        let helpful = self.screen.helpful(&base, &parent.passes, &texts, tries)?.into_iter();
        let mut helpful: Vec<_> = helpful.map(|(text, passes)| (wave[text], passes)).collect();
        helpful.sort_by_key(|(edit, _)| self.edits[*edit].cost);
        let mut refuted = Vec::new();
        for (edit, passes) in helpful.iter_mut().filter(|(_, passes)| !passes.contains(&false)) {
            if !refuted.is_empty() && !self.screen.has_time() {
                break;
            }
            refuted.push(*edit);
            let parts = [&parent.parts[..], &self.edits[*edit].parts].concat();
            if let Some(fix) = self.prove(&parts, passes)? {
                return Ok(Some(fix));
            }
        }
        // The wave was broken off for these, so the rest of it is still to be tried.
        if !refuted.is_empty() {
            let rest = wave.into_iter().filter(|edit| !refuted.contains(edit));
            self.attempts[index].untried.splice(..0, rest);
        }
        self.branch(&parent, helpful);
        Ok(None)
    }

    /// Makes attempts of the edits that help most for their doubt.
    fn branch(&mut self, parent: &Attempt, mut helpful: Vec<(usize, Passes)>) {
        // Only the probes that both were run on can show a gain.
        let gains = |passes: &Passes| {
            self.failing(&passes[..parent.passes.len()]) < self.failing(&parent.passes)
        };
        helpful.retain(|(_, passes)| gains(passes) && passes.contains(&false));
        let doubt =
            |(edit, passes): &(usize, Passes)| doubt_in(&self.edits[*edit]) - self.trust(passes);
        helpful.sort_by(|one, other| doubt(one).total_cmp(&doubt(other)));
        let helped: Vec<usize> = helpful.iter().map(|(edit, _)| *edit).collect();
        let most = self.attempts.len() + BRANCHES;
        for (edit, passes) in helpful {
            // An edit with the same effect as an earlier one is only another way to write it.
            if self.attempts.len() < most
                && self.attempts.iter().all(|other| other.passes != passes)
            {
                let edit = &self.edits[edit];
                let parts = [&parent.parts[..], &edit.parts].concat();
                self.add(parts, passes, parent.doubt + doubt_in(edit), &helped);
            }
        }
    }

    /// The edits for size wait until the small probes pass, and then come first. Those that have
    /// `helped` another attempt come next.
    fn add(&mut self, parts: Vec<Part>, passes: Passes, doubt: f64, helped: &[usize]) {
        let mut results = self.screen.probes.iter().zip(&passes);
        let fails_small = results.any(|(probe, has_passed)| probe.is_small && !has_passed);
        let is_made = |edit: &Edit| {
            edit.patches().all(|patch| parts.iter().any(|part| part.patches.contains(patch)))
        };
        let is_due = |edit: &Edit| !(is_made(edit) || (edit.is_for_size && fails_small));
        let mut untried: Vec<usize> =
            (0..self.edits.len()).filter(|&edit| is_due(&self.edits[edit])).collect();
        untried.sort_by_key(|edit| (!self.edits[*edit].is_for_size, !helped.contains(edit)));
        self.attempts.push(Attempt { parts, passes, doubt, untried, waves: 0 });
    }

    fn most_promising(&self) -> Option<usize> {
        let doubt = |own: &Attempt| self.doubt(own) + DOUBT_PER_WAVE * own.waves as f64;
        let open = self.attempts.iter().enumerate().filter(|(_, own)| !own.untried.is_empty());
        open.min_by(|one, other| doubt(one.1).total_cmp(&doubt(other.1))).map(|(index, _)| index)
    }

    /// These parts pass the probes that `passes` covers. A case that then defeats them joins the
    /// probes, and `passes` is brought up to date.
    fn prove(&mut self, parts: &[Part], passes: &mut Passes) -> Result<Option<Change>> {
        loop {
            if passes.len() < self.screen.probes.len() {
                *passes = self.screen.passes_of(&self.screen.text_of(parts))?;
            }
            if passes.contains(&false) {
                return Ok(None);
            }
            let needed = trim::needed(&self.screen, parts)?;
            let defeat = match self.prover.fix(&self.screen.text_of(&needed))? {
                Ok(evidence) => {
                    return Ok(Some(Change::new(self.screen.source, &needed, evidence)));
                }
                Err(defeat) => defeat,
            };
            // If the probes had that case already, the rig cannot see what is wrong.
            let is_known = self.screen.probes.iter().any(|probe| probe.cases == defeat);
            if defeat.is_empty() || is_known || !self.screen.has_time() {
                return Ok(None);
            }
            self.screen.probes.push(Probe::new(defeat, self.prover.suite.problem.framing));
        }
    }

    /// The least doubtful attempt that mends the failure and breaks nothing.
    fn lead(&self) -> Result<Option<Change>> {
        let original = &self.attempts[0].passes;
        let is_lead = |own: &&Attempt| {
            let breaks = original.iter().zip(&own.passes).any(|(before, after)| *before && !after);
            own.passes[0] && !breaks && self.doubt(own) < MOST_DOUBT_IN_A_LEAD
        };
        let leads = self.attempts.iter().filter(is_lead);
        let Some(best) = leads.min_by(|one, other| self.doubt(one).total_cmp(&self.doubt(other)))
        else {
            return Ok(None);
        };
        let passed = (0..original.len()).filter(|&probe| best.passes[probe]);
        let passed: Vec<_> =
            passed.map(|probe| (&self.screen.probes[probe], original[probe])).collect();
        let text = self.screen.text_of(&best.parts);
        // Only the judge can tell that some case still fails.
        let evidence = match self.prover.fix(&text)? {
            Ok(fix) => Some(fix),
            Err(_) => self.prover.lead(&text, &passed)?,
        };
        Ok(evidence.map(|evidence| Change::new(self.screen.source, &best.parts, evidence)))
    }

    fn doubt(&self, attempt: &Attempt) -> f64 {
        attempt.doubt - self.trust(&attempt.passes)
    }

    fn trust(&self, passes: &[bool]) -> f64 {
        let [at_first, left] =
            [&self.attempts[0].passes, passes].map(|own| self.failing(own) as f64);
        TRUST_PER_HALVING * (at_first / left).log2()
    }

    /// The weight of the probes that fail.
    fn failing(&self, passes: &[bool]) -> usize {
        let failing = self.screen.probes.iter().zip(passes).filter(|(_, has_passed)| !**has_passed);
        failing.map(|(probe, _)| probe.weight).sum()
    }
}

fn doubt_in(edit: &Edit) -> f64 {
    let has_reason = edit.parts.iter().all(|part| part.why.is_some());
    edit.cost as f64 + if has_reason { 0.0 } else { DOUBT_WITHOUT_A_REASON }
}
