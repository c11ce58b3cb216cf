#include "layout.h"

#include <pogo/hash.h>

pogo_random jumper_layout_stream(jumper_course_id id, layout_stream stream) {
    uint64_t number = pogo_hash_add(0, stream);
    number = pogo_hash_add(number, (uint32_t)id.level);
    number = pogo_hash_add(number, id.attempt);
    return pogo_random_seed(id.seed, pogo_hash_add(number, id.is_endless));
}

jumper_thing *jumper_layout_add(jumper_course *course, jumper_kind kind, float x, float y) {
    static const float widths[JUMPER_KIND_COUNT] = {
        [JUMPER_PLATFORM] = PLATFORM_WIDTH,
        [JUMPER_SPRING] = SPRING_SIZE,
        [JUMPER_COIN] = COIN_WIDTH,
        [JUMPER_SQUIRREL] = SQUIRREL_WIDTH,
    };
    jumper_things *things = &course->things[kind];
    jumper_thing *thing = &things->items[things->count++];
    *thing = (jumper_thing){.start = {x, y}, .width = widths[kind]};
    return thing;
}

void jumper_layout_add_spring(jumper_course *course, float x, float y) {
    jumper_layout_add(course, JUMPER_SPRING, x, (y + PLATFORM_HEIGHT / 2) + SPRING_SIZE / 2);
}
