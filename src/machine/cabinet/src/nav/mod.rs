//! How one screen leads to another. A screen names a [`Route`], and closes with an [`Answer`].

pub mod common_rows;
mod list_screen;
pub mod route;
mod row;
mod scene;
pub mod stack;

pub use self::list_screen::ListScreen;
pub use self::route::Route;
pub use self::row::Row;
pub use self::scene::{Answer, Kind, Next, Scene};
