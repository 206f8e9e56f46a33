/* The least of a libretro front end, for tests and benchmarks. It is built against the system's libretro.h.
 *
 *     retro_front_end CORE SAVE_FOLDER       an empty SAVE_FOLDER is none
 *
 * It reads one command a line, and prints what the core does, and then `ok` or `refused`.
 *
 *     load [FILE], unload, reset      `unload` also closes the library
 *     option KEY VALUE                sets a core option
 *     device PORT DEVICE              0 is none, and 1 a RetroPad
 *     pad PORT BUTTONS LX LY RX RY    holds a mask of buttons, and both sticks
 *     run FRAMES                      prints `ran NANOSECONDS SAMPLES LOUDEST`, with the processor time of this thread
 *     picture FILE                    writes the last picture as RGB
 *     save FILE, restore FILE         a state
 *     context NUMBER                  says what the next states are for
 */

#include <dlfcn.h>
#include <libretro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FUNCTIONS(X) \
    X(set_environment) X(set_video_refresh) X(set_audio_sample) X(set_audio_sample_batch) X(set_input_poll) \
    X(set_input_state) X(init) X(deinit) X(api_version) X(get_system_info) X(get_system_av_info) \
    X(set_controller_port_device) X(reset) X(run) X(serialize_size) X(serialize) X(unserialize) X(cheat_reset) \
    X(cheat_set) X(load_game) X(load_game_special) X(unload_game) X(get_region) X(get_memory_data) \
    X(get_memory_size)
#define FIELD(name) __typeof__(retro_##name) *name;
#define FIND(name) require((core.name = dlsym(library, "retro_" #name)), "the core lacks retro_" #name);

enum { PORTS = 2, MAX_OPTIONS = 64, MAX_TEXT = 4096 };

static struct { FUNCTIONS(FIELD) } core;
static void *library;
static const char *core_path, *save_folder;
static struct { char key[128], value[128]; } options[MAX_OPTIONS];
static int option_count, state_context;
static bool options_changed;
static struct { int buttons, sticks[2][2]; } pads[PORTS];
static struct { const char *pixels; unsigned width, height; size_t pitch; } picture;
static enum retro_pixel_format pixel_format;
static long polls, pictures, samples, loudest;

static void require(bool holds, const char *failure) {
    if (holds) return;
    fprintf(stderr, "retro_front_end: %s\n", failure);
    exit(1);
}

static bool rumble(unsigned port, enum retro_rumble_effect motor, uint16_t strength) {
    if (motor == RETRO_RUMBLE_STRONG) printf("rumble %u %u\n", port, strength);
    return true;
}

static bool find_option(struct retro_variable *wanted) {
    wanted->value = NULL;
    for (int i = 0; i < option_count; i++)
        if (!strcmp(options[i].key, wanted->key)) wanted->value = options[i].value;
    return wanted->value;
}

static bool environment(unsigned command, void *data) {
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        pixel_format = *(const enum retro_pixel_format *)data;
        return true;
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
        *(const char **)data = *save_folder ? save_folder : NULL;
        return true;
    case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
        ((struct retro_rumble_interface *)data)->set_rumble_state = rumble;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = state_context;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        return find_option(data);
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = options_changed;
        options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        for (const struct retro_variable *option = data; option->key; option++)
            printf("option %s %s\n", option->key, option->value);
        return true;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        for (const struct retro_input_descriptor *it = data; it->description; it++)
            printf("control %u %u %u %u %s\n", it->port, it->device, it->index, it->id, it->description);
        return true;
    case RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS:
        printf("quirks %d\n", (int)*(uint64_t *)data);
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        printf("message %s\n", ((const struct retro_message *)data)->msg);
        return true;
    case RETRO_ENVIRONMENT_SHUTDOWN:
        puts("shutdown");
        return true;
    default:
        return false;
    }
}

static void video_refresh(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    picture = (__typeof__(picture)){pixels, width, height, pitch};
    pictures++;
}

static size_t audio_sample_batch(const int16_t *pairs, size_t count) {
    /* A few samples show whether there is sound, and add next to nothing to the time. */
    for (size_t i = 0; i < 2 * count; i += 37)
        if (abs(pairs[i]) > loudest) loudest = abs(pairs[i]);
    samples += count;
    return count;
}

static void audio_sample(int16_t left, int16_t right) { audio_sample_batch((int16_t[]){left, right}, 1); }

static void input_poll(void) { polls++; }

static int16_t input_state(unsigned port, unsigned device, unsigned index, unsigned id) {
    if (port < PORTS && device == RETRO_DEVICE_JOYPAD && id < 16) return pads[port].buttons >> id & 1;
    if (port < PORTS && device == RETRO_DEVICE_ANALOG && index < 2 && id < 2) return pads[port].sticks[index][id];
    return 0;
}

/* The caller frees it. */
static void *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    require(file && !fseek(file, 0, SEEK_END), "cannot read a file");
    *size = ftell(file);
    rewind(file);
    void *bytes = malloc(*size + 1);
    require(bytes && fread(bytes, 1, *size, file) == *size && !fclose(file), "cannot read a file");
    return bytes;
}

