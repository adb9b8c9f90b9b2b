//! Single key presses on a terminal, and lines of input elsewhere.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal;

/// The key that Ctrl-C, Ctrl-D and Esc stand for.
pub(crate) const QUIT: char = 'q';

pub(crate) enum Keys {
    Terminal,
    /// The first character of each line.
    Piped(Receiver<char>),
}

impl Keys {
    pub(crate) fn listen() -> Keys {
        if io::stdin().is_terminal() {
            return Keys::Terminal;
        }
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let lines = io::stdin().lines().map_while(Result::ok);
            lines
                .filter_map(|line| line.trim().chars().next())
                .try_for_each(|key| sender.send(key))
        });
        Keys::Piped(receiver)
    }

    /// Waits for a key, or for `has_a_save` to be true, which it asks every `interval`.
    pub(crate) fn wait(
        &self,
        interval: Duration,
        mut has_a_save: impl FnMut() -> bool,
    ) -> io::Result<Option<char>> {
        // Raw only while waiting: at other times Ctrl-C must interrupt, and lines must end.
        let _raw = matches!(self, Keys::Terminal)
            .then(RawMode::enter)
            .transpose()?;
        while !has_a_save() {
            if let Some(key) = self.next_within(interval)? {
                return Ok(Some(key.to_ascii_lowercase()));
            }
        }
        Ok(None)
    }

    fn next_within(&self, time: Duration) -> io::Result<Option<char>> {
        match self {
            Keys::Terminal if event::poll(time)? => Ok(key_of(&event::read()?)),
            Keys::Terminal => Ok(None),
            Keys::Piped(receiver) => {
                let key = receiver.recv_timeout(time);
                if key == Err(RecvTimeoutError::Disconnected) {
                    thread::sleep(time);
                }
                Ok(key.ok())
            }
        }
    }
}

fn key_of(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c' | 'd'), true) | (KeyCode::Esc, _) => Some(QUIT),
        (KeyCode::Char(character), false) => Some(character),
        _ => None,
    }
}

struct RawMode;

impl RawMode {
    fn enter() -> io::Result<RawMode> {
        terminal::enable_raw_mode().map(|()| RawMode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        _ = terminal::disable_raw_mode();
    }
}
