// How to play, in pictures made from the game's own figures.
#include "game.h"
#include "look/figures.h"
#include "look/sky.h"

#include <math.h>

enum {
    NEXT,
    BACK
};

enum {
    PANEL_TOP = 36,
    NOTE_TOP = 210,
    MENU_TOP = 276,
    MOST_PROPS = 5,
};

static const pogo_rect PICTURE = {28, 58, 184, 146};
static const float PICTURE_CENTER = 0.4f; // the height that is in the middle of the view

static const float BOUNCE_SECONDS = 1.2f;

#define FLOOR 0.5f // the height of the platform that Bob bounces on

typedef struct prop {
    jumper_kind kind;
    jumper_object object; // a zero width ends the list
} prop;

typedef struct topic {
    const char *title;
    const char *words;
    double climb; // which sky is behind it
    float bob_x;
    float bob_lift; // how far above the floor he lands
    bool has_castle;
    prop props[MOST_PROPS];
} topic;

static const topic TOPICS[] = {
    {"CLIMB!",
     "Bob bounces by himself. Steer with the arrow keys or a stick, or hold the mouse or a finger "
     "where he should go. The two sides of the sky join up.",
     .climb = 500, .bob_x = 3.5f,
     .props = {{JUMPER_PLATFORM, {{3.5f, FLOOR}, .width = 2}},
               {JUMPER_PLATFORM, {{6.8f, 3.5f}, .width = 2}}}},
    {"PLATFORMS",
     "Grass and grey stone hold for ever. Rafts fly to and fro. Pink clouds, and anything cracked, "
     "bear just one bounce.",
     .climb = 1500, .bob_x = 2.8f,
     .props = {{JUMPER_PLATFORM, {{2.8f, FLOOR}, .width = 1.5f}},
               {JUMPER_PLATFORM, {{6.5f, 4.5f}, .width = 2, .moves = true}},
               {JUMPER_PLATFORM, {{5.1f, 2.4f}, .width = 2, .crumbles = true}},
               {JUMPER_PLATFORM, {{7.3f, 0.8f}, .width = 1.5f, .crumbles = true}}}},
    {"SPRINGS", "Land on a spring to go more than twice as high. Look before you leap!",
     .climb = 2400, .bob_x = 5, .bob_lift = 0.3f,
     .props = {{JUMPER_PLATFORM, {{5, FLOOR}, .width = 2}},
               {JUMPER_SPRING, {{5, FLOOR + 0.4f}, .width = 1}}}},
    {"COINS",
     "Each coin scores 10, and nothing else scores. Your best run on a seed comes back as a ghost "
     "for you to race.",
     .climb = 3900, .bob_x = 3.2f,
     .props = {{JUMPER_PLATFORM, {{3.2f, FLOOR}, .width = 2}},
               {JUMPER_COIN, {{5, 4.2f}, .width = 1}},
               {JUMPER_COIN, {{6.2f, 3.6f}, .width = 1, .seconds = 0.2f}},
               {JUMPER_COIN, {{7.1f, 2.4f}, .width = 1, .seconds = 0.4f}}}},
    {"SQUIRRELS",
     "One touch and down you go. You can hold the rewind button to undo any mistake, even a fall, "
     "but that run stays off the high scores.",
     .climb = 5000, .bob_x = 2.8f,
     .props = {{JUMPER_PLATFORM, {{2.8f, FLOOR}, .width = 2}},
               {JUMPER_SQUIRREL, {{6.3f, 3}, .width = 1, .moves = true}}}},
    {"THE CASTLE",
     "Reach the castle to finish a level. However it looks, there is a way up: the solver has "
     "climbed every level before you see it.",
     .climb = 7000, .bob_x = 2.7f, .has_castle = true,
     .props = {{JUMPER_PLATFORM, {{2.7f, FLOOR}, .width = 2}}}},
};