static void close_core(void) {
    core.deinit();
    dlclose(library);
    library = NULL;
}

static bool load(const char *path) {
    require(!library, "a core is loaded already");
    library = dlopen(core_path, RTLD_NOW);
    require(library, library ? "" : dlerror());
    FUNCTIONS(FIND)
    require(core.api_version() == RETRO_API_VERSION, "the core has another version of the interface");
    struct retro_system_info info = {0};
    core.get_system_info(&info);
    printf("core %s %s %s\n", info.library_name, info.library_version, info.valid_extensions);
    core.set_environment(environment);
    core.init();
    core.set_video_refresh(video_refresh);
    core.set_audio_sample(audio_sample);
    core.set_audio_sample_batch(audio_sample_batch);
    core.set_input_poll(input_poll);
    core.set_input_state(input_state);

    struct retro_game_info game = {.path = path};
    if (*path && !info.need_fullpath) game.data = read_file(path, &game.size);
    if (!core.load_game(*path ? &game : NULL)) {
        close_core();
        return false;
    }
    struct retro_system_av_info av;
    core.get_system_av_info(&av);
    printf("screen %ux%u %.3f %g %g\n", av.geometry.base_width, av.geometry.base_height, av.geometry.aspect_ratio,
           av.timing.fps, av.timing.sample_rate);
    return true;
}

static bool run(long frames) {
    struct timespec began, ended;
    polls = pictures = samples = loudest = 0;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &began);
    for (long frame = 0; frame < frames; frame++) core.run();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &ended);
    printf("ran %.0f %ld %ld\n", (ended.tv_sec - began.tv_sec) * 1e9 + (ended.tv_nsec - began.tv_nsec), samples, loudest);
    return polls >= frames && pictures == frames;
}

static bool write_picture(const char *path) {
    FILE *file = fopen(path, "wb");
    require(file && picture.pixels && pixel_format == RETRO_PIXEL_FORMAT_XRGB8888, "cannot write the picture");
    for (unsigned y = 0; y < picture.height; y++)
        for (unsigned x = 0; x < picture.width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                fputc(((const uint32_t *)(picture.pixels + y * picture.pitch))[x] >> shift & 255, file);
    return !fclose(file);
}

static bool save(const char *path) {
    size_t size = core.serialize_size();
    void *state = malloc(size);
    bool saved = core.serialize(state, size);
    if (saved) {
        FILE *file = fopen(path, "wb");
        require(file && fwrite(state, 1, size, file) == size && !fclose(file), "cannot write the state");
    }
    free(state);
    return saved;
}

static bool restore(const char *path) {
    size_t size;
    void *state = read_file(path, &size);
    bool restored = core.unserialize(state, size);
    free(state);
    return restored;
}

static bool set_option(const char *words) {
    require(option_count < MAX_OPTIONS, "too many options have been set");
    __typeof__(*options) *option = &options[option_count++];
    options_changed = true;
    return sscanf(words, "%127s %127[^\n]", option->key, option->value) == 2;
}

static bool hold(const char *words) {
    unsigned port;
    __typeof__(*pads) pad;
    int count = sscanf(words, "%u %d %d %d %d %d", &port, &pad.buttons, &pad.sticks[0][0], &pad.sticks[0][1],
                       &pad.sticks[1][0], &pad.sticks[1][1]);
    require(count == 6 && port < PORTS, "usage: pad PORT BUTTONS LX LY RX RY");
    pads[port] = pad;
    return true;
}

static bool obey(const char *command, const char *rest) {
    if (!strcmp(command, "option")) return set_option(rest);
    if (!strcmp(command, "pad")) return hold(rest);
    if (!strcmp(command, "context")) return sscanf(rest, "%d", &state_context) == 1;
    if (!strcmp(command, "load")) return load(rest);
    require(library, "no core is loaded");
    if (!strcmp(command, "run")) return run(atol(rest));
    if (!strcmp(command, "picture")) return write_picture(rest);
    if (!strcmp(command, "save")) return save(rest);
    if (!strcmp(command, "restore")) return restore(rest);
    unsigned port, device;
    if (!strcmp(command, "device") && sscanf(rest, "%u %u", &port, &device) == 2) {
        core.set_controller_port_device(port, device);
    } else if (!strcmp(command, "reset")) {
        core.reset();
    } else {
        require(!strcmp(command, "unload"), "there is no such command");
        core.unload_game();
        close_core();
    }
    return true;
}

int main(int count, char **arguments) {
    require(count == 3, "usage: retro_front_end CORE SAVE_FOLDER");
    core_path = arguments[1];
    save_folder = arguments[2];
    char line[MAX_TEXT];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = 0;
        char *rest = line + strcspn(line, " ");
        if (*rest) *rest++ = 0;
        puts(obey(line, rest) ? "ok" : "refused");
        fflush(stdout);
    }
    return 0;
}
