// Checks a level, and holds any route that it finds to the real rules.
#ifndef TESTS_CHECK_VERDICT_H
#define TESTS_CHECK_VERDICT_H

#include <pogo/check.h>

#include "support/stage.h"

// The report, without its pointers. A solved level's replay must win with no deaths. Closes `play`.
pogo_check_report check_stage(stage play, const pogo_check_options *options);

// The defaults, changed by "name=value" words with spaces between them.
pogo_controller_settings settings_with(const char *changes);

// For a text level, with such changes.
pogo_check_report check_text(const char *text, const char *changes);

#endif
