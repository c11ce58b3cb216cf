// The text of a dialogue, as pages and choices.
#ifndef POGO_UI_SCRIPT_H
#define POGO_UI_SCRIPT_H

#include <pogo/font.h>

#include "core/text.h"

// Takes the next page off `rest`. False at the end, or at a choice.
bool pogo__script_next_page(pogo__span *rest, pogo__span *page);

// Takes off all up to the end of the next choice's line, so that its reply comes next.
bool pogo__script_next_choice(pogo__span *rest, pogo__span *label);

// Fails on bad markup, a choice with no words, or too many choices.
bool pogo__script_check(const char *text, const pogo_markup *markup, pogo_error *error);

// False, with an error, if there are too many.
bool pogo__script_count_choices(const char *text, int32_t *count, pogo_error *error);

#endif
