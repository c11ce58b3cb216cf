// Choosing the generator for a course.
#ifndef JUMPER_RULES_GENERATE_H
#define JUMPER_RULES_GENERATE_H

#include "course.h"

// Lays out a course. The first attempt at level 1 is the original game's level for that seed.
void jumper_course_generate(jumper_course *course, jumper_course_id id);

#endif
