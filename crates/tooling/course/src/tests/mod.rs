//! What must hold for the lessons.

mod further_lessons;
mod table;
