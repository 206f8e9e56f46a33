//! Finds cartridges, and records and re-runs their games.