static void enter(const pogo_frame *frame) {
    static const pogo_menu_item ITEMS[] = {[NEXT] = {.label = "Next"}, [BACK] = {.label = "Back"}};
    jumper *game = frame->user;
    game->screens.help.topic = 0;
    page_open(&game->screens.help.page, ITEMS, COUNT_OF(ITEMS), MENU_TOP, NARROW_ROW);
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    help_state *help = &game->screens.help;
    const pogo_menu_result result = page_update(&help->page, frame);
    const bool is_chosen = result == POGO_MENU_CHOSEN;
    const int32_t row = help->page.menu.selected;
    const bool is_last = help->topic + 1 == COUNT_OF(TOPICS);
    if (result == POGO_MENU_BACK || (is_chosen && (row == BACK || is_last))) {
        pogo_scene_pop(frame->app, 0);
    } else if (is_chosen || (pogo_input_pressed(&frame->menu, POGO_ACTION_RIGHT) && !is_last)) {
        help->topic++;
    } else if (pogo_input_pressed(&frame->menu, POGO_ACTION_LEFT) && help->topic > 0) {
        help->topic--;
    }
}

static jumper_bob bouncing_bob(const topic *shown, float seconds) {
    const float height = 2.9f;
    const float since = fmodf(seconds, BOUNCE_SECONDS);
    const float phase = 2 * since / BOUNCE_SECONDS - 1; // -1 at the bounce, and 0 at the top
    const float rest = FLOOR + PLATFORM_TOP + BOB_FOOT + shown->bob_lift;
    return (jumper_bob){.position = {shown->bob_x, rest + height * (1 - phase * phase)},
                        .velocity = {0, -4 * height * phase / BOUNCE_SECONDS},
                        .pose = phase < 0 ? JUMPER_POSE_JUMPING : JUMPER_POSE_FALLING,
                        .pose_seconds = since};
}

static void draw_prop(const canvas *on, const prop *it, const jumper_bob *bob) {
    jumper_object object = it->object;
    object.seconds += it->kind == JUMPER_SPRING ? bob->pose_seconds : on->seconds;
    if (object.moves) {
        object.position.x += 1.2f * pogo_sin(on->seconds);
        object.faces_left = pogo_cos(on->seconds) < 0;
    }
    draw_object(on, it->kind, &object);
}

static void draw_picture(const canvas *on, const topic *shown) {
    pogo_draw_rect(on->batch, pogo_rect_grow(PICTURE, 1), COLOR_INK);
    pogo_batch_set_clip(on->batch, &PICTURE);
    sky_draw(on, shown->climb);
    const pogo_camera camera = world_camera(PICTURE_CENTER);
    pogo_batch_set_camera(on->batch, &camera);
    if (shown->has_castle) {
        draw_castle(on, pogo_vec2_make(6.3f, 1.4f));
    }
    const jumper_bob bob = bouncing_bob(shown, on->seconds);
    for (size_t i = 0; i < MOST_PROPS && shown->props[i].object.width > 0; i++) {
        draw_prop(on, &shown->props[i], &bob);
    }
    draw_bob(on, &bob);
    pogo_batch_set_camera(on->batch, NULL);
    pogo_batch_set_clip(on->batch, NULL);
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const help_state *help = &game->screens.help;
    const topic *shown = &TOPICS[help->topic];
    const canvas on = jumper_canvas(frame);
    draw_panel(&on, shown->title, PANEL_TOP, MENU_TOP + 2 * ROW_PITCH + 10 - PANEL_TOP);
    draw_picture(&on, shown);
    draw_note(&on, NOTE_TOP, COLOR_BARK, shown->words, NULL);
    page_draw(&help->page, &on);
    draw_caption(&on, VIEW_HEIGHT - 22, "{page} of {pages}",
                 VALUES({"page", .number = (int64_t)help->topic + 1},
                        {"pages", .number = COUNT_OF(TOPICS)}));
}

const pogo_scene HELP_SCREEN = {.enter = enter, .update = update, .draw = draw, .steps_run = true};
