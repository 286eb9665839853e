//! Work on all cores, with the result that one core would give.

use std::sync::{LazyLock, Mutex};
use std::thread;

pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// Two jobs at once, or in turn if no thread can be started.
pub fn both<A, B: Send>(one: impl FnOnce() -> A, other: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let started = thread::Builder::new().spawn_scoped(scope, &other);
        (one(), started.map_or_else(|_| other(), |thread| thread.join().expect("no panic")))
    })
}

/// The results in order, up to and with the first that `is_last`.
pub fn map_until<T, R: Send>(
    workers: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let queue = Mutex::new(Some(items.enumerate()));
    let results = Mutex::new(Vec::new());
    let next = || queue.lock().expect("no panic").as_mut()?.next();
    let worker = || {
        while let Some((index, item)) = next() {
            let result = work(item);
            if is_last(&result) {
                queue.lock().expect("no panic").take();
            }
            results.lock().expect("no panic").push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..workers {
            // A thread that cannot be started is done without.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let mut results = results.into_inner().expect("no panic");
    results.sort_by_key(|(index, _)| *index);
    let last = results.iter().position(|(_, result)| is_last(result)).unwrap_or(results.len());
    results.into_iter().take(last + 1).map(|(_, result)| result).collect()
}
