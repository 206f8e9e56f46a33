//! Both passes, drawn by a real driver into a texture and measured.

use std::sync::LazyLock;

use image::{Pixel, RgbImage, RgbaImage};
use upright_board::{Color, HEIGHT, Ink, Rect, Screen, WIDTH};
use upright_picture::bezel::Card;
use upright_picture::{Rotation, Scaling, Settings};
use upright_testkit::FlashChecker;

use super::*;
use crate::driver;

const DISPLAYS: [[u32; 2]; 5] = [[1280, 720], [1366, 768], [1920, 1080], [2560, 1440], [3840, 2160]];

/// The light of each sRGB byte.
static LIGHT: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| upright_picture::from_srgb(byte as u8)));

struct Bench(Passes);

impl Bench {
    fn new() -> Self {
        let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor::from_env_or_default());
        let adapter =
            pollster::block_on(instance.request_adapter(&Default::default())).expect("a graphics driver");
        let (device, queue) =
            pollster::block_on(adapter.request_device(&driver::device_descriptor(4096))).unwrap();
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        Self(Passes::new(&device, &queue, &texture(&device, PICTURE_SIZE, SOURCE_FORMAT, usage)))
    }

    fn render(&mut self, screen: &Screen, layout: Layout, pass: Pass) -> RgbImage {
        let (device, queue) = (self.0.device.clone(), self.0.queue.clone());
        let (mut picture, mut rgba) = (Picture::default(), vec![0; screen.slots().len() * 4]);
        picture.update(screen);
        picture.write_rgba(&mut rgba);
        upload(&queue, &self.0.source, &rgba);

        let [width, height] = layout.window.map(|side| side as u32);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = texture(&device, (width as usize, height as usize), TARGET_FORMAT, usage);
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (stride * height).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        let frame = Frame { picture: &picture, rgba: &rgba, layout, pass };
        self.0.draw(&mut encoder, &target.create_view(&Default::default()), &frame);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let copy = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), copy, target.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let bgra = buffer.get_mapped_range(..);
        RgbImage::from_fn(width, height, |x, y| {
            [2, 1, 0].map(|byte| bgra[(y * stride + x * 4 + byte) as usize]).into()
        })
    }
}

fn pattern(ink: impl Fn(i32, i32) -> Ink) -> Screen {
    let mut screen = Screen::default();
    (0..HEIGHT).for_each(|y| (0..WIDTH).for_each(|x| screen.plot((x, y), ink(x, y))));
    screen
}

/// Lone pixels and clumps of every ink, with much black between.
fn scatter() -> Screen {
    pattern(|x, y| {
        if (x * x + y * 7) % 53 < 3 && (x / 20 + y / 30) % 3 == 0 {
            Ink::slot((x + y) as u8)
        } else {
            Ink::BLACK
        }
    })
}

fn upright(window: [u32; 2]) -> Layout {
    Layout::new(window, Scaling::FourByThree, Rotation::None)
}

/// One colour's light along `axis` through the middle nine tenths of the picture, at `place` from
/// 0 to 1 across it, as seen from too far to make out single pixels.
fn trace(image: &RgbImage, layout: Layout, axis: usize, place: f32, color: usize) -> Vec<f32> {
    let size = [layout.scale[0] * WIDTH as f32, layout.scale[1] * HEIGHT as f32];
    let other = 1 - axis;
    let across = bell(1.5 * layout.scale[other]);
    let first = (layout.origin[other] + size[other] * place) as u32;
    let slice = |step: u32| {
        let at = |side| if axis == 0 { (step, side) } else { (side, step) };
        (first..)
            .map(at)
            .zip(&across)
            .map(|((x, y), weight)| LIGHT[usize::from(image.get_pixel(x, y)[color])] * weight)
            .sum()
    };
    let [from, to] = [0.05, 0.95].map(|part| (layout.origin[axis] + size[axis] * part) as u32);
    blurred(&(from..to).map(slice).collect::<Vec<_>>(), 1.5 * layout.scale[axis])
}

/// The weights of a Gaussian blur.
fn bell(sigma: f32) -> Vec<f32> {
    let reach = (4.0 * sigma) as i32;
    let heights = (-reach..=reach).map(|at| (-(at as f32 / sigma).powi(2) / 2.0).exp());
    let total: f32 = heights.clone().sum();
    heights.map(|height| height / total).collect()
}

fn blurred(values: &[f32], sigma: f32) -> Vec<f32> {
    let weights = bell(sigma);
    values.windows(weights.len()).map(|run| run.iter().zip(&weights).map(|(a, b)| a * b).sum()).collect()
}

