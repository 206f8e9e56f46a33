//! The picture, through its public interface.

mod allocation;
mod flashing;
