// The kit makes the stock rules of pogo/platformer.h visible and audible.
//
// It draws a level's own art, with built-in art for whatever has none. It follows the hero with a
// camera, and turns events into sound, dust and shake. None of that is part of the state. It draws
// in the pixels of the room in play: tiles times its `tile_size`.
//
// Call pogo_kit_before_tick, pogo_kit_on_tick, pogo_kit_update, pogo_kit_draw and
// pogo_kit_debug_draw from the pogo_game callbacks of those names, while the run is of the kit's
// platformer. The frame needs no app.
#ifndef POGO_KIT_H
#define POGO_KIT_H

#include <pogo/actor.h>
#include <pogo/audio.h>
#include <pogo/files.h>
#include <pogo/frame.h>
#include <pogo/menu.h>
#include <pogo/particles.h>
#include <pogo/platformer.h>

POGO_BEGIN_C

typedef struct pogo_kit pogo_kit;

// A thing that is about to be drawn.
typedef struct pogo_thing_view {
    const pogo_thing *thing;
    const pogo_platformer_state *state;
    pogo_rect area; // where it is in this frame, in level pixels
    float time;     // seconds of the run, for animation
} pogo_thing_view;

// An actor that is about to be drawn.
typedef struct pogo_actor_view {
    const pogo_actor *actor;
    const pogo_thing *origin; // as from pogo_actor_origin
    const pogo_platformer_state *state;
    pogo_rect area; // where its body is in this frame, in level pixels
    float time;     // seconds of the run, for animation
} pogo_actor_view;

// Where a game may draw between the kit's own drawing. The hero's two come only in his room.
typedef enum pogo_kit_depth {
    POGO_KIT_AFTER_BACKGROUND,
    POGO_KIT_AFTER_LAYER,   // each visible one of the level's
    POGO_KIT_AFTER_TERRAIN, // and before things and actors
    POGO_KIT_BEFORE_HERO,
    POGO_KIT_AFTER_HERO, // and before water and the front layers
    POGO_KIT_AFTER_ROOM,
} pogo_kit_depth;

// A room that is being drawn, and how far that has got. The batch draws in the room's pixels.
typedef struct pogo_kit_view {
    pogo_kit_depth depth;
    const pogo_layer *layer; // for POGO_KIT_AFTER_LAYER
    const pogo_platformer *room;
    const pogo_platformer_state *state; // for a neighbour, as the hero would find it
    pogo_rect hero;                     // where his box is in this frame, if he is in the room
    float time;                         // seconds of the run, for animation
} pogo_kit_view;

// All that it points to must outlive the kit, except `files` and the array of `sounds`.
typedef struct pogo_kit_options {
    const pogo_files *files; // where the level's pictures are; NULL means the disk
    pogo_mixer *mixer;       // NULL for silence
    float zoom;              // view pixels to a level pixel; 0 shows about 13 tiles, top to bottom

    // Optional. Its clips and sprites replace built-in ones of the same name, such as "hero_run",
    // "coin" and "backdrop"; docs/kit.md lists them. One named as a kind shows that kind, and
    // "chaser_run" shows a chaser in that pose.
    const pogo_atlas *atlas;
    // Optional. A sound for each pogo_platformer_event, by number; NULL keeps the built-in one.
    pogo_sound *const *sounds;
    size_t sound_count;
    // Optional. Asked about each thing in or near the view, unless it is gone. Draw it and return
    // true, or return false to leave it to the kit.
    bool (*draw_thing)(pogo_batch *batch, const pogo_thing_view *view, void *user);
    void *user;

    // For pogo_kit_load: read the level as its pogo.ini says, and fail if it has none.
    bool reads_project;

    // Optional. As `draw_thing`, for each actor in or near the view.
    bool (*draw_actor)(pogo_batch *batch, const pogo_actor_view *view, void *user);
    // Optional. Called at each pogo_kit_depth of each room in view.
    void (*draw_between)(pogo_batch *batch, const pogo_kit_view *view, void *user);
    // Optional. The name of the hero's clip, in `atlas` or built in. NULL leaves it to his pose.
    const char *(*hero_clip)(const pogo_platformer_state *state, void *user);
    // Optional. Told once if an actor cannot be spawned, and of each fault in what a thing says.
    // Without it, the frame's app is notified.
    void (*on_warning)(const char *message, void *user);
    bool hides_map; // the HUD of a world has no small map

    // Optional. The look and the blip of the box in which people talk. A NULL font is the frame's.
    const pogo_menu_style *talk_style;
    pogo_sound *talk_sound;

    // Tell `on_warning` of faults in what things say while the kit is made, for a program that
    // shows no frame. Translations and the names of buttons are not looked into.
    bool checks_texts;
} pogo_kit_options;

