//! The trained models, in a crate of their own so that they are compiled in once.
