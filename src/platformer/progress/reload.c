// Carries a run over to an edited level or world.
#include "platformer/play/actors.h"
#include "platformer/progress/progress.h"

// A level alone is being tried out, so its coins and checkpoints are there to be tried again.
// Without the memory for the text, he has only what pogo_platformer_carry_over adds to this.
static void carry_progress(const pogo_platformer *platformer, pogo_platformer_state *state,
                           const pogo_platformer *old_platformer,
                           const pogo_platformer_state *old) {
    const bool is_alone = platformer->game->room_count == 1;
    pogo__pen measure = {0};
    pogo__progress_pen(&measure, old_platformer, old, is_alone);
    char *text = pogo__allocate(measure.length + 1, 1, NULL);
    if (text) {
        pogo__progress_pen(&(pogo__pen){.text = text, .size = measure.length + 1}, old_platformer,
                           old, is_alone);
    }
    if (!text || !pogo_sim_resume(&platformer->sim, state, NULL, text, NULL)) {
        pogo_sim_init(&platformer->sim, state, NULL);
    }
    free(text);
}

// The room that is `old` after the edit, or NULL.
static const pogo_platformer *find_room(const pogo__game *game, const pogo_platformer *old) {
    if (game->room_count == 1 && old->game->room_count == 1) {
        return game->rooms;
    }
    const uint64_t key = pogo__room_key(old);
    for (int32_t i = 0; i < game->room_count; i++) {
        if (pogo__room_key(&game->rooms[i]) == key) {
            return &game->rooms[i];
        }
    }
    return NULL;
}

// He is made anew, since his size and abilities may have changed.
static void carry_hero(const pogo_platformer *room, pogo_platformer_state *state,
                       const pogo_platformer *old_room, const pogo_platformer_state *old) {
    state->hero = pogo__hero_at(room, state, pogo_body_feet(&old->hero.body));
    state->hero.facing = old->hero.facing;
    pogo__extras *extras = pogo__extras_of(room, state);
    const pogo__extras *before = pogo__extras_of(old_room, old);
    if (!extras) {
        return;
    }
    if (before && extras->health > 0) {
        const int32_t lost = pogo__controller_of(old_room, old)->settings.health - before->health;
        extras->health = fixed_max(extras->health - lost, 1);
    }
    const pogo_tick tick = pogo__idle_tick(room);
    pogo__enter_room(state, room, &tick);
    pogo__index_clear(room, state);
}

static bool has_taken(const pogo_platformer *room, const pogo_platformer_state *state,
                      const pogo_thing *key) {
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        if (thing->role == POGO_ROLE_KEY && pogo_rect_overlaps(thing->area, key->area) &&
            pogo__is_gone(state, thing)) {
            return true;
        }
    }
    return false;
}

// Without his keys, a hero who is past a door would be shut in.
static void carry_unmoved_keys(const pogo_platformer *room, pogo_platformer_state *state,
                               const pogo_platformer *old_room, const pogo_platformer_state *old) {
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        if (thing->role == POGO_ROLE_KEY && !pogo__is_gone(state, thing) &&
            has_taken(old_room, old, thing)) {
            state->unlocked |= thing->locks;
            pogo_thing_remove(thing, state);
        }
    }
}

void pogo_platformer_carry_over(const pogo_platformer *platformer, pogo_platformer_state *state,
                                const pogo_platformer *old_platformer,
                                const pogo_platformer_state *old) {
    const pogo_platformer *old_room = pogo__room_in_play(old_platformer, old);
    const pogo_platformer *room = find_room(platformer->game, old_room);
    carry_progress(platformer, state, old_platformer, old);
    state->clock = old->clock;
    state->deaths = old->deaths;
    if (room) {
        carry_unmoved_keys(room, state, old_room, old);
    }
    if (room && old->phase == POGO_PLATFORMER_PLAYING) {
        carry_hero(room, state, old_room, old);
    }
}
