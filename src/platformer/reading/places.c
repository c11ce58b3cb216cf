// Places the start and exits that overrides give as cells or edges, and names places in messages.
#include <math.h>

#include "platformer/builder.h"

#define EDGE_DEPTH 0.25f // how far an exit that is an edge reaches into the level
#define ABOVE_TOP 8.0f   // how far a side's edge goes on up, since the top is open

static bool read_cell(const char *text, pogo_vec2 *cell) {
    pogo__span across;
    pogo__span down;
    double x = 0;
    double y = 0;
    if (!pogo__span_split(pogo__span_of(text), ',', &across, &down) ||
        !pogo__parse_number(across, &x) || !pogo__parse_number(down, &y)) {
        return false;
    }
    *cell = (pogo_vec2){(float)x, (float)y};
    return true;
}

bool pogo__read_edge(const pogo__builder *builder, const char *name, pogo_rect *area) {
    const pogo_irect cells = builder->terrain.bounds;
    const pogo_rect all = {(float)cells.x, (float)cells.y, (float)cells.width, (float)cells.height};
    const struct {
        const char *name;
        pogo_rect area;
    } edges[] = {
        {"left", {all.x, all.y - ABOVE_TOP, EDGE_DEPTH, all.height + ABOVE_TOP}},
        {"right",
         {all.x + all.width - EDGE_DEPTH, all.y - ABOVE_TOP, EDGE_DEPTH, all.height + ABOVE_TOP}},
        {"top", {all.x, all.y, all.width, EDGE_DEPTH}},
        {"bottom", {all.x, all.y + all.height, all.width, EDGE_DEPTH}},
    };
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        if (pogo__span_matches(pogo__span_of(name), edges[i].name)) {
            *area = edges[i].area;
            return true;
        }
    }
    return false;
}

static bool check_inside(const pogo__builder *builder, const pogo_role_override *given,
                         pogo_vec2 cell) {
    const pogo_irect all = builder->terrain.bounds;
    const pogo_rect area = {(float)all.x, (float)all.y, (float)all.width, (float)all.height};
    return pogo_rect_contains(area, cell) ||
           pogo_error_set(builder->error, POGO_ERROR_ARGUMENT,
                          "the %s, %s, is outside it: its tiles run from %d,%d to %d,%d",
                          pogo_role_name(given->role), given->name, all.x, all.y,
                          all.x + all.width - 1, all.y + all.height - 1);
}

static bool place_override(pogo__builder *builder, pogo__override *override) {
    const pogo_role_override *given = &override->given;
    pogo__part part = {
        .meaning = {.role = given->role, .source = "tile", .name = given->name, .is_forced = true}};
    pogo_vec2 cell;
    if (read_cell(given->name, &cell)) {
        if (!check_inside(builder, given, cell)) {
            return false;
        }
        part.area = (pogo_rect){cell.x, cell.y, 1, 1};
    } else if (given->role == POGO_ROLE_EXIT && !override->is_used &&
               pogo__read_edge(builder, given->name, &part.area)) {
        part.meaning.source = "edge";
    } else {
        // The level's own start or exit serves where the one that was given may be lacking.
        override->is_void = given->is_optional && !override->is_used;
        return true;
    }
    override->is_used = true;
    return pogo__thing_add(builder, &part);
}

static bool is_an_end(const pogo__override *override) {
    const pogo_role role = override->given.role;
    return (role == POGO_ROLE_START || role == POGO_ROLE_EXIT) && !override->is_void;
}

bool pogo__place_overrides(pogo__builder *builder) {
    pogo__namer *namer = &builder->namer;
    pogo__override *overrides = namer->overrides.items;
    bool has_looked = false;
    for (size_t i = 0; i < namer->overrides.count; i++) {
        if (!is_an_end(&overrides[i])) {
            continue;
        }
        // A name that the level has is that, even if it is "left".
        if (!has_looked && !pogo__walk_parts(namer, builder->level, NULL, NULL, builder->error)) {
            return false;
        }
        has_looked = true;
        if (!place_override(builder, &overrides[i])) {
            return false;
        }
    }
    return true;
}

const char *pogo__part_title(pogo__builder *builder, const pogo__part *part) {
    const char *source = NULL;
    const char *label = pogo__part_label(part, &source);
    if (label[0]) {
        return pogo__notes_print(&builder->notes, "%s \"%s\"", part->object ? "object" : source,
                                 label);
    }
    return pogo__notes_print(&builder->notes, "%s on layer \"%s\"",
                             part->object ? "an object" : "a tile",
                             part->layer ? part->layer->name : "");
}

pogo_vec2 pogo__cell_of(const pogo__builder *builder, pogo_rect area) {
    const pogo_irect all = builder->terrain.bounds;
    const pogo_vec2 feet = pogo__feet_in(area);
    const float x = pogo_clamp(floorf(feet.x), (float)all.x, (float)(all.x + all.width - 1));
    const float y =
        pogo_clamp(floorf(feet.y - 0.5f), (float)all.y, (float)(all.y + all.height - 1));
    return (pogo_vec2){x, y};
}

const char *pogo__cell_name(pogo__builder *builder, pogo_rect area) {
    const pogo_vec2 cell = pogo__cell_of(builder, area);
    return pogo__notes_print(&builder->notes, "%d,%d", (int)cell.x, (int)cell.y);
}
