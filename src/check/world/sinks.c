// Places from which the graph has no way out of their room. They may be soft-locks, or the scouts
// may only have missed the way, so a state is kept for each to be looked into from.
#include <string.h>

#include "check/search/parts.h"
#include "check/world/world.h"

static bool has_way_on(const pogo__world *world, const pogo__vertex *vertex) {
    bool has_way = vertex->wins;
    for (int32_t at = vertex->first_edge; !has_way && at != NONE;
         at = pogo__edge_at(world, at)->next) {
        const pogo__edge *edge = pogo__edge_at(world, at);
        has_way = edge->is_crossing || pogo__vertex_at(world, edge->to)->leads_on;
    }
    return has_way;
}

static void spread(const pogo__world *world, const pogo__array *vertices) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = vertices->count; i-- > 0;) {
            pogo__vertex *vertex = pogo__vertex_at(world, pogo__number_at(vertices, i));
            if (!vertex->leads_on && has_way_on(world, vertex)) {
                vertex->leads_on = true;
                has_changed = true;
            }
        }
    }
}

static void keep(pogo__world *world, pogo__vertex *vertex, const pogo__entry *anchor) {
    pogo__crossing *sink = pogo__world_item(world, &world->sinks, world->sink_count);
    if (sink) {
        *sink = (pogo__crossing){
            .home = pogo__region_at(world->search, 0)->room, .opening = NONE, .held = anchor->held};
        memcpy(pogo__sample_of(sink), pogo__state_of(anchor), world->local.sim->state_size);
        vertex->sink = world->sink_count++;
        vertex->leads_on = true;
    }
}

void pogo__sinks_keep(pogo__world *world, const pogo__array *vertices) {
    const pogo__search *search = world->search;
    const pogo__place *places = search->places.items;
    spread(world, vertices);
    for (size_t i = vertices->count; i-- > 0;) {
        pogo__vertex *vertex = pogo__vertex_at(world, pogo__number_at(vertices, i));
        if (vertex->leads_on || places[i].anchor < 0 ||
            vertex->spot.room != pogo__region_at(search, 0)->room) {
            continue;
        }
        const pogo__entry *anchor = pogo__paged_at(&search->anchors, (uint32_t)places[i].anchor);
        if (pogo__progress_of(world, pogo__state_of(anchor)).is_in_fight) {
            world->check->rooms[vertex->spot.room].is_fight_assumed = true;
        } else if (pogo__can_linger(world->check, pogo__state_of(anchor))) {
            keep(world, vertex, anchor);
            spread(world, vertices);
        }
    }
}
