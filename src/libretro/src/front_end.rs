//! Every call that the core makes to its front end. One that the front end lacks does nothing.

#![expect(unsafe_code, reason = "the front end's callbacks are C functions")]

use std::collections::BTreeSet;
use std::ffi::{CStr, CString, c_char, c_int, c_uint};
use std::path::PathBuf;
use std::ptr::{self, null};

use upright_board::{HEIGHT, SECOND, WIDTH};
use upright_host::terminal;
use upright_printable::{printable_lines, shortened};

use crate::abi::{self, *};

/// How many pads the core reads.
pub const PORTS: usize = 2;
/// An option has no more values than this, since its list ends with an empty one.
pub const MAX_OPTION_VALUES: usize = NUM_CORE_OPTION_VALUES_MAX as usize - 1;

const MESSAGE_FRAMES: u32 = 6 * SECOND;
const MAX_MESSAGE_LETTERS: usize = 400;
const PITCH: usize = WIDTH as usize * 4;

/// One picture in XRGB. A front end reads it a pixel or more at a time.
#[repr(align(16))]
pub struct Pixels(pub [u8; PITCH * HEIGHT as usize]);

/// What one control of a RetroPad does.
pub struct Descriptor {
    pub device: c_uint,
    pub index: c_uint,
    pub id: c_uint,
    pub does: String,
}

/// One row of the front end's menu of core options.
pub struct CoreOption {
    pub key: String,
    /// The key and the name of its submenu.
    pub category: Option<(String, String)>,
    pub name: String,
    pub help: String,
    /// The first is the default.
    pub values: Vec<String>,
}

pub struct FrontEnd {
    pub environment: Option<Environment>,
    pub video_refresh: Option<VideoRefresh>,
    pub audio_sample_batch: Option<AudioSampleBatch>,
    pub input_poll: Option<InputPoll>,
    pub input_state: Option<InputState>,
    set_rumble_state: Option<SetRumbleState>,
    /// The labels that it has been given. It may keep their addresses while content is loaded.
    labels: BTreeSet<CString>,
}

/// Text from the front end.
///
/// # Safety
/// `text` is null, or a C string.
pub unsafe fn text_at<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }).filter(|text| !text.is_empty())
}

/// A path from the front end, which on Unix need not be UTF-8.
pub fn path_of(text: &CStr) -> PathBuf {
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(text.to_bytes());
    #[cfg(not(unix))]
    let path = text.to_string_lossy().into_owned();
    path.into()
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).unwrap_or_default()
}

impl FrontEnd {
    pub const fn new() -> Self {
        Self {
            environment: None,
            video_refresh: None,
            audio_sample_batch: None,
            input_poll: None,
            input_state: None,
            set_rumble_state: None,
            labels: BTreeSet::new(),
        }
    }

    /// # Safety
    /// `data` is what libretro.h asks for with this command.
    unsafe fn ask<T>(&self, command: c_uint, data: *mut T) -> bool {
        // SAFETY: the front end gave this callback, and the caller vouches for the data.
        self.environment.is_some_and(|environment| unsafe { environment(command, data.cast()) })
    }

    fn label(&mut self, text: &str) -> *const c_char {
        let text = c_string(text);
        if !self.labels.contains(&text) {
            self.labels.insert(text.clone());
        }
        self.labels.get(&text).map_or(null(), |kept| kept.as_ptr())
    }

    /// Frees what it was given for content that is no longer loaded.
    pub fn forget_content(&mut self) {
        self.labels.clear();
        self.set_rumble_state = None;
    }

    /// Says that the core starts with no content.
    pub fn introduce_the_core(&self) {
        // SAFETY: it takes a `bool`.
        unsafe { self.ask(ENVIRONMENT_SET_SUPPORT_NO_GAME, &mut true) };
    }

