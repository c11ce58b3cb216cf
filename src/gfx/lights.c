// Gathers lights in a light map, a canvas whose pixels lie on the world's, and lays that on the
// scene.
#include <pogo/light.h>

#include "gfx/batch.h"
#include "gfx/shadows.h"

static const float MAX_BRIGHTNESS = 2;
static const float MAX_CONE_COSINE = 0.99999f; // a narrower cone would divide by zero

typedef struct light_map {
    const pogo_lighting *lighting;
    pogo_rect visible;     // of the world
    pogo__mapping mapping; // from the world to the map's pixels
    int32_t width;
    int32_t height;
    pogo__box box; // where it goes on the target
} light_map;

// The last of the lines `step` apart through `origin` that is not past `edge`.
static double line_before(double origin, double step, int32_t edge) {
    const double rest = fmod(edge - origin, step);
    return edge - (rest < 0 ? rest + step : rest >= 0 ? rest : 0);
}

static light_map plan_map(const pogo__pen *pen, const pogo_lighting *lighting) {
    const pogo__mapping *from = &pen->mapping;
    const double grain = lighting->grain > 0 ? lighting->grain : from->pixel_size;
    const double step = fmin(fmax(1, grain * from->scale), POGO_IMAGE_MAX_SIDE);
    const pogo__point origin = pogo__mapping_apply(from, 0, 0);
    const pogo__point corner = {line_before(origin.x, step, pen->clip.left),
                                line_before(origin.y, step, pen->clip.top)};
    light_map map = {
        .lighting = lighting,
        .visible = pogo_camera_visible(&pen->camera),
        .mapping = {.focus = from->focus,
                    .anchor = {(from->anchor.x - corner.x) / step,
                               (from->anchor.y - corner.y) / step},
                    .x_axis = {from->x_axis.x / step, from->x_axis.y / step},
                    .y_axis = {from->y_axis.x / step, from->y_axis.y / step},
                    .scale = from->scale / step},
        .width = (int32_t)ceil((pen->clip.right - pen->clip.left) / step) + 1,
        .height = (int32_t)ceil((pen->clip.bottom - pen->clip.top) / step) + 1,
    };
    map.box = (pogo__box){pogo__round_to_pixel(corner.x), pogo__round_to_pixel(corner.y),
                          pogo__round_to_pixel(corner.x + map.width * step),
                          pogo__round_to_pixel(corner.y + map.height * step)};
    return map;
}

static uint8_t level_of(uint8_t channel, float strength) {
    return (uint8_t)pogo_clamp((float)channel * strength * FULL_LIGHT / UINT8_MAX + 0.5f, 0,
                               UINT8_MAX);
}

static pogo_color in_map(pogo_color color, float strength) {
    return (pogo_color){level_of(color.r, strength), level_of(color.g, strength),
                        level_of(color.b, strength), UINT8_MAX};
}

static pogo_color color_of(const pogo_light *light) {
    const pogo_color color =
        pogo__color_equal(light->color, (pogo_color){0}) ? POGO_WHITE : light->color;
    const float brightness =
        light->brightness == 0 ? 1 : pogo_clamp(light->brightness, 0, MAX_BRIGHTNESS);
    return in_map(color, brightness * (float)color.a / UINT8_MAX);
}

static bool has_cone(const pogo_light *light) {
    return light->cone > 0 && light->cone < 2 * POGO_PI;
}

// The stretch of an axis, in tiles, that is in a light's reach and between it and the view.
static pogo_vec2 shading_stretch(float at, float radius, float start, float length, float tile) {
    const float low = fmaxf(at - radius, fminf(at, start)) / tile;
    const float high = fminf(at + radius, fmaxf(at, start + length)) / tile;
    const float first = fmaxf(fminf(low, high), -POGO_WORLD_LIMIT);
    return pogo_vec2_make(first, fminf(fmaxf(low, high), POGO_WORLD_LIMIT) - first);
}

static void cast_shadows(pogo__horizon *horizon, const light_map *map, const pogo_light *light) {
    const pogo_vec2 given = map->lighting->tile_size;
    const pogo_vec2 tile = {given.x != 0 ? given.x : 1, given.y != 0 ? given.y : 1};
    const pogo_vec2 at = light->position;
    const pogo_rect view = map->visible;
    const pogo_vec2 x = shading_stretch(at.x, light->radius, view.x, view.width, tile.x);
    const pogo_vec2 y = shading_stretch(at.y, light->radius, view.y, view.height, tile.y);
    const pogo__caster caster = {
        .world = map->lighting->world,
        .position = {(double)at.x / tile.x, (double)at.y / tile.y},
        .per_tile = {(double)tile.x / light->radius, (double)tile.y / light->radius},
        .region = {x.x, y.x, x.y, y.y},
    };
    pogo__horizon_cast(horizon, &caster);
}

// A light in the map.
typedef struct fan {
    pogo__vertex center;
    pogo_vec2 axis;
    pogo__point x_axis; // a radius along each of the world's axes
    pogo__point y_axis;
} fan;

