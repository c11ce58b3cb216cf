// Where the program starts. Pogo's kit runs the title, the menus, saving, talking and the map, so
// all that is here is which files to use, and how the fight with the crab looks and sounds.
#include "assets.h"
#include "crab.h"
#include "rules.h"

#define GAME_TITLE "Lanternfall"

// An event of the stock rules that is not listed keeps its built-in sound.
static const pogo_kit_sound SOUNDS[] = {
    {POGO_PLATFORMER_SWUNG, "sounds/swing.synth"},
    {POGO_PLATFORMER_TOOK_COIN, "sounds/coin.synth"},
    {POGO_PLATFORMER_TOOK_KEY, "sounds/secret.synth"},
    {POGO_PLATFORMER_TOOK_PICK_UP, "sounds/pick_up.synth"},
    {POGO_PLATFORMER_REACHED_CHECKPOINT, "sounds/checkpoint.synth"},
    {POGO_PLATFORMER_FINISHED, "sounds/lantern.synth"},
    {EVENT_CRAB_ROARED, "sounds/crab_roar.synth"},
    {EVENT_CRAB_SLAMMED, "sounds/crab_slam.synth"},
    {EVENT_SHELL_RANG, "sounds/clang.synth"},
    {POGO_KIT_MENU_MOVED, "sounds/menu_move.synth"},
    {POGO_KIT_MENU_CHOSEN, "sounds/menu_choose.synth"},
};

// NULL leaves it to the room's `music` property.
static const char *choose_music(const pogo_frame *frame) {
    if (crab_in_fight(frame->context, frame->current)) {
        return "sounds/music_boss.synth";
    }
    return NULL;
}

// Called after each step of the rules, with what happened in it.
static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    const float pixels = 4;
    const float seconds = 0.4f;
    for (int i = 0; i < events->count; i++) {
        const int32_t kind = events->items[i].kind;
        if (kind == EVENT_CRAB_ROARED || kind == EVENT_CRAB_SLAMMED) {
            pogo_camera_shake(pogo_kit_camera(pogo_kit_of(frame->app)), pixels, seconds);
            pogo_app_rumble(frame->app, 0, 1, seconds);
        }
    }
}

// Called after the kit has drawn the room and the HUD. It adds the crab's health.
static void draw(const pogo_frame *frame) {
    const pogo_actor *crab = crab_in_fight(frame->context, frame->current);
    if (!crab) {
        return;
    }
    const float width = 144;
    const pogo_vec2 middle = {frame->view_size.x / 2, frame->view_size.y - 12};
    pogo_rect bar = {middle.x - width / 2, middle.y, width, 4};
    pogo_draw_rect(frame->batch, pogo_rect_grow(bar, 1), POGO_BLACK);
    bar.width = width * (float)crab->health / CRAB_HEALTH;
    pogo_draw_rect(frame->batch, bar, pogo_color_rgb(0xff8a3c));

    const pogo_text_options above = {.position = {middle.x, middle.y - 2},
                                     .align = POGO_ALIGN_CENTER,
                                     .vertical_align = POGO_ALIGN_END,
                                     .outline = POGO_BLACK};
    pogo_draw_text(frame->batch, frame->font, pogo_translate(frame->translation, "crab.name"),
                   &above);
}

int main(int argc, char **argv) {
    const pogo_kit_level world = {.path = WORLD_FILE, .is_world = true};
    const pogo_kit_game game = {
        .game = {.title = GAME_TITLE,
                 .assets = assets,
                 .view_size = {384, 216},
                 .on_tick = on_tick,
                 .draw = draw},
        .levels = &world,
        .project = PROJECT_FILE,
        .rules = game_rules(),
        .sprites = SPRITES_FILE,
        .sounds = SOUNDS,
        .sound_count = sizeof SOUNDS / sizeof SOUNDS[0],
        .choose_music = choose_music,
        // The texts are keys in lang/en.json and its translations.
        .title = {.picture = "art/title.png", .music = "sounds/music_title.synth"},
        .ending = {.picture = "art/ending.png",
                   .music = "sounds/music_ending.synth",
                   .text = "ending"},
    };
    return pogo_kit_run(argc, argv, &game);
}
