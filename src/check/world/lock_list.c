// Hands a world's soft-locks to the report, with what he holds in each, and as replays.
#include "check/world/world.h"

static bool list_lock(pogo_check *check, pogo__lock *lock, pogo_error *error) {
    lock->held = pogo__allocate(check->items.count, sizeof *lock->held, error);
    if (!lock->held) {
        return false;
    }
    pogo_soft_lock shown = {
        .room = lock->spot.room,
        .tile = pogo__tile_at(check->model.rooms[lock->spot.room].bounds, lock->spot.tile),
        .held = lock->held,
    };
    pogo__items_time(check, &lock->inputs, lock->held);
    for (int32_t i = 0; i < (int32_t)check->items.count; i++) {
        if (lock->held[i] >= 0) {
            lock->held[shown.held_count++] = i;
        }
    }
    return pogo__array_append(&check->world->shown_locks, &shown, 1, sizeof shown, error);
}

bool pogo__locks_list(pogo_check *check, pogo_error *error) {
    pogo__world *world = check->world;
    for (size_t i = 0; i < world->locks.count; i++) {
        if (!list_lock(check, (pogo__lock *)world->locks.items + i, error)) {
            return false;
        }
    }
    check->report.soft_locks = world->shown_locks.items;
    check->report.soft_lock_count = (int32_t)world->shown_locks.count;
    return true;
}

pogo_replay *pogo_check_create_lock_replay(const pogo_check *check, int32_t soft_lock,
                                           pogo_error *error) {
    if (soft_lock < 0 || soft_lock >= check->report.soft_lock_count) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "there is no soft-lock %d; the check found %d",
                       (int)soft_lock, (int)check->report.soft_lock_count);
        return NULL;
    }
    const pogo__lock *locks = check->world->locks.items;
    return pogo__replay_of(check, &locks[soft_lock].inputs, error);
}
