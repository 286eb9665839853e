//! Answers a stream of cases in constant memory, on several cores.
//!
//! Each worker sees one block through. Scanning and solving need nothing from other blocks. The
//! reader and the printer do, so the blocks take turns at them.

use std::io::{self, BufReader, Seek, Write};
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::{mem, panic, thread};

use tempfile::SpooledTempFile;

use crate::cases::write_answer;
use crate::parallel;
use crate::read::{self, Batch, Block, Blocks, Reader, Scan};

/// A short input is done before a thread would have started.
const BLOCKS_BEFORE_THREADS: usize = 4;
/// Reading and printing take turns, which leaves more workers little to do.
const MOST_WORKERS: usize = 4;
/// More unconfirmed answers than this go to a temporary file.
const HELD_BYTES: usize = 1 << 22;
/// They are copied from there in pieces of this size, to spare system calls.
const COPIED_BYTES: usize = 1 << 18;

pub enum Failure {
    Input(io::Error),
    Refused(read::Error),
    Output(io::Error),
}

/// `Break` once the stream has ended, well or badly.
type Progress = ControlFlow<Result<(), Failure>>;

pub fn answer_all(
    blocks: Blocks,
    reader: Reader,
    out: impl Write + Send + 'static,
) -> Result<(), Failure> {
    let printer = Printer { out: Box::new(out), held: SpooledTempFile::new(HELD_BYTES) };
    let stream = Arc::new(Stream {
        blocks: Mutex::new((0, blocks)),
        reader: Turns::new(reader),
        printer: Turns::new(printer),
    });
    let workers = parallel::cores().min(MOST_WORKERS);
    let blocks_alone = if workers == 1 { usize::MAX } else { BLOCKS_BEFORE_THREADS };
    if let Some(outcome) = stream.work(blocks_alone) {
        return outcome;
    }
    // Only the worker with the last block returns. The others wait for input or for a turn that
    // never comes, so nobody joins them.
    let (sender, outcomes) = mpsc::channel();
    for _ in 0..workers {
        let (stream, sender) = (Arc::clone(&stream), sender.clone());
        let work = move || sender.send(panic::catch_unwind(|| stream.work(usize::MAX)));
        let _may_fail = thread::Builder::new().spawn(work);
    }
    drop(sender);
    let outcome = match outcomes.recv() {
        Ok(outcome) => outcome.expect("no worker panics"),
        Err(_no_thread_started) => stream.work(usize::MAX),
    };
    outcome.expect("the blocks have ended")
}

struct Stream {
    /// With the number of the next block.
    blocks: Mutex<(u64, Blocks)>,
    reader: Turns<Reader>,
    printer: Turns<Printer>,
}

impl Stream {
    /// The outcome of the stream, if one of these blocks ends it.
    fn work(&self, most_blocks: usize) -> Option<Result<(), Failure>> {
        // These are reused: fresh memory for each block would cost a third of the time.
        let (mut block, mut scan, mut batch, mut text) = Default::default();
        (0..most_blocks)
            .find_map(|_| self.answer(&mut block, &mut scan, &mut batch, &mut text).break_value())
    }

    fn answer(
        &self,
        block: &mut Block,
        scan: &mut Scan,
        batch: &mut Batch,
        text: &mut Vec<u8>,
    ) -> Progress {
        let (turn, filled) = {
            let (next, blocks) = &mut *self.blocks.lock().expect("no worker panics");
            (mem::replace(next, *next + 1), blocks.fill(block))
        };
        if let Err(error) = filled {
            return self.printer.take(turn, |_| ControlFlow::Break(Err(Failure::Input(error))));
        }
        scan.scan(block);
        let progress = self.reader.take(turn, |reader| match reader.read(block, scan, batch) {
            Ok(()) if !block.text().is_empty() => ControlFlow::Continue(()),
            outcome => ControlFlow::Break(outcome.map_err(Failure::Refused)),
        });

        let confirmed = batch.confirmed.unwrap_or(0);
        text.clear();
        write_answers(batch, 0..confirmed, text);
        let sure_length = text.len();
        write_answers(batch, confirmed..batch.cases.len(), text);
        let (sure, unsure) = text.split_at(sure_length);
        self.printer.take(turn, |printer| {
            match printer.print(batch.confirmed.and(Some(sure)), unsure) {
                Ok(()) => progress,
                Err(error) => ControlFlow::Break(Err(Failure::Output(error))),
            }
        })
    }
}

/// A value that the blocks use one after another, with the number of the block whose turn it is.
struct Turns<T>(Mutex<(u64, T)>, Condvar);

impl<T> Turns<T> {
    fn new(value: T) -> Self {
        Self(Mutex::new((0, value)), Condvar::new())
    }

    /// Waits for this turn. No other follows a `Break`.
    fn take(&self, turn: u64, action: impl FnOnce(&mut T) -> Progress) -> Progress {
        let Self(state, changed) = self;
        let waited =
            state.lock().and_then(|state| changed.wait_while(state, |(now, _)| *now != turn));
        let (now, value) = &mut *waited.expect("no worker panics");
        action(value)?;
        *now += 1;
        changed.notify_all();
        ControlFlow::Continue(())
    }
}

fn write_answers(batch: &Batch, cases: Range<usize>, text: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for (index, distance) in cases.clone().zip(trihop::distances(&batch.cases[cases])) {
        match batch.big.get(&index) {
            Some([start, goal]) => {
                write_answer(start.distance(goal).map(|jumps| jumps.to_string()), text)
            }
            None => write_answer(distance.map(|jumps| digits.format(jumps)), text),
        }
    }
}

struct Printer {
    out: Box<dyn Write + Send>,
    /// The answers to cases that are not confirmed yet.
    held: SpooledTempFile,
}

impl Printer {
    fn print(&mut self, confirmed: Option<&[u8]>, unconfirmed: &[u8]) -> io::Result<()> {
        if let Some(text) = confirmed {
            let mut held = mem::replace(&mut self.held, SpooledTempFile::new(HELD_BYTES));
            if held.stream_position()? > 0 {
                held.rewind()?;
                io::copy(&mut BufReader::with_capacity(COPIED_BYTES, held), &mut self.out)?;
            }
            self.out.write_all(text)?;
            self.out.flush()?;
        }
        self.held.write_all(unconfirmed)
    }
}
