// The generator of level 1.
#ifndef JUMPER_RULES_CLASSIC_H
#define JUMPER_RULES_CLASSIC_H

#include "course.h"

// Fills in a course that is all zero.
void jumper_layout_classic(jumper_course *course, jumper_course_id id);

#endif
