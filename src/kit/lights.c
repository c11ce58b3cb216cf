// Takes a room's lights and its ambient colour from the level, and lights the room.
#include <pogo/light.h>

#include <math.h>
#include <string.h>

#include "kit/kit.h"
#include "meaning/lights.h"
#include "meaning/words.h"

enum {
    MOST_IN_SIGHT = 256,
    FLAME_COLOR = 0xffb068,
    LAMP_COLOR = 0xfff0d0,
    NIGHT_COLOR = 0xb0b8ff, // what an ambient that is only a number leans toward
    HEX_DIGITS = 6,
};

#define DEFAULT_RADIUS 7.0f // tiles
#define MOST_TILES 32.0f    // a greater radius is in pixels
#define MOST_INTENSITY 4.0f // a greater one is in per cent
#define LANTERN_RADIUS 5.0f
#define DARK 0.5f // a room whose ambient is under this gives the hero a lantern
#define BRIGHTNESS_IN_DARK 1.7f
#define BRIGHTNESS_BY_DAY 0.5f
#define FLICKER_DEPTH 0.14f
#define DEGREE (POGO_PI / 180)

typedef struct lamp {
    pogo_light light;
    float flicker;
    bool is_flame;
    bool needs_picture;
} lamp;

// The first property that is set and has one of these names; of a list, its first member.
static const pogo_property *find(pogo_properties properties, const char *names) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        const pogo__words words = pogo__words_of(property->name);
        if (property->type != POGO_PROPERTY_NULL && pogo__words_are(&words, names)) {
            const bool is_list =
                property->type == POGO_PROPERTY_LIST && property->members.count > 0;
            return is_list ? property->members.items : property;
        }
    }
    return NULL;
}

// A truth value counts as 0 or 1.
static float number_of(const pogo_property *property, float fallback) {
    const pogo_properties alone = {property, property != NULL};
    const char *name = property ? property->name : "";
    const double number = pogo_properties_number(alone, name, NAN);
    if (isfinite(number)) {
        return (float)number;
    }
    const bool is_true = pogo_properties_bool(alone, name, false);
    return is_true == pogo_properties_bool(alone, name, true) ? (float)is_true : fallback;
}

// An untyped property holds a colour as #rrggbb. Tiled leaves an unset colour all zero.
static pogo_color color_of(const pogo_property *property, pogo_color fallback) {
    if (property && property->type == POGO_PROPERTY_COLOR && property->color.a != 0) {
        return property->color;
    }
    const char *text = property ? property->text : "";
    const bool is_hex = text[0] == '#' && strlen(text + 1) == HEX_DIGITS &&
                        strspn(text + 1, "0123456789abcdefABCDEF") == HEX_DIGITS;
    return is_hex ? pogo_color_rgb((uint32_t)strtoul(text + 1, NULL, 16)) : fallback;
}

static const pogo_property *find_ambient(pogo_properties properties) {
    return find(properties,
                "ambient, ambient light, ambient color, ambient colour, 环境光, 環境光");
}

bool pogo__check_ambient(pogo_properties properties, pogo_error *error) {
    const pogo_property *given = find_ambient(properties);
    const float share = number_of(given, -1);
    const bool is_unset = !given || given->type == POGO_PROPERTY_COLOR ||
                          (given->type == POGO_PROPERTY_STRING && !given->text[0]);
    return is_unset || (share >= 0 && share <= 1) || color_of(given, (pogo_color){0}).a != 0 ||
           pogo_error_set(
               error, POGO_ERROR_FORMAT,
               "property %s: it must be a colour such as #202030, or a number from 0 to 1",
               given->name);
}

static pogo_color ambient_of(pogo_properties properties) {
    const pogo_property *given = find_ambient(properties);
    const float share = pogo_clamp(number_of(given, 1), 0, 1);
    const pogo_color hue = pogo_color_lerp(pogo_color_rgb(NIGHT_COLOR), POGO_WHITE, share);
    return color_of(given, pogo_color_lerp(POGO_BLACK, hue, share));
}

static float daylight_of(pogo_color ambient) {
    return (float)(ambient.r + ambient.g + ambient.b) / (3 * UINT8_MAX);
}

static float in_pixels(float radius, const pogo_platformer_info *room) {
    return radius > MOST_TILES ? radius : radius * room->tile_size.x;
}

static lamp lamp_of(const pogo_object *object, pogo__light_kind kind, const pogo__stage *stage) {
    const pogo_properties given = object->properties;
    const bool is_flame = kind == LIGHT_FLAME;
    const float intensity = number_of(find(given, "intensity, brightness, 亮度"), 1);
    const float usual =
        pogo_lerp(BRIGHTNESS_IN_DARK, BRIGHTNESS_BY_DAY, daylight_of(stage->ambient));
    const float radius = number_of(find(given, "radiu, range, 半径"), DEFAULT_RADIUS);
    const float down = 90;
    const pogo_light light = {
        .position = pogo_rect_center(pogo_object_bounds(object)),
        .radius = intensity > 0 ? in_pixels(radius, &stage->room->info) : 0,
        .color = color_of(find(given, "color, colour, 颜色"),
                          pogo_color_rgb(is_flame ? FLAME_COLOR : LAMP_COLOR)),
        .brightness = usual * (intensity > MOST_INTENSITY ? intensity / 100 : intensity),
        .cone = number_of(find(given, "cone"), 0) * DEGREE,
        .direction = number_of(find(given, "direction"), down) * DEGREE + object->rotation,
        .casts_no_shadow = number_of(find(given, "shadow"), 1) == 0,
    };
    const float flicker = number_of(find(given, "flicker, flickering, 闪烁"), is_flame);
    const bool needs_picture = !object->tile && number_of(find(given, "bulb"), 1) != 0;
    return (lamp){light, pogo_clamp(flicker, 0, 1), is_flame, needs_picture};
}

