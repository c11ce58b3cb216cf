// The table of how each role and stock kind looks, and how each shows what has become of it.
#include <math.h>
#include <string.h>

#include "kit/talk.h"

enum {
    LOOK_AHEAD_TICKS = POGO_TICK_RATE,
    HURRY_TICKS = POGO_TICK_RATE, // a timed door blinks for this long before it shuts
    BLINK_TICKS = 6,
    SHAKE_TICKS = 2,
};

#define EDGE_ASPECT 16.0f
#define FOOTING 0.25f // an enemy with nothing this far below it is flying
#define ART_PIXEL (1.0f / ART_TILE)
#define GHOST 0.8f // the transparency of what can be passed for now
#define PLATE_SINK 0.125f
#define USUAL_BELT 3.0f // tiles a second, at which the clips of belts and winds play as drawn
#define USUAL_WIND 5.0f

// Faint, since the hero walks through it.
#define OPEN_DOOR_TINT pogo_color_fade(pogo_color_rgb(0xc89058), 0.6f)

static const pogo__art_clip *clip_of(const pogo__figure *figure, pogo__art_name name) {
    return &figure->moment->kit->art.clips[name];
}

static int32_t value_of(const pogo__figure *figure) {
    return pogo_thing_value(figure->thing, figure->moment->current);
}

// A game's kind of the same name may have other numbers than the stock one.
static float number_of(const pogo__figure *figure, const char *name, float fallback) {
    const pogo_thing_kind *kind = &figure->moment->info->kinds[figure->thing->kind];
    for (size_t i = 0; i < kind->number_count; i++) {
        if (strcmp(kind->numbers[i].name, name) == 0) {
            return figure->thing->numbers[i];
        }
    }
    return fallback;
}

static bool is_flying(const pogo_grid *grid, const pogo_thing *enemy) {
    const pogo_box range = pogo__rules_of(enemy)->range;
    const pogo_box box = pogo__thing_at(pogo__rules_of(enemy), 0).box;
    const pogo_box below = {box.left, box.bottom, box.right,
                            range.bottom + pogo_fixed_from_tiles(FOOTING)};
    const uint32_t ground = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER;
    return pogo_properties_bool(enemy->properties, "flying", false) ||
           !pogo_world_touch(&(pogo_world){.grid = grid}, below, ground);
}

// Pictures face right. An enemy that is resting faces the way that it will go.
static void patrol(pogo__figure *figure) {
    const pogo__thing_rules *rules = pogo__rules_of(figure->thing);
    const uint32_t clock = figure->moment->current->clock;
    const pogo_solid now = pogo__thing_at(rules, clock);
    const pogo_solid soon = pogo__thing_at(rules, clock + LOOK_AHEAD_TICKS);
    const pogo_fixed way = now.moved_x != 0 ? now.moved_x : soon.box.left - now.box.left;
    figure->flip = way < 0 ? POGO_FLIP_X : 0U;
    if (is_flying(figure->moment->info->grid, figure->thing)) {
        figure->art = clip_of(figure, ART_FLYER);
    }
}

static void raise_flag(pogo__figure *figure) {
    if (figure->thing->index == figure->moment->current->checkpoint) {
        figure->art = clip_of(figure, ART_CHECKPOINT_ON);
    }
}

// A level's edge, which is a thin strip on no layer, has no door.
static void light_exit(pogo__figure *figure) {
    const pogo_rect area = figure->thing->area;
    const float across = fminf(area.width, area.height);
    if (!figure->thing->layer && fmaxf(area.width, area.height) > EDGE_ASPECT * across) {
        figure->transparency = 1;
    }
    if (figure->moment->current->phase == POGO_PLATFORMER_WON) {
        figure->art = clip_of(figure, ART_EXIT_ON);
    }
}

