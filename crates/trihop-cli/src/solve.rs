//! `trihop solve`: the judges' answer to each case.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::{io, mem};

use anyhow::Result;
use trihop::{IBig, Position};

use crate::input::{Case, Input};
use crate::output;

const MAX_DIGITS: usize = 1_000_000;

pub fn run(input: &Input) -> Result<()> {
    let queue = RefCell::new(Queue::default());
    let read_all = || -> Result<()> {
        if let Some(case) = input.arguments(MAX_DIGITS)? {
            queue.borrow_mut().batch.push(case);
            return Ok(());
        }
        let mut reader = input.stream(MAX_DIGITS, || queue.borrow_mut().hand_over())?;
        while let Some(case) = reader.next_case()? {
            queue.borrow_mut().batch.push(case);
        }
        Ok(())
    };
    let outcome = read_all();
    let mut queue = queue.into_inner();
    queue.hand_over()?;
    queue.finish()?;
    outcome
}

/// What a judge expects for this distance.
pub fn answer(distance: Option<&IBig>) -> String {
    distance.map_or("NO\n".to_owned(), |jumps| format!("YES\n{jumps}\n"))
}

/// Cases read but not yet answered. They are handed over before every read, so a batch is at most
/// one buffer of input, and no answer waits for more.
#[derive(Default)]
struct Queue {
    batch: Batch,
    worker: Option<Worker>,
}

/// Solves and prints while the next batch is being read. Batches come back empty, to be reused.
struct Worker {
    full: SyncSender<Batch>,
    empty: Receiver<Batch>,
    thread: JoinHandle<io::Result<()>>,
}

impl Queue {
    fn hand_over(&mut self) -> io::Result<()> {
        if self.worker.is_none() && self.batch.pays_for_a_thread() {
            self.worker = Some(Worker::start()?);
        }
        let Some(worker) = &self.worker else { return self.batch.answer() };
        let full = mem::replace(&mut self.batch, worker.empty.try_recv().unwrap_or_default());
        // The worker stops only on an error, which `finish` returns.
        worker.full.send(full).or_else(|_| self.finish())
    }

    fn finish(&mut self) -> io::Result<()> {
        let Some(Worker { full, thread, .. }) = self.worker.take() else { return Ok(()) };
        drop(full);
        thread.join().expect("solving does not panic")
    }
}

impl Worker {
    fn start() -> io::Result<Self> {
        let ((full, to_solve), (solved, empty)) = (mpsc::sync_channel::<Batch>(2), mpsc::channel());
        let thread = thread::Builder::new().spawn(move || {
            for mut batch in to_solve {
                batch.answer()?;
                // Once the input has ended, nobody takes it back.
                let _ = solved.send(batch);
            }
            Ok(())
        })?;
        Ok(Self { full, empty, thread })
    }
}

#[derive(Default)]
struct Batch {
    machine: Vec<[Position; 2]>,
    /// Each big case, after the number of machine cases that precede it.
    big: Vec<(usize, Box<[Position<IBig>; 2]>)>,
    text: Vec<u8>,
}

impl Batch {
    #[inline(always)]
    fn push(&mut self, case: Case) {
        match case {
            Case::Machine(positions) => self.machine.push(positions),
            Case::Big(positions) => self.big.push((self.machine.len(), positions)),
        }
    }

    /// Cases with different centres cost less to answer than to pass to another core.
    fn pays_for_a_thread(&self) -> bool {
        let machine = self.machine.iter().filter(|[start, goal]| start.centre() == goal.centre());
        machine.count() + self.big.len() >= 256
    }

    /// Prints the answers, and leaves the batch empty.
    fn answer(&mut self) -> io::Result<()> {
        self.text.clear();
        let mut done = 0;
        for (place, positions) in self.big.drain(..) {
            write_answers(&self.machine[done..place], &mut self.text);
            self.text.extend(answer(positions[0].distance(&positions[1]).as_ref()).bytes());
            done = place;
        }
        write_answers(&self.machine[done..], &mut self.text);
        self.machine.clear();
        output::print(&self.text)
    }
}

fn write_answers(cases: &[[Position; 2]], text: &mut Vec<u8>) {
    for distance in trihop::distances(cases) {
        if let Some(jumps) = distance {
            text.extend_from_slice(b"YES\n");
            text.extend_from_slice(itoa::Buffer::new().format(jumps).as_bytes());
            text.push(b'\n');
        } else {
            text.extend_from_slice(b"NO\n");
        }
    }
}
