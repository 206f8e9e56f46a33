//! Highstrung as the dropped-in cartridge `highstrung-twin`.

upright_board::export!(upright_twins::Twin<upright_highstrung::Highstrung>, host_draws);