bool pogo__find_lights(pogo__stage *stage, pogo_error *error) {
    const pogo_platformer_info *room = &stage->room->info;
    const pogo_level_info *level = pogo__level_of(stage->room);
    stage->ambient = ambient_of(level->properties);
    const float usual = daylight_of(stage->ambient) < DARK ? LANTERN_RADIUS : 0;
    stage->lantern = in_pixels(number_of(find(level->properties, "lantern"), usual), room);
    for (int32_t i = 0; i < level->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(room->level, i);
        for (int32_t k = 0; layer->visible && k < layer->object_count; k++) {
            const pogo_object *object = &layer->objects[k];
            const pogo__light_kind kind = pogo__light_kind_of(object);
            if (kind == LIGHT_NONE || !object->visible) {
                continue;
            }
            const lamp found = lamp_of(object, kind, stage);
            if (!pogo__array_append(&stage->lamps, &found, 1, sizeof found, error)) {
                return false;
            }
        }
    }
    return true;
}

// From -1 to 1: two waves that never fall into step, at a phase of the lamp's own.
static float waver(const lamp *lit, float time) {
    const float phase = lit->light.position.x + lit->light.position.y * 3;
    return (pogo_sin(time * 7.3f + phase) + pogo_sin(time * 17.1f + 2 * phase)) / 2 * lit->flicker;
}

static bool is_in_sight(const pogo__moment *moment, const lamp *lit) {
    const pogo_rect view = pogo__rect_in(moment->info, moment->view);
    return pogo_rect_contains(pogo_rect_grow(view, lit->light.radius), lit->light.position);
}

// For a light that the level gives no picture: a flame on a stick, or a bulb.
static void draw_lamp(const pogo__moment *moment, const lamp *lit) {
    pogo_batch *batch = moment->batch;
    const float unit = moment->info->tile_size.x / 16;
    const pogo_vec2 at = lit->light.position;
    const float lean = waver(lit, moment->time) * 1.5f * unit;
    if (lit->is_flame) {
        const pogo_rect stick = {at.x - unit, at.y + 2 * unit, 2 * unit, 6 * unit};
        const pogo_vec2 tip[] = {{at.x - 2.5f * unit, at.y - unit},
                                 {at.x + 2.5f * unit, at.y - unit},
                                 {at.x + lean, at.y - 7 * unit}};
        pogo_draw_rect(batch, stick, pogo_color_lerp(KIT_INK, lit->light.color, 0.4f));
        pogo_draw_triangle(batch, tip, lit->light.color);
    }
    pogo_draw_circle(batch, at, 2.8f * unit, lit->light.color);
    pogo_draw_circle(batch, at, 1.6f * unit, pogo_color_lerp(lit->light.color, POGO_WHITE, 0.8f));
}

void pogo__draw_lamps(const pogo__moment *moment) {
    const lamp *lamps = moment->stage->lamps.items;
    for (size_t i = 0; i < moment->stage->lamps.count; i++) {
        if (lamps[i].needs_picture && is_in_sight(moment, &lamps[i])) {
            draw_lamp(moment, &lamps[i]);
        }
    }
}

void pogo__draw_lighting(const pogo__moment *moment, bool has_hero) {
    const pogo__stage *stage = moment->stage;
    const lamp *lamps = stage->lamps.items;
    pogo_light lights[MOST_IN_SIGHT];
    size_t count = 0;
    if (has_hero && stage->lantern > 0) {
        lights[count++] = (pogo_light){
            .position = pogo__point_in(moment->info, pogo_rect_center(pogo__hero_area(moment))),
            .radius = stage->lantern,
            .color = pogo_color_fade(pogo_color_rgb(LAMP_COLOR), 1 - daylight_of(stage->ambient)),
        };
    }
    for (size_t i = 0; i < stage->lamps.count && count < MOST_IN_SIGHT; i++) {
        if (is_in_sight(moment, &lamps[i])) {
            const float change = waver(&lamps[i], moment->time) * FLICKER_DEPTH;
            lights[count] = lamps[i].light;
            lights[count].brightness *= 1 + change;
            lights[count++].radius *= 1 + change / 4;
        }
    }
    if (count > 0 || daylight_of(stage->ambient) < 1) {
        const pogo_lighting lighting = {.ambient = stage->ambient,
                                        .lights = lights,
                                        .light_count = count,
                                        .world = &(pogo_world){.grid = moment->info->grid},
                                        .tile_size = moment->info->tile_size};
        pogo_draw_lights(moment->batch, &lighting);
    }
}