static void spring(pogo__figure *figure) {
    const pogo__memories *last = &figure->moment->last;
    const pogo__art_clip *sprung = clip_of(figure, ART_SPRING_SPRUNG);
    const float since = pogo__since(figure->moment, last->spring_clock);
    if (figure->thing->index == last->spring && last->spring_clock > 0 && since >= 0 &&
        since < pogo_clip_duration(&sprung->clip)) {
        figure->art = sprung;
        figure->time = since;
    }
}

static void bob(pogo__figure *figure) {
    figure->bobs = true;
}

static void paint_as_lock(pogo__figure *figure) {
    figure->tint = pogo__lock_color(figure->moment->kit, figure->thing->locks);
    figure->bobs = figure->thing->role == POGO_ROLE_KEY;
}

static void paint_as_open(pogo__figure *figure) {
    figure->tint = OPEN_DOOR_TINT;
}

// Its value counts up while it shakes, and is below zero while it is away.
static void crumble(pogo__figure *figure) {
    const int32_t value = value_of(figure);
    if (value > 0) {
        figure->area.x += value / SHAKE_TICKS % 2 ? ART_PIXEL : -ART_PIXEL;
    } else if (value < 0) {
        figure->transparency = GHOST;
    }
}

static void throw_lever(pogo__figure *figure) {
    figure->flip = value_of(figure) != 0 && !figure->shows_value ? POGO_FLIP_X : 0U;
}

static void press_plate(pogo__figure *figure) {
    figure->area.y += value_of(figure) != 0 && !figure->shows_value ? PLATE_SINK : 0;
}

// Its value is the ticks until it shuts, and stays at 1 if it is not timed.
static void open_gate(pogo__figure *figure) {
    const int32_t ticks = value_of(figure);
    const bool is_timed = ticks > 1;
    const bool blinks = is_timed && ticks < HURRY_TICKS && ticks / BLINK_TICKS % 2;
    if (ticks > 0 && !figure->shows_value) {
        figure->transparency = blinks ? GHOST / 2 : GHOST;
    }
    figure->badge = is_timed && !blinks ? clip_of(figure, ART_TIME) : NULL;
}

static void show_lock(pogo__figure *figure) {
    const pogo_kit *kit = figure->moment->kit;
    const uint32_t locks = figure->thing->locks;
    if (locks != 0 && !(figure->moment->current->unlocked & locks)) {
        figure->art = &kit->kind_art[figure->thing->kind].poses[0];
        figure->badge = clip_of(figure, ART_KEY);
        figure->badge_tint = pogo__lock_color(kit, locks);
    }
}

// Plays the clip as fast as the flow, and turns it the flow's way.
static void flow(pogo__figure *figure, float way, float usual, uint32_t flip) {
    const float speed = number_of(figure, "speed", usual) * way;
    figure->time = figure->moment->time * fabsf(speed) / usual;
    figure->flip = speed < 0 && !figure->is_from_map ? flip : 0U;
}

static float way_of(const pogo_thing *thing) {
    return (thing->object ? thing->object->flip : thing->cell.flip) & POGO_FLIP_X ? -1 : 1;
}

static void roll_right(pogo__figure *figure) {
    flow(figure, way_of(figure->thing), USUAL_BELT, POGO_FLIP_X);
}

static void roll_left(pogo__figure *figure) {
    flow(figure, -way_of(figure->thing), USUAL_BELT, POGO_FLIP_X);
}

static void blow_right(pogo__figure *figure) {
    flow(figure, way_of(figure->thing), USUAL_WIND, POGO_FLIP_X);
}

static void blow_left(pogo__figure *figure) {
    flow(figure, -way_of(figure->thing), USUAL_WIND, POGO_FLIP_X);
}

static void blow_up(pogo__figure *figure) {
    flow(figure, 1, USUAL_WIND, POGO_FLIP_Y);
}