    /// Agrees on the picture, the pads and the states. False if it cannot show the picture.
    pub fn prepare_for_content(&mut self) -> bool {
        const RETRO_PAD: &ControllerDescription =
            &ControllerDescription { desc: c"RetroPad".as_ptr(), id: DEVICE_JOYPAD };
        let mut ports = [ControllerInfo { types: RETRO_PAD, num_types: 1 }; PORTS + 1];
        ports[PORTS] = ControllerInfo { types: null(), num_types: 0 };
        let mut rumble = RumbleInterface { set_rumble_state: None };
        let (mut quirks, mut format) = (u64::from(SERIALIZATION_QUIRK_INCOMPLETE), PIXEL_FORMAT_XRGB8888);
        // SAFETY: each has the type of its command, and the list ends with an empty entry.
        unsafe {
            self.ask(ENVIRONMENT_SET_CONTROLLER_INFO, ports.as_mut_ptr());
            self.ask(ENVIRONMENT_SET_SERIALIZATION_QUIRKS, &mut quirks);
            self.ask(ENVIRONMENT_GET_RUMBLE_INTERFACE, &mut rumble);
            self.set_rumble_state = rumble.set_rumble_state;
            self.ask(ENVIRONMENT_SET_PIXEL_FORMAT, &mut format)
        }
    }

    pub fn save_folder(&self) -> Option<PathBuf> {
        let mut folder: *const c_char = null();
        // SAFETY: it takes a place for a string, and leaves a C string or null there.
        unsafe {
            self.ask(ENVIRONMENT_GET_SAVE_DIRECTORY, &mut folder);
            text_at(folder).map(path_of)
        }
    }

    /// Shows a message, and writes it to standard error too, since a front end that fails to load may just exit.
    pub fn tell(&self, message: &str) {
        terminal::warn(message);
        let line = printable_lines(&shortened(message, MAX_MESSAGE_LETTERS)).replace('\n', " ");
        let text = c_string(&format!("Upright: {line}"));
        // SAFETY: it takes a message, which it copies.
        unsafe {
            self.ask(ENVIRONMENT_SET_MESSAGE, &mut Message { msg: text.as_ptr(), frames: MESSAGE_FRAMES })
        };
    }

    pub fn ask_to_close(&self) {
        // SAFETY: it takes nothing.
        unsafe { self.ask(ENVIRONMENT_SHUTDOWN, ptr::null_mut::<u8>()) };
    }

    /// Whether a state is for the player to keep, and not for run-ahead or netplay.
    pub fn wants_an_ordinary_state(&self) -> bool {
        let mut context = SAVESTATE_CONTEXT_NORMAL;
        // SAFETY: it takes a place for an `int`.
        unsafe { self.ask(ENVIRONMENT_GET_SAVESTATE_CONTEXT, &mut context) };
        context == SAVESTATE_CONTEXT_NORMAL
    }

    /// Names the controls, alike for each pad.
    pub fn describe_controls(&mut self, controls: &[Descriptor]) {
        let mut list = Vec::new();
        for port in 0..PORTS as c_uint {
            for &Descriptor { device, index, id, ref does } in controls {
                list.push(InputDescriptor { port, device, index, id, description: self.label(does) });
            }
        }
        list.push(InputDescriptor { port: 0, device: 0, index: 0, id: 0, description: null() });
        // SAFETY: the list ends with an empty entry, and its strings are kept.
        unsafe { self.ask(ENVIRONMENT_SET_INPUT_DESCRIPTORS, list.as_mut_ptr()) };
    }

    pub fn declare_options(&mut self, options: &[CoreOption]) {
        let mut version: c_uint = 0;
        // SAFETY: it takes a place for an `unsigned`.
        unsafe { self.ask(ENVIRONMENT_GET_CORE_OPTIONS_VERSION, &mut version) };
        if version >= 2 {
            self.declare_options_with_help(options)
        } else {
            self.declare_plain_options(options)
        }
    }

