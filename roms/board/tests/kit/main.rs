//! Angles, posed sprites, polygons, tiles, maps, notes and the palette file, through the public interface.

mod collisions;
mod drawing;
mod maps;
mod music;
mod numbers;
mod overlays;