// Loads the level's pictures and the built-in art. `platformer` must outlive the kit.
POGO_API pogo_kit *pogo_kit_create(const pogo_platformer *platformer,
                                   const pogo_kit_options *options, pogo_error *error);
POGO_API void pogo_kit_free(pogo_kit *kit);

// Loads a file's first level, and makes a platformer and a kit of it; the kit owns all three. The
// level's hero_ properties are applied over the settings of `rules`, which may be NULL. With
// their `is_world`, or if the file is a Tiled .world, all its levels are the rooms of one game.
POGO_API pogo_kit *pogo_kit_load(const char *path, const pogo_platformer_options *rules,
                                 const pogo_kit_options *options, pogo_error *error);

// The rules that it draws.
POGO_API const pogo_platformer *pogo_kit_platformer(const pogo_kit *kit);

// Ends any run in `app` and starts one of the kit's level. An earlier kit may then be freed.
POGO_API bool pogo_kit_start(const pogo_kit *kit, pogo_app *app, pogo_error *error);

// For reloading: carries `old`'s run in `app` on in this kit's level, with the hero and the camera
// left where they are. On success `old` may be freed; on failure nothing has changed.
POGO_API bool pogo_kit_take_over(pogo_kit *kit, const pogo_kit *old, pogo_app *app,
                                 pogo_error *error);

// A size of view, in view pixels, that suits a level's tiles however small or large they are.
POGO_API pogo_vec2 pogo_kit_view_size(const pogo_platformer *platformer);

// The built-in pictures and sounds as files, such as "tiles.png", to copy or to build on.
POGO_API const pogo_files *pogo_kit_files(void);

// Lets the hero talk to people. It returns false while the box is open, and then sets the cue that
// pogo_platformer_answer reads.
POGO_API bool pogo_kit_before_tick(pogo_kit *kit, const pogo_frame *frame, pogo_inputs *inputs);

// Turns one tick's events into sound, particles, shake and rumble, but not a game's own.
POGO_API void pogo_kit_on_tick(pogo_kit *kit, const pogo_frame *frame, const pogo_events *events);

// Whether a tick's events call for saving progress: he reached a checkpoint, a key or a pick-up.
POGO_API bool pogo_kit_should_save(const pogo_events *events);

// Moves the camera and the effects. It does nothing if there is no run.
POGO_API void pogo_kit_update(pogo_kit *kit, const pogo_frame *frame);

// Draws the backdrop, level, things, actors, hero and particles, and leaves the batch drawing
// through the kit's camera.
POGO_API void pogo_kit_draw(const pogo_kit *kit, const pogo_frame *frame);

// Draws the hearts, coins, keys, deaths and time along the top, in a world a small map, and the
// box of a talk. It leaves the batch with no camera.
POGO_API void pogo_kit_draw_hud(const pogo_kit *kit, const pogo_frame *frame);

// Covers the view with a map of the rooms visited, and leaves the batch with no camera.
POGO_API void pogo_kit_draw_map(const pogo_kit *kit, const pogo_frame *frame);

typedef enum pogo_kit_hints {
    POGO_KIT_HINTS_NONE,
    POGO_KIT_HINTS_FOR_PLAYER,
    POGO_KIT_HINTS_FOR_DESIGNER, // with the keys of a game that has no scenes
} pogo_kit_hints;

// Draws a banner once the level is won, and names the controls then and while `seconds` of play are
// few. It leaves the batch drawing in the HUD's pixels.
POGO_API void pogo_kit_draw_hints(const pogo_frame *frame, pogo_kit_hints hints, double seconds);

// Draws collision shapes, the hero's contacts and jump arc, and the camera's dead zone.
POGO_API void pogo_kit_debug_draw(const pogo_kit *kit, const pogo_frame *frame);

// For a map or a picture: draws the background colour and then the level, its things and the hero
// as they start. It uses the batch's own camera, in level pixels, with no parallax.
POGO_API void pogo_kit_draw_level(const pogo_kit *kit, pogo_batch *batch);

// The same for any room of a world, in that room's pixels. It keeps inside the room, so that
// several can share a picture. Fails if there is no such room, or no memory.
POGO_API bool pogo_kit_draw_room(const pogo_kit *kit, pogo_batch *batch, int32_t room,
                                 pogo_error *error);

// The kit's camera and particles, in the pixels of the room in play: to shake, or to add to.
POGO_API pogo_camera *pogo_kit_camera(pogo_kit *kit);
POGO_API pogo_particles *pogo_kit_particles(pogo_kit *kit);

POGO_END_C

#endif
