//! Practice questions, for the Learn view.
