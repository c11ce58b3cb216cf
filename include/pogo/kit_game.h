// A whole game on the kit, from one description: a title with Continue, pause with the map,
// settings, saved progress, music, reloading, errors on screen and an ending.
//
//     const pogo_kit_level world = {"castle.ldtk", .is_world = true};
//     return pogo_kit_run(argc, argv, &(pogo_kit_game){.game.title = "Castle", .levels = &world});
//
// Every path is one in the game's files, and every text is translated. A room's `music` property
// names its tune. For screens of your own, use pogo_run and pogo/kit.h, as the starter does.
#ifndef POGO_KIT_GAME_H
#define POGO_KIT_GAME_H

#include <pogo/app.h>
#include <pogo/kit.h>

POGO_BEGIN_C

// A level, or a world, which is saved at its checkpoints, keys and pick-ups.
typedef struct pogo_kit_level {
    const char *path;
    const char *name; // for the title's menu, if there are several; NULL means the path
    bool is_world;    // all the levels of its file are the rooms of one game
    int32_t index;    // among its file's levels
    uint64_t id;      // what it is saved under; 0 makes one of `path` and `index`
} pogo_kit_level;

// The menus' events, for a pogo_kit_sound.
enum {
    POGO_KIT_MENU_MOVED = -1,
    POGO_KIT_MENU_CHOSEN = -2,
};

// The sound of an event: one of the game's own, or a pogo_platformer_event, whose own it replaces.
typedef struct pogo_kit_sound {
    int32_t event;
    const char *path;
} pogo_kit_sound;

// The title or the ending. All is optional.
typedef struct pogo_kit_page {
    const char *picture; // covers the view; without one, the level shows dimly
    const char *music;
    const char *text; // under the heading
    // Draws over the picture, in place of the heading and the text. The menu is drawn after it.
    void (*draw)(const pogo_frame *frame);
} pogo_kit_page;

// Only `levels` is required. It is copied, and all that it points to must outlive the app.
typedef struct pogo_kit_game {
    // The title, `user` and so on, but no rules or scene. Each callback is called after the kit has
    // done its part; those that take a frame, only while a level is played or watched. With no
    // `assets`, the files are the kit's. The style of its `settings` is that of every menu.
    pogo_game game;

    const pogo_kit_level *levels; // in order: finishing one opens the next
    int32_t level_count;          // 0 means 1
    const char *project;          // optional: a pogo.ini, which says how to read them
    // The game's own kinds and hooks. Conventions of zero mean POGO_CONVENTIONS_2.
    pogo_platformer_options rules;

    pogo_kit_options kit; // its mixer and sounds are filled in; a NULL `user` means the game's
    const char *sprites;  // optional: for pogo_atlas_load, to be the kit's `atlas`
    const pogo_kit_sound *sounds;
    size_t sound_count;
    const char *music; // for rooms that name none
    // Optional. A tune to play now instead of the room's, as for a boss; "" for silence, or NULL.
    const char *(*choose_music)(const pogo_frame *frame);

    pogo_kit_page title;
    pogo_kit_page ending;
} pogo_kit_game;

// As pogo_run, with one more flag: --level N goes straight to that level.
POGO_API int pogo_kit_run(int argc, char *const *argv, const pogo_kit_game *game);

// As pogo_app_create, for a test that drives the frames.
POGO_API pogo_app *pogo_kit_create_app(const pogo_kit_game *game, const pogo_app_options *options,
                                       pogo_error *error);

// The kit of such an app's level, for its camera and particles. Do not keep it: a reload replaces
// it. NULL if no level is loaded.
POGO_API pogo_kit *pogo_kit_of(const pogo_app *app);

POGO_END_C

#endif
