//! Flow-graph algorithms.
