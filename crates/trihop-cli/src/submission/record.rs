//! What each input got. A surer run replaces a less sure one, and shows whether
//! the less sure runs can be trusted.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::patience::{Pace, Patience};
use crate::cases::Case;
use crate::judge::{Program, Run};

pub struct Record {
    /// By the hash of the cases, which may be millions.
    runs: HashMap<u64, (Arc<Run>, Patience)>,
    hasher: RandomState,
    trusts_batches: bool,
    pub pace: Pace,
    /// Whether some run was stopped after it had only waited, under the real limits.
    pub has_waited: bool,
}

impl Record {
    pub fn new(program: &Program) -> Self {
        let (runs, hasher) = Default::default();
        Self { runs, hasher, trusts_batches: true, pace: Pace::of(program), has_waited: false }
    }

    pub fn get(&self, cases: &[Case], least: Patience) -> Option<Arc<Run>> {
        let (run, patience) = self.runs.get(&self.hasher.hash_one(cases))?;
        (*patience >= least).then(|| Arc::clone(run))
    }

    pub fn would_take_batched(&self, cases: &[Case]) -> bool {
        self.trusts_batches && self.get(cases, Patience::Batched).is_none()
    }

    pub fn add(&mut self, cases: &[Case], run: Arc<Run>, mut patience: Patience) {
        // More patience could only change a run that was stopped for its time.
        if patience > Patience::Batched && !run.is_out_of_time() {
            patience = Patience::Thorough;
        }
        self.has_waited |= patience >= Patience::Exact && run.has_waited();
        let key = self.hasher.hash_one(cases);
        let (weaker, surer) = match self.runs.remove(&key) {
            Some(old) if old.1 > patience => (Some((run, patience)), old),
            old => (old, (run, patience)),
        };
        match weaker {
            Some((batched, Patience::Batched))
                if surer.1 > Patience::Quick && !batched.agrees_with(&surer.0) =>
            {
                log::info!("a batched run differs from a real one, so all runs are now real");
                self.trusts_batches = false;
                self.runs.retain(|_, (_, patience)| *patience != Patience::Batched);
            }
            Some((_, Patience::Quick)) if !surer.0.is_costly() => {
                log::info!("a run was stopped too soon, so the others get more time");
                self.pace.allow_for(&surer.0);
                self.runs.retain(|_, (_, patience)| *patience != Patience::Quick);
            }
            _ => {}
        }
        if self.trusts_batches || surer.1 > Patience::Batched {
            self.runs.insert(key, surer);
        }
    }
}
