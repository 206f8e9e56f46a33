//! The numbers and layouts of the libretro interface that the core uses. A test compares each with libretro.h.

#![expect(missing_docs, reason = "each has the name that libretro.h explains, less its prefix")]

use std::ffi::{c_char, c_int, c_uint, c_void};

/// Declares constants, and lists them for the test.
macro_rules! constants {
    ($($name:ident = $value:expr;)*) => {
        $(pub const $name: c_uint = $value;)*
        /// Every constant, by its name.
        pub const CONSTANTS: &[(&str, c_uint)] = &[$((stringify!($name), $name)),*];
    };
}

constants! {
    API_VERSION = 1;
    REGION_NTSC = 0;
    PIXEL_FORMAT_XRGB8888 = 1;
    RUMBLE_STRONG = 0;
    RUMBLE_WEAK = 1;
    SAVESTATE_CONTEXT_NORMAL = 0;
    SERIALIZATION_QUIRK_INCOMPLETE = 1;
    NUM_CORE_OPTION_VALUES_MAX = 128;

    DEVICE_NONE = 0;
    DEVICE_JOYPAD = 1;
    DEVICE_ANALOG = 5;
    DEVICE_ID_JOYPAD_B = 0;
    DEVICE_ID_JOYPAD_Y = 1;
    DEVICE_ID_JOYPAD_SELECT = 2;
    DEVICE_ID_JOYPAD_START = 3;
    DEVICE_ID_JOYPAD_UP = 4;
    DEVICE_ID_JOYPAD_DOWN = 5;
    DEVICE_ID_JOYPAD_LEFT = 6;
    DEVICE_ID_JOYPAD_RIGHT = 7;
    DEVICE_ID_JOYPAD_A = 8;
    DEVICE_ID_JOYPAD_X = 9;
    DEVICE_ID_JOYPAD_L = 10;
    DEVICE_ID_JOYPAD_R = 11;
    DEVICE_INDEX_ANALOG_LEFT = 0;
    DEVICE_INDEX_ANALOG_RIGHT = 1;
    DEVICE_ID_ANALOG_X = 0;
    DEVICE_ID_ANALOG_Y = 1;

    ENVIRONMENT_SET_MESSAGE = 6;
    ENVIRONMENT_SHUTDOWN = 7;
    ENVIRONMENT_SET_PIXEL_FORMAT = 10;
    ENVIRONMENT_SET_INPUT_DESCRIPTORS = 11;
    ENVIRONMENT_GET_VARIABLE = 15;
    ENVIRONMENT_SET_VARIABLES = 16;
    ENVIRONMENT_GET_VARIABLE_UPDATE = 17;
    ENVIRONMENT_SET_SUPPORT_NO_GAME = 18;
    ENVIRONMENT_GET_RUMBLE_INTERFACE = 23;
    ENVIRONMENT_GET_SAVE_DIRECTORY = 31;
    ENVIRONMENT_SET_CONTROLLER_INFO = 35;
    ENVIRONMENT_SET_SERIALIZATION_QUIRKS = 44;
    ENVIRONMENT_GET_CORE_OPTIONS_VERSION = 52;
    ENVIRONMENT_SET_CORE_OPTIONS_V2 = 67;
    ENVIRONMENT_GET_SAVESTATE_CONTEXT = 0x10000 | 72;
}

pub type Environment = unsafe extern "C" fn(command: c_uint, data: *mut c_void) -> bool;
pub type VideoRefresh =
    unsafe extern "C" fn(data: *const c_void, width: c_uint, height: c_uint, pitch: usize);
pub type AudioSample = unsafe extern "C" fn(left: i16, right: i16);
pub type AudioSampleBatch = unsafe extern "C" fn(data: *const i16, frames: usize) -> usize;
pub type InputPoll = unsafe extern "C" fn();
pub type InputState = unsafe extern "C" fn(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16;
pub type SetRumbleState = unsafe extern "C" fn(port: c_uint, effect: c_int, strength: u16) -> bool;

/// A structure's name in C and its size, and each field's name, offset and size.
pub type Layout = (&'static str, usize, &'static [(&'static str, usize, usize)]);

/// Declares structures, and lists their layouts for the test.
macro_rules! structures {
    ($($name:ident = $c_name:ident { $($field:ident: $type:ty,)* })*) => {
        $(
            #[repr(C)]
            #[derive(Clone, Copy)]
            pub struct $name { $(pub $field: $type,)* }
        )*
        /// Every structure.
        pub const LAYOUTS: &[Layout] = &[$((
            stringify!($c_name),
            size_of::<$name>(),
            &[$((stringify!($field), std::mem::offset_of!($name, $field), size_of::<$type>())),*],
        )),*];
    };
}

structures! {
    SystemInfo = retro_system_info {
        library_name: *const c_char,
        library_version: *const c_char,
        valid_extensions: *const c_char,
        need_fullpath: bool,
        block_extract: bool,
    }
    GameGeometry = retro_game_geometry {
        base_width: c_uint,
        base_height: c_uint,
        max_width: c_uint,
        max_height: c_uint,
        aspect_ratio: f32,
    }
    SystemTiming = retro_system_timing {
        fps: f64,
        sample_rate: f64,
    }
    SystemAvInfo = retro_system_av_info {
        geometry: GameGeometry,
        timing: SystemTiming,
    }
    GameInfo = retro_game_info {
        path: *const c_char,
        data: *const c_void,
        size: usize,
        meta: *const c_char,
    }
    Message = retro_message {
        msg: *const c_char,
        frames: c_uint,
    }
    InputDescriptor = retro_input_descriptor {
        port: c_uint,
        device: c_uint,
        index: c_uint,
        id: c_uint,
        description: *const c_char,
    }
    ControllerDescription = retro_controller_description {
        desc: *const c_char,
        id: c_uint,
    }
    ControllerInfo = retro_controller_info {
        types: *const ControllerDescription,
        num_types: c_uint,
    }
    RumbleInterface = retro_rumble_interface {
        set_rumble_state: Option<SetRumbleState>,
    }
    Variable = retro_variable {
        key: *const c_char,
        value: *const c_char,
    }
    OptionValue = retro_core_option_value {
        value: *const c_char,
        label: *const c_char,
    }
    OptionCategory = retro_core_option_v2_category {
        key: *const c_char,
        desc: *const c_char,
        info: *const c_char,
    }
    OptionDefinition = retro_core_option_v2_definition {
        key: *const c_char,
        desc: *const c_char,
        desc_categorized: *const c_char,
        info: *const c_char,
        info_categorized: *const c_char,
        category_key: *const c_char,
        values: [OptionValue; NUM_CORE_OPTION_VALUES_MAX as usize],
        default_value: *const c_char,
    }
    Options = retro_core_options_v2 {
        categories: *const OptionCategory,
        definitions: *const OptionDefinition,
    }
}
