//! A diagnosis in the making.

use board::{Queen, draw};

use super::evidence::Probe;
use super::source::Source;
use crate::{Diagnosis, Kind, Moment};

const LARGEST_DRAWING: usize = 16;
const LONGEST_CODE: usize = 200;

pub(super) struct Finding {
    diagnosis: Diagnosis,
    prints: String,
}

impl Finding {
    pub(super) fn new(kind: Kind) -> Finding {
        let diagnosis = Diagnosis {
            kind,
            line: None,
            message: String::new(),
            title: kind.summary().to_string(),
            code: String::new(),
            label: String::new(),
            help: String::new(),
            moment: None,
        };
        Finding {
            diagnosis,
            prints: String::new(),
        }
    }

    /// A finding about the end of a probe, unless [`Finding::at_move`] says otherwise.
    pub(super) fn about(kind: Kind, probe: &Probe) -> Finding {
        let mut finding = Finding::new(kind).printing(&probe.run.prints);
        finding.diagnosis.moment = Some(Moment {
            call: probe.call.clone(),
            move_index: probe.run.moves.len().saturating_sub(1),
        });
        finding
    }

    pub(super) fn kind(&self) -> Kind {
        self.diagnosis.kind
    }

    pub(super) fn at_move(mut self, index: usize) -> Finding {
        if let Some(moment) = &mut self.diagnosis.moment {
            moment.move_index = index;
        }
        self
    }

    pub(super) fn titled(mut self, title: impl Into<String>) -> Finding {
        self.diagnosis.title = title.into();
        self
    }

    /// Points at `line`, unless an earlier call has found one to point at.
    pub(super) fn pointing(mut self, line: Option<u32>, label: impl Into<String>) -> Finding {
        if self.diagnosis.line.is_none() && line.is_some() {
            self.diagnosis.line = line;
            self.diagnosis.label = label.into();
        }
        self
    }

    /// Adds a paragraph.
    pub(super) fn saying(mut self, text: impl AsRef<str>) -> Finding {
        let message = &mut self.diagnosis.message;
        if !message.is_empty() {
            message.push_str("\n\n");
        }
        message.push_str(text.as_ref().trim_end());
        self
    }

    /// Adds a drawing of `queens`, with a `?` on each of `marked`.
    pub(super) fn showing(self, queens: &[Queen], marked: &[Queen]) -> Finding {
        let size = self
            .diagnosis
            .moment
            .as_ref()
            .map_or(0, |moment| moment.call.size);
        self.showing_on(size, queens, marked)
    }

    pub(super) fn showing_on(self, size: usize, queens: &[Queen], marked: &[Queen]) -> Finding {
        if size > LARGEST_DRAWING {
            return self;
        }
        let marked = marked.iter().map(|&square| (square, '?'));
        self.saying(draw(
            size,
            marked.chain(queens.iter().map(|&queen| (queen, 'Q'))),
        ))
    }

    pub(super) fn asking(mut self, help: impl Into<String>) -> Finding {
        self.diagnosis.help = help.into();
        self
    }

    pub(super) fn printing(mut self, prints: &str) -> Finding {
        self.prints = prints.to_string();
        self
    }

    pub(super) fn into_diagnosis(mut self, source: &Source) -> (Diagnosis, String) {
        // The line came from the answer's own process, so it may be any number at all.
        match self.diagnosis.line.and_then(|line| source.line(line)) {
            Some(code) => self.diagnosis.code = code.chars().take(LONGEST_CODE).collect(),
            None => self.diagnosis.line = None,
        }
        (self.diagnosis, self.prints)
    }
}
