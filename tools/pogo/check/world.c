// What `pogo check` prints of rooms, items and soft-locks.
#include <math.h>
#include <string.h>

#include "../report.h"
#include "job.h"

enum {
    MOST_LISTED = 12, // of rooms; JSON has them all
};

static bool is_world(const pogo_check_report *found) {
    return found->room_count > 1;
}

static void begin_line(const char *label) {
    printf("  %-9s", label);
}

static void print_place(const pogo_check_report *found, int32_t room, pogo_vec2 tile) {
    printf("%d,%d", (int)tile.x, (int)tile.y);
    if (is_world(found)) {
        fputs(" in ", stdout);
        print_plainly(found->rooms[room].name);
    }
}

static void print_item(const pogo_check_report *found, const pogo_check_item *item) {
    print_plainly(item->name);
    fputs(" at ", stdout);
    print_place(found, item->room, item->tile);
}

static bool is_missed(const pogo_room_report *room) {
    return !room->is_reached;
}

static bool has_fight(const pogo_room_report *room) {
    return room->is_fight_assumed;
}

static bool is_unsettled(const pogo_room_report *room) {
    return room->is_unsettled;
}

// Returns how many there are. `lead` is printed only if there are any.
static int32_t print_rooms(const pogo_check_report *found, const char *lead,
                           bool (*is_listed)(const pogo_room_report *room)) {
    int32_t count = 0;
    for (int32_t i = 0; i < found->room_count; i++) {
        if (is_listed(&found->rooms[i]) && count++ < MOST_LISTED) {
            fputs(count == 1 ? lead : ", ", stdout);
            print_plainly(found->rooms[i].name);
        }
    }
    if (count > MOST_LISTED) {
        printf(" and %d more", (int)(count - MOST_LISTED));
    }
    return count;
}

static void print_reach(const pogo_check_report *found) {
    begin_line("rooms");
    printf("%d of %d can be reached", (int)found->rooms_reached, (int)found->room_count);
    print_rooms(found, found->is_reach_undecided ? "; no way was found to: " : "; out of reach: ",
                is_missed);
    putchar('\n');
    const char *label = "missed";
    for (int32_t i = 0; i < found->item_count; i++) {
        const pogo_check_item *item = &found->items[i];
        if (!item->is_reached && !item->is_taken_out) {
            begin_line(label);
            print_item(found, item);
            puts(found->is_reach_undecided ? ": no way was found" : ": out of reach");
            label = "";
        }
    }
}

static void print_order(const pogo_check_report *found) {
    for (int32_t i = 0; i < found->item_count && found->items[i].tick >= 0; i++) {
        begin_line(i == 0 ? "takes" : "");
        print_item(found, &found->items[i]);
        printf(", after %.1f s\n", (double)found->items[i].tick / POGO_TICK_RATE);
    }
}

static bool has_need(const pogo_check_report *found, int32_t item, pogo_need need) {
    int32_t first = 0;
    while (strcmp(found->items[first].name, found->items[item].name) != 0) {
        first++;
    }
    return first == item && found->items[item].need == need && !found->items[item].is_taken_out;
}

static void print_need(const pogo_check_report *found, const char *label, pogo_need need) {
    int32_t count = 0;
    for (int32_t i = 0; i < found->item_count; i++) {
        if (has_need(found, i, need)) {
            if (count++ == 0) {
                begin_line(label);
            }
            fputs(count > 1 ? ", " : "", stdout);
            print_plainly(found->items[i].name);
        }
    }
    if (count > 0) {
        puts(need == POGO_NEED_UNDECIDED ? ": needed or not, it is undecided" : "");
    } else if (need == POGO_NEED_NEEDED) {
        begin_line(label);
        puts("nothing was shown to be needed");
    }
}

static void print_lock(const pogo_check_report *found, const pogo_soft_lock *lock) {
    begin_line("");
    print_place(found, lock->room, lock->tile);
    fputs(lock->held_count > 0 ? ", holding " : ", holding nothing", stdout);
    for (int32_t i = 0; i < lock->held_count; i++) {
        fputs(i > 0 ? ", " : "", stdout);
        print_plainly(found->items[lock->held[i]].name);
    }
    putchar('\n');
}

static void print_locks(const check_job *job, const level_result *result) {
    const pogo_check_report *found = result->report;
    const bool is_whole = found->status == POGO_SOLVER_FINISHED && !found->locks_unsure_because;
    begin_line("traps");
    if (found->soft_lock_count == 0) {
        puts(is_whole ? "none" : "none so far");
    } else {
        printf("%s%d place%s with no way to the exit, even by dying%s\n",
               is_whole ? "" : "at least ", (int)found->soft_lock_count,
               found->soft_lock_count == 1 ? "" : "s",
               job->record ? "" : "; --record writes a replay into each");
    }
    for (int32_t i = 0; i < found->soft_lock_count; i++) {
        print_lock(found, &found->soft_locks[i]);
        if (result->lock_records && result->lock_records[i].text[0] != '\0') {
            begin_line("");
            fputs("  replay ", stdout);
            print_plainly(result->lock_records[i].text);
            putchar('\n');
        }
    }
    if (found->locks_unsure_because) {
        begin_line("");
        printf("there may be more, since %s\n", found->locks_unsure_because);
    }
    if (print_rooms(found, "  assumed  that he wins the fight and gets on, in ", has_fight) > 0) {
        putchar('\n');
    }
}

