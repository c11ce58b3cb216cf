// Doors that a switch opens, and blocks that a blow breaks: when they are as good as walls.
#include "check/stock/model.h"
#include "platformer/stock/stock.h"

static bool is_stock(const pogo__stock_model *stock, const pogo_thing *thing,
                     const pogo_thing_kind *model) {
    const pogo_thing_kind *kind = pogo__kind_of(stock->platformer, thing);
    return kind && (size_t)thing->kind >= stock->platformer->own_kind_count &&
           kind->touch == model->touch && kind->step == model->step && kind->shape == model->shape;
}

bool pogo__is_gate(const pogo__stock_model *stock, const pogo_thing *thing) {
    return is_stock(stock, thing, &pogo__breakable) || is_stock(stock, thing, &pogo__switch_door);
}

bool pogo__gate_stays_shut(const pogo__stock_model *stock, const pogo_platformer_state *state,
                           const pogo_thing *gate, bool works_switches) {
    const int32_t room = pogo__room_in_play(stock->platformer, state)->info.room;
    if (stock->rooms[room].runs_own_code || pogo__is_gone(state, gate)) {
        return false;
    }
    if (is_stock(stock, gate, &pogo__breakable)) {
        return pogo__stock_withstands(gate,
                                      &pogo__controller_of(stock->platformer, state)->settings);
    }
    bool stays_shut = !works_switches && pogo_thing_value(gate, state) == 0;
    for (int32_t i = 0; stays_shut && i < gate->link_count; i++) {
        // Anything may come to lie on a plate.
        const pogo_thing *lever = gate->links[i];
        stays_shut = pogo_thing_value(lever, state) == 0 &&
                     (lever->room != room || is_stock(stock, lever, &pogo__switch));
    }
    return stays_shut;
}