/// The strongest band of light, shade or colour that is coarser than the picture's pixels and finer
/// than the vignette, as a part of the light around it.
fn moire(image: &RgbImage, layout: Layout) -> f32 {
    let mut strongest = 0.0;
    for (axis, place) in [(0, 0.05), (0, 0.25), (0, 0.5), (1, 0.05), (1, 0.25), (1, 0.5)] {
        for color in 0..3 {
            let fine = trace(image, layout, axis, place, color);
            let coarse = blurred(&fine, 12.0 * layout.scale[axis]);
            let fine = &fine[(fine.len() - coarse.len()) / 2..];
            strongest = fine
                .iter()
                .zip(coarse)
                .map(|(fine, coarse)| (fine / coarse - 1.0).abs())
                .fold(strongest, f32::max);
        }
    }
    strongest
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_bezel_fills_the_margins_the_right_way_up_and_leaves_the_picture_alone() {
    let (mut bench, screen) = (Bench::new(), scatter());
    let (red, green) = ([255, 0, 0], [0, 255, 0]);
    let red_then_green = [red, red, green, green].map(|[r, g, b]| [r, g, b, 255]).as_flattened().to_vec();
    for (rotation, window, left, right) in [
        (Rotation::None, [640, 360], (10, 180), (630, 180)),
        (Rotation::Right, [360, 640], (180, 10), (180, 630)),
        (Rotation::Half, [640, 360], (630, 180), (10, 180)),
        (Rotation::Left, [360, 640], (180, 630), (180, 10)),
    ] {
        let layout = Layout::new(window, Scaling::FourByThree, rotation);
        bench.0.set_bezel(None);
        let bare = bench.render(&screen, layout, Pass::Sharp);
        bench.0.set_bezel(Some(Bezel::of_picture([4, 1], red_then_green.clone(), layout)));
        let framed = bench.render(&screen, layout, Pass::Sharp);
        assert_eq!((framed[left].0, framed[right].0), (red, green), "{rotation:?}");
        let changed = bare.pixels().zip(framed.pixels()).filter(|(before, after)| before != after);
        assert_eq!(changed.count(), (640 - 480) * 360, "{rotation:?}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_frame_has_the_side_art_pixel_for_pixel_until_it_is_taken_away() {
    let (mut bench, black, layout) = (Bench::new(), Screen::default(), upright([1920, 1080]));
    let bezel = Bezel::of_side_art(&Card::default(), layout).unwrap();
    let art = RgbaImage::from_raw(bezel.size[0], bezel.size[1], bezel.rgba.clone()).unwrap();
    let expected = RgbImage::from_fn(1920, 1080, |x, y| {
        if (240..1680).contains(&x) { [0; 3].into() } else { art[(x / 2, y / 2)].to_rgb() }
    });
    bench.0.set_bezel(Some(bezel));
    for pass in [Pass::Crt, Pass::Sharp, Pass::Sharp] {
        assert!(bench.render(&black, layout, pass) == expected, "{pass:?}");
    }
    bench.0.set_bezel(None);
    assert!(bench.render(&black, layout, Pass::Sharp).iter().all(|&level| level == 0));
}

#[test]
#[ignore = "needs a graphics driver"]
fn on_a_tube_each_line_is_a_whole_number_of_its_own() {
    let (mut bench, rows) = (Bench::new(), pattern(|_, y| if y % 2 == 0 { Ink::WHITE } else { Ink::BLACK }));
    let settings = Settings { scaling: Scaling::Stretch, overscan_y: 7, ..Settings::default() };
    for window in [[2560, 240], [720, 480]] {
        let image = bench.render(&rows, Layout::of(window, &settings), Pass::chosen(window, &settings));
        let is_right = |(_, y, pixel): (u32, u32, &image::Rgb<u8>)| {
            pixel.0 == if y / (window[1] / 240) % 2 == 0 { [255; 3] } else { [0; 3] }
        };
        assert!(image.enumerate_pixels().all(is_right), "{window:?}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_tube_has_no_moire() {
    let mut bench = Bench::new();
    let patterns = [
        ("white", pattern(|_, _| Ink::WHITE)),
        ("grey", pattern(|_, _| Ink::GREY)),
        ("rows", pattern(|_, y| [Ink::WHITE, Ink::BLACK][y as usize % 2])),
        ("columns", pattern(|x, _| [Ink::WHITE, Ink::BLACK][x as usize % 2])),
    ];
    for window in DISPLAYS {
        for (name, screen) in &patterns {
            let layout = upright(window);
            let image = bench.render(screen, layout, Pass::Crt);
            let moire = moire(&image, layout);
            println!("{window:?} {name}: {:.2}%", 100.0 * moire);
            assert!(moire < 0.02, "{name} in {window:?}");
        }
    }
}

#[test]
fn hard_edged_scanlines_would_have_moire() {
    let layout = upright([1280, 736]);
    let lines = RgbImage::from_fn(1280, 736, |_, y| {
        [if (y as f32 / layout.scale[1]).fract() < 0.6 { 255 } else { 0 }; 3].into()
    });
    assert!(moire(&lines, layout) > 0.1, "{}", moire(&lines, layout));
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_tube_has_scanlines_mask_glow_and_curve() {
    let screen = pattern(|x, _| if x < 200 { Ink::WHITE } else { Ink::BLACK });
    let image = Bench::new().render(&screen, upright([1440, 1080]), Pass::Crt);
    let green = |x, y| image.get_pixel(x, y)[1];
    let column: Vec<_> = (0..1080).map(|y| green(720, y)).collect();
    let gaps = column.windows(2).filter(|pair| pair[0] >= 200 && pair[1] < 200).count();
    assert_eq!(gaps, 240);
    let brightest = |x| (0..3).max_by_key(|&color| image.get_pixel(x, 542)[color]);
    assert_eq!([720, 721, 722, 723].map(brightest), [0, 1, 2, 0].map(Some));
    assert!((10..80).contains(&green(996, 540)) && green(1060, 540) == 0, "glow");
    assert!(green(6, 540) > 100 && green(6, 40) == 0, "curve");
}

/// The red, green and blue light of each colour, when it fills the tube, in the middle of a window.
fn light_on_the_tube(bench: &mut Bench, window: [u32; 2]) -> [[f32; 3]; 256] {
    // The tube treats each of the three by itself, so eight colours show every level.
    let levels: [[f32; 3]; 8] = std::array::from_fn(|level| {
        let mut screen = pattern(|_, _| Ink::RED);
        screen.palette[Ink::RED] = Color::new(level as u8, level as u8, level as u8 % 4);
        let image = bench.render(&screen, upright(window), Pass::Crt);
        // This holds a whole number of scanlines and of stripes at every size that is tried.
        let middle =
            image::imageops::crop_imm(&image, window[0] / 2 - 45, window[1] / 2 - 45, 90, 90).to_image();
        [0, 1, 2]
            .map(|color| middle.pixels().map(|pixel| LIGHT[usize::from(pixel[color])]).sum::<f32>() / 8100.0)
    });
    std::array::from_fn(|color| [levels[color & 7][0], levels[color >> 3 & 7][1], levels[color >> 6][2]])
}

/// Whether a strobe of two colours, after the limiter, breaks the flash rule where each has this `light`.
fn strobe_breaks_the_rule(colors: [Color; 2], light: &[[f32; 3]; 256]) -> bool {
    let nearest_byte = |light: f32| {
        (0..=u8::MAX).min_by_key(|&byte| ((LIGHT[usize::from(byte)] - light).abs() * 1e6) as u32).unwrap()
    };
    let rgb = light.map(|light| light.map(nearest_byte));
    let (mut screen, mut picture, mut checker) =
        (Screen::default(), Picture::default(), FlashChecker::default());
    screen.calm = true;
    screen.fill(Rect::new(120, 100, 50, 40), Ink::RED);
    (0..20).any(|frame| {
        screen.palette[Ink::RED] = colors[frame % 2];
        picture.update(&screen);
        let seen: Vec<_> = picture.colors().iter().map(|color| rgb[usize::from(color.0)]).collect();
        checker.check(seen.as_flattened()).is_err()
    })
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_tube_makes_no_flash_of_a_swing_that_the_limiter_lets_through() {
    let luminance = |[red, green, blue]: [f32; 3]| 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    let plain = |color: Color| luminance(color.rgb().map(|byte| LIGHT[usize::from(byte)]));
    let mut bench = Bench::new();
    for window in [[320, 240], [640, 480], [800, 600], [1280, 720], [1920, 1080]] {
        let light = light_on_the_tube(&mut bench, window);
        let shown = |color: Color| luminance(light[usize::from(color.0)]);
        let pairs = (0..=u16::MAX).map(|bytes| bytes.to_le_bytes().map(Color));
        // Of all the pairs that flash on the tube, the limiter sees least in these.
        let mut flashes: Vec<_> = pairs.filter(|&[low, high]| shown(high) - shown(low) >= 0.1).collect();
        flashes.sort_by_cached_key(|&[low, high]| ((plain(high) - plain(low)) * 1e6) as i32);
        let [low, high] = flashes[0];
        println!("{window:?}: a swing of {:.4} flashes", plain(high) - plain(low));
        let dim = [Color::new(0, 3, 0), Color::new(4, 1, 2)].map(|color| [Color::default(), color]);
        for &colors in flashes[..6].iter().chain(&dim) {
            assert!(!strobe_breaks_the_rule(colors, &light), "{colors:?} in {window:?}");
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn integer_scaling_is_exact_in_every_rotation() {
    let (mut bench, screen) = (Bench::new(), scatter());
    for rotation in Rotation::ALL {
        let layout = Layout::new([901, 700], Scaling::Integer, rotation);
        for (x, y, pixel) in bench.render(&screen, layout, Pass::Sharp).enumerate_pixels() {
            let ink = screen.ink_at(layout.to_picture([x as f32 + 0.5, y as f32 + 0.5], false));
            assert_eq!(pixel.0, screen.palette[ink].rgb(), "at {x},{y} turned {rotation:?}");
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn at_any_size_an_edge_takes_one_pixel_and_all_columns_weigh_the_same() {
    let (mut bench, screen) =
        (Bench::new(), pattern(|x, _| if x % 20 == 7 || x % 20 == 12 { Ink::WHITE } else { Ink::BLACK }));
    for window in [[640, 480], [1001, 777], [1920, 1080]] {
        let layout = upright(window);
        let image = bench.render(&screen, layout, Pass::Sharp);
        let row: Vec<_> = (0..window[0]).map(|x| image.get_pixel(x, window[1] / 2)[1]).collect();
        let columns: Vec<_> = row.split(|&level| level == 0).filter(|column| !column.is_empty()).collect();
        assert_eq!(columns.len(), 29);
        for column in columns {
            assert!(column[1..column.len() - 1].iter().all(|&level| level == 255), "{column:?}");
            let weight = column.iter().map(|&level| f32::from(level) / 255.0).sum::<f32>();
            assert!((weight - layout.scale[0]).abs() < 0.03, "{column:?} in {window:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a graphics driver"]
fn the_canvas_paints_what_the_plain_pass_draws() {
    use upright_board::Dice;

    use crate::BezelArt;
    use crate::canvas::{paint_margins, paint_picture};

    let (mut bench, mut dice, mut picture) = (Bench::new(), Dice::new(3), Picture::default());
    let mut screen = Screen::default();
    screen.slots_mut().fill_with(|| dice.roll() as u8);
    picture.update(&screen);
    let owners = RgbaImage::from_fn(61, 47, |_, _| (dice.roll() as u32 | 0xff).to_be_bytes().into());
    let arts = [crate::Art::None, crate::Art::Ours(Card::default()), crate::Art::Owners(owners.into(), None)];
    for case in 0..36 {
        // A picture that is shrunk has pixels exactly between two edges, and either of those will do.
        let window = if case < 3 { [1, 1] } else { [dice.below(400) + 360, dice.below(400) + 360] };
        let settings = Settings {
            rotation: Rotation::ALL[case % 4],
            scaling: [Scaling::FourByThree, Scaling::Integer, Scaling::Stretch][case / 12],
            overscan_x: dice.below(10) as u8,
            position_x: dice.range(-20..=20) as i8,
            position_y: dice.range(-20..=20) as i8,
            ..Settings::default()
        };
        let art = BezelArt { art: arts[case % 3].clone(), is_dim: false };
        let (layout, bezel) = (art.layout(window, &settings), art.bezel(window, &settings));
        let mut painted = vec![u32::MAX; (window[0] * window[1]) as usize];
        paint_margins(bezel.as_ref(), &mut painted);
        paint_picture(&picture, layout, &mut painted);
        bench.0.set_bezel(bezel);
        for ((x, y, drawn), painted) in
            bench.render(&screen, layout, Pass::Sharp).enumerate_pixels().zip(painted)
        {
            let [_, painted @ ..] = painted.to_be_bytes();
            let is_alike = drawn.0.iter().zip(painted).all(|(drawn, painted)| drawn.abs_diff(painted) <= 3);
            assert!(is_alike, "{drawn:?} and {painted:?} at {x},{y} in {layout:?}");
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_mouse_points_at_what_the_tube_shows() {
    let mut screen = Screen::default();
    screen.plot((12, 220), Ink::WHITE);
    let mut bench = Bench::new();
    for rotation in Rotation::ALL {
        let layout = Layout::new([1280, 1280], Scaling::FourByThree, rotation);
        let image = bench.render(&screen, layout, Pass::Crt);
        let (x, y, _) = image.enumerate_pixels().max_by_key(|(_, _, pixel)| pixel[1]).unwrap();
        assert_eq!(layout.to_picture([x as f32 + 0.5, y as f32 + 0.5], true), (12, 220).into());
    }
}