    fn declare_options_with_help(&mut self, options: &[CoreOption]) {
        let mut named = Vec::from_iter(options.iter().filter_map(|option| option.category.as_ref()));
        named.dedup();
        let mut categories = Vec::new();
        for (key, name) in named {
            categories.push(OptionCategory { key: self.label(key), desc: self.label(name), info: null() });
        }
        categories.push(OptionCategory { key: null(), desc: null(), info: null() });

        let empty = OptionDefinition {
            key: null(),
            desc: null(),
            desc_categorized: null(),
            info: null(),
            info_categorized: null(),
            category_key: null(),
            values: [OptionValue { value: null(), label: null() }; MAX_OPTION_VALUES + 1],
            default_value: null(),
        };
        let mut definitions = vec![empty; options.len() + 1];
        for (definition, option) in definitions.iter_mut().zip(options) {
            definition.key = self.label(&option.key);
            definition.desc = self.label(&option.full_name());
            definition.desc_categorized = self.label(&option.name);
            definition.info = self.label(&option.help);
            definition.category_key = option.category.as_ref().map_or(null(), |(key, _)| self.label(key));
            for (place, value) in definition.values[..MAX_OPTION_VALUES].iter_mut().zip(&option.values) {
                place.value = self.label(value);
            }
            definition.default_value = definition.values[0].value;
        }
        let mut both = abi::Options { categories: categories.as_ptr(), definitions: definitions.as_ptr() };
        // SAFETY: each list ends with an empty entry, and their strings are kept.
        unsafe { self.ask(ENVIRONMENT_SET_CORE_OPTIONS_V2, &mut both) };
    }

    fn declare_plain_options(&mut self, options: &[CoreOption]) {
        let mut list = Vec::new();
        for option in options {
            // A semicolon ends the name.
            let text = format!("{}; {}", option.full_name().replace(';', ","), option.values.join("|"));
            list.push(Variable { key: self.label(&option.key), value: self.label(&text) });
        }
        list.push(Variable { key: null(), value: null() });
        // SAFETY: the list ends with an empty entry, and its strings are kept.
        unsafe { self.ask(ENVIRONMENT_SET_VARIABLES, list.as_mut_ptr()) };
    }

    pub fn option(&self, key: &str) -> Option<String> {
        let key = c_string(key);
        let mut variable = Variable { key: key.as_ptr(), value: null() };
        // SAFETY: it takes a variable, and leaves a C string or null as its value.
        unsafe {
            self.ask(ENVIRONMENT_GET_VARIABLE, &mut variable);
            text_at(variable.value).map(|value| value.to_string_lossy().into_owned())
        }
    }

    pub fn options_have_changed(&self) -> bool {
        let mut have_changed = false;
        // SAFETY: it takes a place for a `bool`.
        unsafe { self.ask(ENVIRONMENT_GET_VARIABLE_UPDATE, &mut have_changed) && have_changed }
    }

    pub fn poll(&self) {
        if let Some(poll) = self.input_poll {
            // SAFETY: the front end gave this callback.
            unsafe { poll() };
        }
    }

    pub fn input(&self, port: usize, device: c_uint, index: c_uint, id: c_uint) -> i16 {
        // SAFETY: the front end gave this callback.
        self.input_state.map_or(0, |state| unsafe { state(port as c_uint, device, index, id) })
    }

    pub fn set_motors(&self, port: usize, strength: u16) {
        let Some(set) = self.set_rumble_state else { return };
        for motor in [RUMBLE_STRONG, RUMBLE_WEAK] {
            // SAFETY: the front end gave this callback.
            unsafe { set(port as c_uint, motor as c_int, strength) };
        }
    }

    pub fn show(&self, pixels: &Pixels) {
        if let Some(refresh) = self.video_refresh {
            // SAFETY: the pixels have this size and pitch.
            unsafe { refresh(pixels.0.as_ptr().cast(), WIDTH as c_uint, HEIGHT as c_uint, PITCH) };
        }
    }

    /// Plays pairs of left and right samples.
    pub fn sound(&self, mut samples: &[[i16; 2]]) {
        let Some(batch) = self.audio_sample_batch else { return };
        while !samples.is_empty() {
            // SAFETY: there are this many pairs.
            match unsafe { batch(samples.as_ptr().cast(), samples.len()) } {
                0 => return,
                taken => samples = &samples[taken.min(samples.len())..],
            }
        }
    }
}

impl CoreOption {
    /// For a menu with no submenus.
    fn full_name(&self) -> String {
        self.category.as_ref().map_or(self.name.clone(), |(_, category)| format!("{category}: {}", self.name))
    }
}
