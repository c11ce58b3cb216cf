// Choosing a course's generator, adding to a course, and printing it.
#include "layout.h"

#include <pogo/hash.h>

#include <string.h>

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

void jumper_course_generate(jumper_course *course, jumper_course_id id) {
    memset(course, 0, sizeof *course);
    if (id.is_endless) {
        jumper_layout_stretch(course, id);
    } else if (id.level > 1) {
        jumper_layout_level(course, id);
    } else {
        jumper_layout_classic(course, id);
    }
}

// Nine digits give a float back exactly. The program never leaves the C locale's decimal point.
static void print_line(FILE *file, const char *name, pogo_vec2 position) {
    fprintf(file, "%s %.9g %.9g\n", name, (double)position.x, (double)position.y);
}

static void print_things(FILE *file, const char *name, const jumper_things *things) {
    for (int32_t i = 0; i < things->count; i++) {
        print_line(file, name, things->items[i].start);
    }
}

bool jumper_course_dump(const jumper_course *course, FILE *file) {
    const jumper_things *platforms = &course->things[JUMPER_PLATFORM];
    for (int32_t i = 0; i < platforms->count; i++) {
        const jumper_thing *platform = &platforms->items[i];
        print_line(file, platform->leg_ticks ? "platform moving" : "platform static",
                   platform->start);
    }
    print_things(file, "spring", &course->things[JUMPER_SPRING]);
    print_things(file, "squirrel", &course->things[JUMPER_SQUIRREL]);
    print_things(file, "coin", &course->things[JUMPER_COIN]);
    print_line(file, course->has_castle ? "castle" : "join", course->goal);
    return fflush(file) == 0 && !ferror(file);
}