// A door that no key opens is scenery.
static const pogo__look role_looks[POGO_ROLE_CUSTOM] = {
    [POGO_ROLE_HAZARD] = {.art = ART_SAW, .fit = FIT_FLOAT},
    [POGO_ROLE_EXIT] = {.art = ART_EXIT, .fit = FIT_GATE, .adjust = light_exit},
    [POGO_ROLE_COIN] = {.art = ART_COIN, .fit = FIT_FLOAT},
    [POGO_ROLE_SPRING] = {.art = ART_SPRING, .fit = FIT_STAND, .adjust = spring},
    [POGO_ROLE_KEY] = {.art = ART_KEY, .fit = FIT_FLOAT, .adjust = paint_as_lock},
    [POGO_ROLE_CHECKPOINT] = {.art = ART_CHECKPOINT, .fit = FIT_STAND, .adjust = raise_flag},
    [POGO_ROLE_DOOR] = {.art = ART_DOOR, .fit = FIT_BLOCKS, .adjust = paint_as_lock},
    [POGO_ROLE_ENEMY] = {.art = ART_ENEMY, .fit = FIT_STAND, .adjust = patrol},
    [POGO_ROLE_PLATFORM] = {.art = ART_PLATFORM, .fit = FIT_PLANKS},
    [POGO_ROLE_SCENERY] = {.art = ART_DOOR, .fit = FIT_BLOCKS, .adjust = paint_as_open},
};

static const struct kind_row {
    pogo__look look;
    const char *like; // the kind whose clips it shares, if it has none of its own
} kind_rows[] = {
    {.look = {.kind = "chaser", .fit = FIT_STAND, .size = 0.75f}},
    {.look = {.kind = "flying chaser", .fit = FIT_FLOAT, .size = 0.625f}},
    {.look = {.kind = "hopper", .fit = FIT_STAND, .size = 0.75f}},
    {.look = {.kind = "shooter", .fit = FIT_STAND, .size = 0.75f}},
    {.look = {.kind = "shot", .fit = FIT_FLOAT, .size = 0.375f}},
    {.look = {.kind = "crate", .fit = FIT_STAND, .size = 0.9375f}},
    {.look = {.kind = "breakable", .fit = FIT_TILES}},
    {.look = {.kind = "crumbling", .fit = FIT_TILES, .adjust = crumble}},
    {.look = {.kind = "switch", .fit = FIT_STAND, .plane = PLANE_BACK, .adjust = throw_lever}},
    {.look = {.kind = "plate", .fit = FIT_STAND, .plane = PLANE_BACK, .adjust = press_plate}},
    {.look = {.kind = "switch door", .fit = FIT_BLOCKS, .adjust = open_gate}},
    {.look = {.kind = "teleporter", .fit = FIT_GATE, .plane = PLANE_BACK, .adjust = show_lock}},
    {.look = {.kind = "passage", .fit = FIT_GATE, .plane = PLANE_BACK, .adjust = show_lock}},
    {.look = {.kind = "doorway",
              .fit = FIT_GATE,
              .plane = PLANE_BACK,
              .say = "[button=up]",
              .adjust = show_lock}},
    {.look = {.kind = "sign", .fit = FIT_STAND, .plane = PLANE_BACK, .say = ""}},
    {.look = {.kind = "heart", .fit = FIT_FLOAT, .adjust = bob}},
    {.look = {.kind = "pick-up", .fit = FIT_FLOAT, .adjust = bob}},
    {.look = {.kind = "water", .fit = FIT_POOL, .plane = PLANE_FRONT}},
    {.look = {.kind = "ice", .fit = FIT_TILES, .plane = PLANE_BACK}},
    {.look = {.kind = "conveyor", .fit = FIT_TILES, .plane = PLANE_BACK, .adjust = roll_right}},
    {.look = {.kind = "conveyor left", .fit = FIT_TILES, .plane = PLANE_BACK, .adjust = roll_left},
     .like = "conveyor"},
    {.look = {.kind = "wind", .fit = FIT_GUSTS, .plane = PLANE_BACK, .adjust = blow_right}},
    {.look = {.kind = "wind left", .fit = FIT_GUSTS, .plane = PLANE_BACK, .adjust = blow_left},
     .like = "wind"},
    {.look = {.kind = "updraft", .fit = FIT_GUSTS, .plane = PLANE_BACK, .adjust = blow_up}},
};

