// Shapes that their own game does not take as they are drawn.
#include "meaning/route_fields.h"
#include "platformer/builder.h"

#define EDGE_REACH 3.0f // an exit this far outside the level is meant to be walked into
#define EDGE_OVERLAP 0.25f

static bool is_inside(const pogo_object *polygon, pogo_vec2 point) {
    bool is_in = false;
    pogo_vec2 from = pogo_object_to_level(polygon, polygon->points[polygon->point_count - 1]);
    for (int32_t i = 0; i < polygon->point_count; i++) {
        const pogo_vec2 to = pogo_object_to_level(polygon, polygon->points[i]);
        is_in ^= (from.y > point.y) != (to.y > point.y) &&
                 point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
        from = to;
    }
    return is_in;
}

bool pogo__encloses_level(const pogo__builder *builder, const pogo_object *object) {
    const pogo__census *census = &builder->census;
    if (!object || object->shape != POGO_OBJECT_POLYGON || object->point_count == 0) {
        return false;
    }
    const float tile = builder->platformer->info.tile_size.y;
    size_t inside = 0;
    while (inside < census->feet_count &&
           is_inside(object, (pogo_vec2){census->feet[inside].x, census->feet[inside].y - tile})) {
        inside++;
    }
    return inside == census->feet_count && inside > 1;
}

bool pogo__add_outline(pogo__builder *builder, pogo__part *part) {
    const pogo_object *polygon = part->object;
    pogo_object edge = *polygon;
    pogo_vec2 ends[2];
    edge.shape = POGO_OBJECT_POLYLINE;
    edge.points = ends;
    edge.point_count = 2;
    pogo__doubt(&builder->notes, TOPIC_GROUND, NO_READING, NO_READING,
                "%s has the hero and all else inside it, so only its outline is taken as solid",
                pogo__part_title(builder, part));
    pogo__part side = *part;
    side.object = &edge;
    bool is_sound = true;
    for (int32_t i = 0; is_sound && i < polygon->point_count; i++) {
        ends[0] = polygon->points[i];
        ends[1] = polygon->points[(i + 1) % polygon->point_count];
        is_sound = pogo__terrain_add(builder, &side);
    }
    return is_sound;
}

void pogo__shrink_to_body(pogo__builder *builder, pogo__part *part) {
    pogo_rect body;
    pogo__travel travel;
    if (!pogo__route_track(&builder->namer, builder->level, part->object, part->meaning.role, &body,
                           &travel)) {
        return;
    }
    const pogo_vec2 corner = pogo__in_tiles(builder, (pogo_vec2){body.x, body.y});
    const pogo_vec2 size = pogo__in_tiles(builder, (pogo_vec2){body.width, body.height});
    part->area = (pogo_rect){corner.x, corner.y, size.x, size.y};
    // Its size is a guess, so it should not crush the hero or bar his way.
    part->meaning.roles |= ROLE_BIT(POGO_ROLE_ONE_WAY);
    pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                "%s is long and thin, so it is taken as the way that %s goes; a `path` on it "
                "would give another",
                pogo__part_title(builder, part), pogo__role_phrase(part->meaning.role));
}

void pogo__pull_inside(const pogo__builder *builder, pogo_rect *area) {
    const pogo_irect all = builder->terrain.bounds;
    const float past_right = area->x - (float)(all.x + all.width);
    const float past_left = (float)all.x - (area->x + area->width);
    const float below = area->y - (float)(all.y + all.height);
    if (pogo_rect_is_empty(*area)) {
        return;
    }
    area->x -= past_right >= 0 && past_right <= EDGE_REACH ? past_right + EDGE_OVERLAP : 0;
    area->x += past_left >= 0 && past_left <= EDGE_REACH ? past_left + EDGE_OVERLAP : 0;
    area->y -= below >= 1 && below <= EDGE_REACH ? below + EDGE_OVERLAP : 0;
}
