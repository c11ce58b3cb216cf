// The generator of the later levels, and of Endless.
#ifndef JUMPER_RULES_GRADED_H
#define JUMPER_RULES_GRADED_H

#include "course.h"

// Each fills in a course that is all zero.
void jumper_layout_level(jumper_course *course, jumper_course_id id);
void jumper_layout_stretch(jumper_course *course, jumper_course_id id);

#endif
