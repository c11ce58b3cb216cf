// Small worlds drawn as text, with a body or a hero to put in them.
//
//   # solid      - one-way    H ladder     ^ hazard, in the lower half    _ solid lower half
//   / \ slopes   ab two-tile slope up      cd and down                    = a lip 1/8 high
//   7 F ceilings that come down to the right and to the left              s a steep slope
#ifndef TESTS_PHYSICS_SCENE_H
#define TESTS_PHYSICS_SCENE_H

#include <pogo/hero.h>

enum {
    SCENE_SOLIDS = 4,
};

// Buttons to hold.
enum {
    LEFT = 1 << POGO_ACTION_LEFT,
    RIGHT = 1 << POGO_ACTION_RIGHT,
    UP = 1 << POGO_ACTION_UP,
    DOWN = 1 << POGO_ACTION_DOWN,
    JUMP = 1 << POGO_ACTION_JUMP,
    DASH = 1 << POGO_ACTION_DASH,
};

#define UNIT (1.0f / POGO_FIXED_ONE)

typedef struct scene {
    pogo_grid *grid;
    pogo_solid solids[SCENE_SOLIDS];
    pogo_world world;
    pogo_controller *controller;
    pogo_hero hero;
    uint32_t held;
    pogo_hero_modifiers modifiers; // for each step
    float water_level;             // the y of a surface, which sets `submerged`; 0 for none
    pogo_hero_report report;       // the latest
    float highest;                 // the least y that the feet have had
} scene;

// The tiles that the characters stand for, in the order of SCENE_LEGEND.
#define SCENE_LEGEND "#-H^_=/\\abcd7Fs"
extern const pogo_shape SCENE_TILES[sizeof SCENE_LEGEND - 1];

// Rows are ended by '|'. The sides are walls. `shapes` may be NULL.
void scene_open(scene *stage, const char *rows, const pogo_shape *shapes, size_t shape_count);
void scene_close(scene *stage);

// Adds a solid that moves at `velocity` tiles a second.
pogo_solid *scene_add_solid(scene *stage, pogo_rect box, pogo_vec2 velocity, uint32_t flags);

// One tick: the solids move, then the body falls and moves.
void scene_move_body(scene *stage, pogo_body *body);

// Puts a new hero at (x, y). `settings` is the text of a hero file.
void scene_place_hero(scene *stage, float x, float y, const char *settings);

// Gives the hero other settings, where it is.
void scene_change_hero(scene *stage, const char *settings);

// The input of holding `held` after `before`.
pogo_input scene_input(uint32_t held, uint32_t before);

// Holds buttons for some ticks. Returns all their events.
uint32_t scene_hold(scene *stage, uint32_t held, int32_t ticks);

// Holds buttons until an event, which must come within ten seconds. Returns the ticks taken.
int32_t scene_hold_until(scene *stage, uint32_t held, uint32_t event);

pogo_vec2 scene_feet(const scene *stage);
pogo_vec2 scene_velocity(const scene *stage);
pogo_pose scene_pose(const scene *stage);
bool scene_is_in_solid(const scene *stage);
bool is_grounded(const pogo_body *body);

#endif
