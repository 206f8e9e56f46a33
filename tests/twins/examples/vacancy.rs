//! No Vacancy as the dropped-in cartridge `vacancy-twin`.

upright_board::export!(upright_twins::Twin<upright_vacancy::Vacancy>, host_draws);
