/* {{title}}: catch the gems before they land. They fall faster and faster. */
#include "upright.h"

enum { GEMS = 3, FLOOR = 216, CART_TOP = FLOOR - 8, REACH = 16, CART_SPEED = 4 };
/* Places in the label's lists. */
enum { SOUND_CATCH, SOUND_MISS };
enum { OPTION_LIVES };
enum { TUNE_MINE };

const char *upright_info(void) {
    return UP_JSON({
        "id": "{{id}}", "title": "{{title}}", "author": "YOU", "version": "0.1", "revision": 1,
        "tagline": "Catch the gems before they land",
        "logo": {"area": {"x": 8, "y": 20, "width": 276, "height": 22}, "frame": 0},
        "modes": [{"name": "arcade", "blurb": "Catch the gems", "scored": true, "seating": "turns"}],
        "panel": {"stick": "MOVE"},
        "options": [{"key": "lives", "help": "Gems that may be dropped", "kind": "rule", "default": 3,
                     "values": {"range": {"min": 1, "max": 5, "step": 1}}}],
        "pages": [{"name": "title", "frames": 480}],
        "sounds": [
            {"name": "Catch", "priority": 1, "parts": [{"ms": 90, "hz": [900, 2700], "stairs": 4}]},
            {"name": "Miss", "priority": 2, "parts": [{"tone": "rumble", "ms": 600, "hz": [2000, 60], "level": [100, 0]}]}],
        "tunes": [{"name": "Mine", "step_ms": 160, "voices": [
            {"tone": "square", "notes": "A4 . C5 E5 | D5 - C5 . | B4 . D5 G4 | A4 - - ."},
            {"tone": "saw", "notes": "A2 . E2 ."}]}]
    });
}

static const char GEM_ART[] =
    "..5995.."
    ".559555."
    "55955566"
    "55555666"
    ".555666."
    "..5566.."
    "...66...";
static const char CART_ART[] =
    "333333333333333333333333"
    ".2222222222222222222222."
    ".2b222b222b22b222b222b2."
    "..22222222222222222222.."
    "...bbbbbbbbbbbbbbbbbb..."
    "....898..........898...."
    "....989..........989...."
    "....898..........898....";
/* Two tiles: the wall, and the floor. */
static const char TILE_ART[] =
    "dddddddd d0000000 d0000000 d0000000 dddddddd 0000d000 0000d000 0000d000"
    "88888888 eeeeeeee bbfbbbbb bbbbbbfb bfbbbbbb bbbbfbbb bbbbbbbb fbbbbbfb";

static uint8_t gem_pixels[7 * 8], cart_pixels[8 * 24], tile_pixels[2 * 8 * 8];
static uint16_t cells[UP_HEIGHT / 8];
static const UpSprite GEM = {gem_pixels, 8, 7}, CART = {cart_pixels, 24, 8};
/* One column, which repeats across the screen. */
static const UpLayer MINE = {cells, 1, UP_HEIGHT / 8, true, {tile_pixels, 8, 8}, 2};

/* The whole state. Only `upright_start` and `upright_step` may change it. */
static struct {
    uint64_t dice;
    int cart, lives, caught, frame;
    /* y is in sixteenths of a pixel. */
    UpPoint gems[GEMS];
} game;

static UpPoint new_gem(int y) { return (UpPoint){20 + (int)up_below(&game.dice, UP_WIDTH - 40), y * 16}; }

void upright_start(void) {
    up_unpack(gem_pixels, sizeof gem_pixels, GEM_ART);
    up_unpack(cart_pixels, sizeof cart_pixels, CART_ART);
    up_unpack(tile_pixels, sizeof tile_pixels, TILE_ART);
    for (int row = 0; row < UP_HEIGHT / 8; row++) cells[row] = UP_TILE(row >= FLOOR / 8, 0);

    game.dice = up_port.seed;
    game.cart = UP_WIDTH / 2;
    game.lives = (int)up_port.options[OPTION_LIVES];
    for (int n = 0; n < GEMS; n++) game.gems[n] = new_gem(-n * CART_TOP / GEMS);
}

void upright_step(uint32_t controls) {
    game.frame++;
    if (controls & UP_LEFT && game.cart > REACH) game.cart -= CART_SPEED;
    if (controls & UP_RIGHT && game.cart < UP_WIDTH - REACH) game.cart += CART_SPEED;

    for (UpPoint *gem = game.gems; gem < game.gems + GEMS; gem++) {
        gem->y += 14 + game.caught / 2;
        if (gem->y < CART_TOP * 16) continue;
        if (gem->x >= game.cart - REACH && gem->x <= game.cart + REACH) {
            game.caught++;
            up_play(SOUND_CATCH);
        } else {
            game.lives--;
            up_play(SOUND_MISS);
            up_port.rumble = 1;
            up_port.life_lost = 1;
            up_port.hand_over = 1;
            up_log("dropped a gem at x = %d", gem->x);
        }
        *gem = new_gem(0);
    }
    up_music(TUNE_MINE, 100 + (uint32_t)game.caught);
    up_port.scores[0] = 100 * (uint32_t)game.caught;
    up_port.over = game.lives <= 0;
}

void *upright_draw(uint32_t calm) {
    (void)calm; /* Nothing here flashes. */
    up_tiles(&MINE, 0, 0);
    for (const UpPoint *gem = game.gems; gem < game.gems + GEMS; gem++)
        up_posed(&GEM, gem->x, gem->y / 16, 0, UP_DEGREES(game.frame / 8 * 45), NULL);
    up_sprite(&CART, game.cart - CART.width / 2, CART_TOP);

    up_fill(0, 0, UP_WIDTH, 15, UP_BLACK);
    up_text(8, 4, UP_BOLD, UP_FROM_LEFT, UP_YELLOW, up_format("%u", up_port.scores[0]).text);
    for (int life = 1; life <= game.lives; life++) up_sprite(&GEM, UP_WIDTH - 4 - 12 * life, 4);
    return up_pixels;
}

void *upright_page(uint32_t page, uint32_t frame, uint32_t calm) {
    (void)page, (void)frame;
    upright_draw(calm);
    up_fill(0, 0, UP_WIDTH, 64, UP_BLACK);
    up_text(UP_WIDTH / 2, 24, UP_LARGE, UP_CENTRED, UP_YELLOW, "{{title}}");
    up_text(UP_WIDTH / 2, 48, UP_NORMAL, UP_CENTRED, UP_CYAN, "CATCH THE GEMS");
    return up_pixels;
}

/* The attract demo follows the lowest gem. */
uint32_t upright_pilot(void) {
    const UpPoint *lowest = game.gems;
    for (const UpPoint *gem = game.gems; gem < game.gems + GEMS; gem++)
        if (gem->y > lowest->y) lowest = gem;
    if (lowest->x < game.cart - CART_SPEED) return UP_LEFT;
    return lowest->x > game.cart + CART_SPEED ? UP_RIGHT : 0;
}

const char *upright_status(void) {
    static UpLine status;
    status = up_format("{\"lives\": %d, \"cart\": %d}", game.lives, game.cart);
    return status.text;
}
