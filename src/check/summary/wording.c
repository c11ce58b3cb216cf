// Puts what a check found into plain words. No number goes through the locale.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "check/summary/summary.h"
#include "core/text.h"

enum {
    MOST_LISTED = 6,
    ROOM_NAME_SIZE = 64,
    TENTHS = 10,
    THOUSAND = 1000,
};

typedef struct writer {
    char *text;
    const pogo_check_summary *places;
    const pogo_check_report *report;
    bool is_exit_in_wall;
    pogo_rect bounds;
} writer;

POGO_PRINTF(2, 3) static void say(const writer *out, const char *format, ...) {
    const size_t length = strlen(out->text);
    va_list values;
    va_start(values, format);
    vsnprintf(out->text + length, SUMMARY_TEXT_SIZE - length, format, values);
    va_end(values);
}

static void begin_line(const writer *out, const char *label) {
    say(out, "\n  %-9s", label);
}

static void say_place(const writer *out, pogo_vec2 place) {
    say(out, "%d,%d", (int)place.x, (int)place.y);
}

static void say_room(const writer *out, int32_t room) {
    if (out->report->room_count > 1) {
        char name[ROOM_NAME_SIZE];
        pogo__text_copy(name, sizeof name, out->report->rooms[room].name);
        for (char *at = name; *at != '\0'; at++) {
            *at = (unsigned char)*at < ' ' ? '?' : *at;
        }
        say(out, " in %s", name);
    }
}

static void say_seconds(const writer *out, uint32_t ticks) {
    const int tenths = (int)pogo_round((float)ticks * POGO_TICK_SECONDS * TENTHS);
    say(out, "%d.%d s", tenths / TENTHS, tenths % TENTHS);
}

static void say_states(const writer *out) {
    const unsigned states = out->report->states;
    unsigned unit = 1;
    while (states / unit >= THOUSAND) {
        unit *= THOUSAND;
    }
    say(out, "%u", states / unit);
    for (unit /= THOUSAND; unit > 0; unit /= THOUSAND) {
        say(out, ",%03u", states / unit % THOUSAND);
    }
    say(out, states == 1 ? " state" : " states");
}

// Leads up to item `index` of a list. Returns false, having ended the list, if that is too many.
static bool begin_item(const writer *out, int32_t index, int32_t count) {
    if (index == MOST_LISTED) {
        say(out, " and %d more", (int)(count - index));
        return false;
    }
    if (index > 0) {
        say(out, index + 1 == count ? " and " : "; ");
    }
    return true;
}

static void say_places(const writer *out, const pogo_vec2 *places, const int32_t *rooms,
                       int32_t count) {
    for (int32_t i = 0; i < count && begin_item(out, i, count); i++) {
        say_place(out, places[i]);
        say_room(out, rooms ? rooms[i] : 0);
        if (!pogo_rect_contains(out->bounds, places[i])) {
            say(out, " (outside the level)");
        }
    }
}

static bool is_complete(const writer *out) {
    return out->report->status == POGO_SOLVER_FINISHED;
}

static void say_verdict(const writer *out) {
    if (out->report->verdict == POGO_VERDICT_SOLVED) {
        say(out, "solved in ");
        say_seconds(out, out->report->ticks);
    } else if (out->report->is_survey && is_complete(out)) {
        say(out, "surveyed");
    } else {
        say(out, out->report->verdict == POGO_VERDICT_NO_ROUTE ? "no route" : "undecided");
    }
}

static void say_closest(const writer *out) {
    begin_line(out, "closest");
    say_place(out, out->places->end);
    say_room(out, out->report->end_room);
    say(out, out->report->is_blocked ? ", which blocks the way, after " : ", after ");
    say_seconds(out, out->report->ticks);
    say(out, "; the exit is at ");
    say_place(out, out->places->exit);
    say_room(out, out->places->exit_room);
    if (out->is_exit_in_wall) {
        say(out, ", inside a wall");
    }
}

static void say_resolution(const writer *out) {
    const pogo_check_report *report = out->report;
    if (report->is_walled_off) {
        begin_line(out, "cause");
        say(out, "the exit is walled off: no gap leads to it, at any resolution");
        return;
    }
    if (report->proof == POGO_PROOF_KINDER) {
        begin_line(out, "cause");
        say(out, "the exit is out of reach at any timing, even with every benefit of the doubt");
        return;
    }
    begin_line(out, "tried");
    say(out, "inputs down to %d tick%s and places down to 1/%d tile, in ", (int)report->hold_ticks,
        report->hold_ticks == 1 ? "" : "s", (int)pogo_round(1 / report->precision));
    say_states(out);
    if (report->has_tried_timing) {
        begin_line(out, "timing");
        say(out,
            "every 6 ticks of each moving thing's round, but only roughly for several at once");
    }
}

static void say_stop(const writer *out) {
    begin_line(out, "stopped");
    if (out->report->status == POGO_SOLVER_CANCELED) {
        say(out, "when told to, after ");
    } else {
        const bool is_memory = out->report->status == POGO_SOLVER_MEMORY_LIMIT;
        say(out, "at the limit on %s, after ", is_memory ? "memory" : "states");
    }
    say_states(out);
}

