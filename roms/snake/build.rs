//! Synthesizes the game's controllers from the specifications in `rules/`.

fn main() {
    for specification in ["rules/position.tsl", "rules/collision.tsl", "rules/united.tsl"] {
        upright_tsl::build(specification);
    }
}