static const struct kind_row unknown = {.look = {.art = ART_BLOCK, .fit = FIT_BLOCKS}};

// A game's own thing may share a stock kind's name but mean something else by its value, so only a
// copy of one, or an actor, takes its look.
static const struct kind_row *row_of(const pogo_thing_kind *kind) {
    for (size_t i = 0; i < COUNT_OF(kind_rows); i++) {
        const char *name = kind_rows[i].look.kind;
        if (pogo__kind_is_called(kind, name) &&
            (kind->actor || kind->name == pogo_stock_kind(name)->name)) {
            return &kind_rows[i];
        }
    }
    return &unknown;
}

// Takes all of a kind's clips from one source: `own`, or the built-in ones if that is NULL.
static bool take_clips(pogo__kind_art *art, const pogo__art *built_in, const pogo_atlas *own,
                       const char *kind) {
    art->poses[POGO_POSE_IDLE] = pogo__art_of_kind(built_in, own, kind, "idle");
    if (!pogo__art_exists(&art->poses[POGO_POSE_IDLE])) {
        art->poses[POGO_POSE_IDLE] = pogo__art_of_kind(built_in, own, kind, NULL);
    }
    for (int32_t i = POGO_POSE_IDLE + 1; i < ART_POSE_COUNT; i++) {
        art->poses[i] = pogo__art_of_kind(built_in, own, kind, pogo__pose_name((pogo_pose)i));
        if (!pogo__art_exists(&art->poses[i])) {
            art->poses[i] = art->poses[pogo__pose_stand_in((pogo_pose)i)];
        }
    }
    art->on = pogo__art_of_kind(built_in, own, kind, "on");
    return pogo__art_exists(&art->poses[POGO_POSE_IDLE]);
}

static void find_art(pogo__kind_art *art, const pogo_kit *kit, const pogo_thing_kind *kind) {
    const struct kind_row *row = row_of(kind);
    const pogo_atlas *own = kit->options.atlas;
    const char *shared = row->like ? row->like : row->look.kind;
    art->look = &row->look;
    if (own && (take_clips(art, &kit->art, own, kind->name) ||
                (row->like && take_clips(art, &kit->art, own, row->like)))) {
        return;
    }
    if (!shared || !take_clips(art, &kit->art, NULL, shared)) {
        art->on = (pogo__art_clip){0};
        for (size_t i = 0; i < ART_POSE_COUNT; i++) {
            art->poses[i] = kit->art.clips[ART_BLOCK];
        }
    }
}

bool pogo__find_kind_art(pogo_kit *kit, pogo_error *error) {
    const pogo_platformer_info *info = &kit->platformer->info;
    kit->kind_art = pogo__allocate((size_t)info->kind_count, sizeof *kit->kind_art, error);
    for (int32_t i = 0; kit->kind_art && i < info->kind_count; i++) {
        find_art(&kit->kind_art[i], kit, &info->kinds[i]);
    }
    return kit->kind_art != NULL;
}

// A thing of a game's own kind is a person if it has a speaker.
static const pogo__look *look_of_kind(const pogo_kit *kit, const pogo_thing *thing) {
    const pogo__look *look = kit->kind_art[thing->kind].look;
    const bool talks = look == &unknown.look && !kit->platformer->info.kinds[thing->kind].actor &&
                       pogo__thing_text(thing, "speaker")[0];
    return talks ? &row_of(pogo_stock_kind("sign"))->look : look;
}

const pogo__look *pogo__look_of(const pogo_kit *kit, const pogo_thing *thing) {
    if (thing->role == POGO_ROLE_CUSTOM) {
        return look_of_kind(kit, thing);
    }
    const bool is_listed = role_looks[thing->role].art != ART_HERO_IDLE;
    return is_listed ? &role_looks[thing->role] : &unknown.look;
}
