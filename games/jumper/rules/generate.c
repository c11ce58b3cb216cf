#include "generate.h"

#include "classic.h"
#include "graded.h"

#include <string.h>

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
