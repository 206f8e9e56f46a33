//! Angles, posed sprites, polygons, tiles, maps, notes and the palette file, through the public interface.

mod collisions;
mod drawing;
mod map_details;
mod maps;
mod music;
mod numbers;
mod overlays;
mod platforms;