void print_world(const check_job *job, const level_result *result) {
    const pogo_check_report *found = result->report;
    const bool is_solved = found->verdict == POGO_VERDICT_SOLVED;
    for (size_t i = 0; i < job->search.without_count; i++) {
        begin_line(i == 0 ? "without" : "");
        print_plainly(job->search.without[i]);
        putchar('\n');
    }
    if (is_world(found)) {
        print_reach(found);
    }
    if (is_world(found) || job->search.needs || job->search.without_count > 0) {
        print_order(found);
    }
    if (job->search.needs && is_solved) {
        print_need(found, "needs", POGO_NEED_NEEDED);
        print_need(found, "optional", POGO_NEED_OPTIONAL);
        print_need(found, "unsure", POGO_NEED_UNDECIDED);
    }
    if (print_rooms(found, "  doubt    a way on was neither found nor ruled out in ",
                    is_unsettled) > 0) {
        putchar('\n');
    }
    if (is_world(found) && job->search.traps && is_solved) {
        print_locks(job, result);
    }
}

static void report_rooms(report *out, const char *key, const pogo_check_report *found,
                         bool (*is_listed)(const pogo_room_report *room)) {
    report_begin_list(out, key);
    for (int32_t i = 0; i < found->room_count; i++) {
        if (is_listed(&found->rooms[i])) {
            report_text(out, NULL, found->rooms[i].name);
        }
    }
    report_end_list(out);
}

static void report_items(report *out, const pogo_check_report *found) {
    report_begin_list(out, "items");
    for (int32_t i = 0; i < found->item_count; i++) {
        const pogo_check_item *item = &found->items[i];
        report_begin(out, item->name);
        report_text(out, "room", found->rooms[item->room].name);
        report_pair(out, "place", item->tile);
        report_bool(out, "reached", item->is_reached);
        report_number(out, "tick", item->tick >= 0 ? (double)item->tick : (double)NAN);
        report_end(out);
    }
    report_end_list(out);
}

static void report_need(report *out, const char *key, const pogo_check_report *found,
                        pogo_need need) {
    report_begin_list(out, key);
    for (int32_t i = 0; i < found->item_count; i++) {
        if (has_need(found, i, need)) {
            report_text(out, NULL, found->items[i].name);
        }
    }
    report_end_list(out);
}

static void report_locks(report *out, const level_result *result) {
    const pogo_check_report *found = result->report;
    report_begin_list(out, "traps");
    for (int32_t i = 0; i < found->soft_lock_count; i++) {
        const pogo_soft_lock *lock = &found->soft_locks[i];
        report_begin(out, "trap");
        report_text(out, "room", found->rooms[lock->room].name);
        report_pair(out, "first", lock->tile);
        report_pair(out, "last", lock->tile);
        if (result->lock_records && result->lock_records[i].text[0] != '\0') {
            report_text(out, "record", result->lock_records[i].text);
        }
        report_begin_list(out, "holding");
        for (int32_t held = 0; held < lock->held_count; held++) {
            report_text(out, NULL, found->items[lock->held[held]].name);
        }
        report_end_list(out);
        report_end(out);
    }
    report_end_list(out);
    report_bool(out, "traps_certain",
                found->verdict == POGO_VERDICT_SOLVED && found->status == POGO_SOLVER_FINISHED &&
                    !found->locks_unsure_because);
    report_rooms(out, "fights_assumed", found, has_fight);
}

void report_world(report *out, const check_job *job, const level_result *result) {
    const pogo_check_report *found = result->report;
    const pogo_check_summary *summary = result->summary;
    report_number(out, "rooms", found->room_count);
    report_number(out, "rooms_reached", found->rooms_reached);
    report_items(out, found);
    if (job->search.needs) {
        report_need(out, "needs", found, POGO_NEED_NEEDED);
        report_need(out, "needs_undecided", found, POGO_NEED_UNDECIDED);
    }
    if (!is_world(found)) {
        return;
    }
    report_rooms(out, "missed_rooms", found, is_missed);
    report_rooms(out, "unsettled_rooms", found, is_unsettled);
    report_bool(out, "reach_certain", !found->is_reach_undecided);
    report_text(out, "end_room", found->rooms[found->end_room].name);
    if (found->is_tight) {
        report_text(out, "tight_room", found->rooms[found->tight_room].name);
    }
    report_begin_list(out, "missed_coin_rooms");
    for (int32_t i = 0; i < summary->missed_coin_count; i++) {
        report_text(out, NULL, found->rooms[summary->missed_coin_rooms[i]].name);
    }
    report_end_list(out);
    if (job->search.traps) {
        report_locks(out, result);
    }
}
