//! A board whose queens never attack each other.
