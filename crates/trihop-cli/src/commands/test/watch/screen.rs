//! The terminal while it is watched: a screen of its own, and keys that need no Enter.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

use crate::commands::terminal::print_styled;

/// How long a key is waited for, before the file and the results are looked at again.
const BETWEEN_LOOKS: Duration = Duration::from_millis(30);
const USUAL_ROWS: u16 = 24;

pub enum Key {
    Help,
    Quit,
}

/// Dropping it leaves the terminal as it was.
pub struct Screen {
    shown: String,
    events: Receiver<io::Result<Event>>,
}

impl Screen {
    pub fn open() -> Result<Self> {
        terminal::enable_raw_mode()?;
        let (sender, events) = mpsc::channel();
        let this = Self { shown: String::new(), events };
        // crossterm never returns from a terminal that was closed, so it gets a thread of its own.
        thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
        if has_second_screen() {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        execute!(io::stdout(), Hide)?;
        Ok(this)
    }

    /// `text` is given the number of rows.
    pub fn show(&mut self, text: impl Fn(usize) -> String) -> Result<()> {
        let rows = terminal::size().ok().map(|(_, rows)| rows).filter(|rows| *rows > 0);
        let text = text(rows.unwrap_or(USUAL_ROWS).into());
        if text != self.shown {
            execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
            print_styled(&text.trim_end().replace('\n', "\r\n"))?;
            self.shown = text;
        }
        Ok(())
    }

    /// A Chinese input method holds back a letter or makes it full-width, but lets Esc and Enter through.
    pub fn key(&mut self) -> Result<Option<Key>> {
        Ok(match self.events.recv_timeout(BETWEEN_LOOKS).ok().transpose()? {
            _ if !io::stdin().is_terminal() => Some(Key::Quit),
            Some(Event::Key(key @ KeyEvent { code, modifiers, .. })) if key.is_press() => {
                match code {
                    KeyCode::Char('c' | 'd') if modifiers == KeyModifiers::CONTROL => {
                        Some(Key::Quit)
                    }
                    KeyCode::Char('q' | 'Q' | 'ｑ' | 'Ｑ') | KeyCode::Esc => Some(Key::Quit),
                    KeyCode::Char('j') if modifiers == KeyModifiers::CONTROL => Some(Key::Help),
                    KeyCode::Enter => Some(Key::Help),
                    _ => None,
                }
            }
            Some(Event::Resize(..)) => {
                self.shown.clear();
                None
            }
            _ => None,
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that has gone away needs nothing put back.
        let _ = has_second_screen().then(|| execute!(io::stdout(), LeaveAlternateScreen));
        let _ = (execute!(io::stdout(), Show), terminal::disable_raw_mode());
    }
}

/// A Windows console without escape codes has one, but standard output would not reach it.
fn has_second_screen() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}