static void say_coins(const writer *out) {
    const int coins = (int)out->report->coins;
    const int missed = (int)out->places->missed_coin_count;
    begin_line(out, "coins");
    if (missed == 0) {
        say(out, "%d of %d can be reached", coins, coins);
        return;
    }
    if (is_complete(out)) {
        say(out, "%d of %d can be reached; %s: ", coins - missed, coins,
            out->report->unsure_because || out->report->is_reach_undecided ? "no way was found to"
                                                                           : "out of reach");
    } else {
        say(out, "%d of %d reached so far; undecided: ", coins - missed, coins);
    }
    say_places(out, out->places->missed_coins, out->places->missed_coin_rooms, missed);
    if (out->places->has_coarse_miss) {
        begin_line(out, "");
        if (out->report->hold_ticks > 1) {
            say(out, "with inputs of %d ticks or more", (int)out->report->hold_ticks);
        } else {
            say(out, "with a limited effort");
        }
    }
}

static void say_traps(const writer *out) {
    const int32_t count = out->places->trap_count;
    begin_line(out, "traps");
    if (count == 0) {
        say(out, is_complete(out) ? "none" : "none so far");
        return;
    }
    say(out, "%s%d place%s with no way %sto the exit: ", is_complete(out) ? "" : "at least ",
        (int)count, count == 1 ? "" : "s", out->report->unsure_because ? "found " : "");
    for (int32_t i = 0; i < count && begin_item(out, i, count); i++) {
        const pogo_trap *trap = &out->places->traps[i];
        say_place(out, trap->first);
        if (trap->tile_count > 1) {
            say(out, " to ");
            say_place(out, trap->last);
        }
    }
}

static void say_leap(const writer *out, const pogo_leap *leap) {
    static const char *const verbs[] = {[POGO_ACTION_JUMP] = "jump", [POGO_ACTION_DASH] = "dash"};
    const bool has_verb = (size_t)leap->action < COUNT_OF(verbs) && verbs[leap->action];
    say(out, "the %s at ", has_verb ? verbs[leap->action] : "move");
    say_place(out, leap->place);
    say_room(out, leap->room);
    say(out, ", after ");
    say_seconds(out, leap->tick);
    say(out, ", has a window of %d tick%s (%d ms)", (int)leap->window_ticks,
        leap->window_ticks == 1 ? "" : "s", (int)leap->window_ticks * THOUSAND / POGO_TICK_RATE);
}

static void say_leaps(const writer *out, int32_t min_window) {
    const pogo_check_report *report = out->report;
    int as_hard = 0;
    int too_hard = 0;
    for (int32_t i = 0; i < report->leap_count; i++) {
        as_hard += report->leaps[i].window_ticks == report->window_ticks;
        too_hard += report->leaps[i].window_ticks < min_window;
    }
    begin_line(out, "leaps");
    say(out, "%d on the route", (int)report->leap_count);
    if (!report->hardest) {
        say(out, report->leap_count > 0 ? ", with half a second or more for each" : "");
        return;
    }
    begin_line(out, "hardest");
    say_leap(out, report->hardest);
    if (as_hard > 1) {
        say(out, "; so %s %d more", as_hard == 2 ? "has" : "have", as_hard - 1);
    }
    if (report->is_too_hard) {
        begin_line(out, "too hard");
        say(out, "no route %s found with %d ticks for every leap; this one has %d with less",
            is_complete(out) ? "was" : "has yet been", (int)min_window, too_hard);
    }
}

static void say_why_not(const writer *out) {
    if (!out->report->is_survey) {
        say_closest(out);
    }
    if (out->report->verdict == POGO_VERDICT_UNDECIDED && out->report->unsure_because) {
        begin_line(out, "unsure");
        say(out, "no route was found, but %.200s", out->report->unsure_because);
    }
    if (out->report->verdict != POGO_VERDICT_NO_ROUTE) {
        return;
    }
    if (!out->report->is_survey) {
        say_resolution(out);
    }
    if (out->places->missed_key_count > 0 && out->report->room_count == 1) {
        begin_line(out, "keys");
        say(out, "out of reach: ");
        say_places(out, out->places->missed_keys, NULL, out->places->missed_key_count);
    }
}

void pogo__summary_write(pogo__summary *summary, const pogo_check_report *report,
                         const pogo_check_options *options) {
    const writer out = {summary->text, &summary->shown, report, summary->is_exit_in_wall,
                        summary->bounds};
    const bool is_solved = report->verdict == POGO_VERDICT_SOLVED;
    say_verdict(&out);
    pogo__text_copy(summary->headline, sizeof summary->headline, summary->text);
    if (!is_solved) {
        say_why_not(&out);
    } else if (report->is_tight) {
        begin_line(&out, "tight");
        say(&out, "at ");
        say_place(&out, summary->shown.tight);
        say_room(&out, report->tight_room);
        say(&out, " the route needs inputs shorter than 6 ticks (0.1 s)");
    }
    if (options->difficulty && is_solved) {
        say_leaps(&out, options->min_window);
    }
    if (report->coins > 0 && !options->skip_coins) {
        say_coins(&out);
    }
    if (options->traps && is_solved && report->room_count == 1) {
        say_traps(&out);
    }
    if (!is_complete(&out)) {
        say_stop(&out);
    }
    say(&out, "\n");
}
