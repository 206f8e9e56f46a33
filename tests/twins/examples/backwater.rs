//! Backwater as the dropped-in cartridge `backwater-twin`.

upright_board::export!(upright_twins::Twin<upright_backwater::Backwater>, host_draws);
