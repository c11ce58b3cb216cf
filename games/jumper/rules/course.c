// Printing a course.
#include "course.h"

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