static fan place_fan(const light_map *map, const pogo_light *light, pogo__point center) {
    const pogo__point x = map->mapping.x_axis;
    const pogo__point y = map->mapping.y_axis;
    const double radius = light->radius;
    const double per_radius = 1 / (radius * map->mapping.scale * map->mapping.scale);
    const double cosine = has_cone(light) ? pogo_cos(light->direction) * per_radius : per_radius;
    const double sine = has_cone(light) ? pogo_sin(light->direction) * per_radius : 0;
    const float cone =
        has_cone(light) ? fminf(pogo_cos(light->cone / 2), MAX_CONE_COSINE) : ALL_ROUND;
    return (fan){
        .center = {.position = pogo__to_subpixels(center), .color = color_of(light), .cone = cone},
        .axis = {(float)(x.x * cosine + y.x * sine), (float)(x.y * cosine + y.y * sine)},
        .x_axis = {x.x * radius, x.y * radius},
        .y_axis = {y.x * radius, y.y * radius},
    };
}

static pogo__vertex rim_of(const fan *placed, pogo__point radii) {
    const pogo_vec2 away =
        pogo__to_subpixels((pogo__point){radii.x * placed->x_axis.x + radii.y * placed->y_axis.x,
                                         radii.x * placed->x_axis.y + radii.y * placed->y_axis.y});
    const pogo_vec2 axis = placed->axis;
    pogo__vertex vertex = placed->center;
    vertex.position = pogo_vec2_add(vertex.position, away);
    vertex.uv =
        pogo_vec2_make(away.x * axis.x + away.y * axis.y, away.y * axis.x - away.x * axis.y);
    return vertex;
}

// Where two sectors meet, the longer has a corner at the shorter's end. Otherwise rounding would
// open cracks between them.
static void join_sectors(pogo__vertex *before, pogo__vertex *after) {
    const pogo__vertex end = before[SECTOR_END];
    const pogo__vertex start = after[SECTOR_START];
    const bool ends_nearer = pogo_vec2_dot(end.uv, end.uv) < pogo_vec2_dot(start.uv, start.uv);
    const pogo__vertex near = ends_nearer ? end : start;
    // The triangles are: light, near start, near end; near start, start, end; near start, end, near
    // end.
    after[1] = after[3] = after[6] = near;
    before[2] = before[8] = near;
    before[7] = end;
}

// Returns how many vertices it has written.
static size_t write_sectors(pogo__vertex *first, const fan *placed, const pogo__horizon *horizon) {
    pogo__vertex *next = first;
    for (int32_t face = 0; face < HORIZON_FACES; face++) {
        for (int32_t i = 0; i < horizon->faces[face].count; i++, next += SECTOR_VERTICES) {
            const pogo__sector *sector = &horizon->faces[face].sectors[i];
            next[0] = placed->center;
            next[SECTOR_START] = rim_of(placed, pogo__horizon_point(face, sector, sector[0].start));
            next[SECTOR_END] = rim_of(placed, pogo__horizon_point(face, sector, sector[1].start));
        }
    }
    pogo__vertex *before = next - SECTOR_VERTICES;
    for (pogo__vertex *after = first; after < next; before = after, after += SECTOR_VERTICES) {
        join_sectors(before, after);
    }
    return (size_t)(next - first);
}

static void add_light(pogo_batch *batch, const light_map *map, const pogo_light *light) {
    const pogo__point at = pogo__mapping_apply(&map->mapping, light->position.x, light->position.y);
    const double reach = light->radius * map->mapping.scale;
    const pogo__box box = {pogo__round_within(at.x - reach, 0, map->width),
                           pogo__round_within(at.y - reach, 0, map->height),
                           pogo__round_within(at.x + reach, 0, map->width),
                           pogo__round_within(at.y + reach, 0, map->height)};
    if (!(reach > 0 && reach < MAX_COORDINATE) || pogo__box_is_empty(box)) {
        batch->culled++;
        return;
    }
    pogo__horizon horizon;
    pogo__horizon_open(&horizon);
    if (map->lighting->world && !light->casts_no_shadow) {
        cast_shadows(&horizon, map, light);
    }
    const size_t most = (size_t)HORIZON_FACES * FACE_SECTORS * SECTOR_VERTICES;
    pogo__piece *piece =
        pogo__batch_reserve(batch, &batch->vertices, most, sizeof(pogo__vertex))
            ? pogo__batch_add_piece(batch, SHAPE_LIGHT, &(pogo__look){.tint = POGO_WHITE})
            : NULL;
    if (!piece) {
        return;
    }
    const fan placed = place_fan(map, light, at);
    piece->box = box;
    piece->axis = placed.axis;
    piece->first_vertex = (uint32_t)batch->vertices.count;
    batch->vertices.count += write_sectors(
        (pogo__vertex *)batch->vertices.items + piece->first_vertex, &placed, &horizon);
    piece->vertex_count = (uint32_t)batch->vertices.count - piece->first_vertex;
}

void pogo_draw_lights(pogo_batch *batch, const pogo_lighting *lighting) {
    if (!lighting || pogo__box_is_empty(batch->pen.clip)) {
        return;
    }
    const light_map map = plan_map(&batch->pen, lighting);
    pogo__canvas_begin(batch, map.width, map.height, in_map(lighting->ambient, 1));
    pogo__batch_borrow_pen(batch, BLEND_SCREEN); // ending the canvas returns the pen
    for (size_t i = 0; lighting->lights && i < lighting->light_count; i++) {
        add_light(batch, &map, &lighting->lights[i]);
    }
    const pogo_sprite canvas = pogo_batch_end_canvas(batch);

    const pogo__pen pen = pogo__batch_borrow_pen(batch, BLEND_LIGHT);
    pogo__batch_add_canvas(batch, &canvas, map.box);
    pogo__batch_return_pen(batch, &pen);
}
