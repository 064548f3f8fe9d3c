//! Practice questions.
