// Turns the rules' events into sound, dust, sparkle, shake and rumble.
#include <pogo/app.h>
#include <pogo/load.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "kit/kit.h"

enum {
    STEP_TICKS = 11,  // between puffs of dust from running feet
    SOFT_LANDING = 6, // tiles a second; anything slower is silent
    HARD_LANDING = 24,
    BREATH_TICKS = 47, // between a swimmer's bubbles
    WARNING_SIZE = 256,
};

#define SHAKE_SECONDS 0.25f
#define LANDING_SQUASH 0.3f
#define JUMP_SQUASH (-0.2f)
#define WIDEST_PAN 0.5f
#define RUMBLE_A_PIXEL 0.3f // of an event's shake
#define RUMBLE_SECONDS_A_PIXEL 0.08f
#define EARSHOT 4.0f // tiles beyond the view

typedef enum burst_kind {
    NO_BURST,
    PUFF,
    CLOUD,
    GLINT,
    STARS,
    FIREWORK,
    SPARKS,
    RUBBLE,
    SPLASH,
    BUBBLES,
} burst_kind;

// Lengths are in tiles.
static const struct burst {
    pogo__art_name art;
    pogo_range life;
    pogo_range speed;
    pogo_vec2 area;
    float gravity;
    float drag;
    float lift; // added to each one's speed upward
} bursts[] = {
    [PUFF] = {ART_DUST, {0.2f, 0.35f}, {0.3f, 1.8f}, {0.7f, 0}, -4, 4, 0},
    [CLOUD] = {ART_DUST, {0.3f, 0.55f}, {2, 6}, {0.6f, 0.6f}, -3, 5, 0},
    [GLINT] = {ART_SPARKLE, {0.25f, 0.45f}, {1.5f, 4}, {0.4f, 0.4f}, -2, 4, 0},
    [STARS] = {ART_SPARKLE, {0.4f, 0.8f}, {3, 8}, {0.5f, 0.5f}, 4, 4, 0},
    [FIREWORK] = {ART_SPARKLE, {0.7f, 1.6f}, {4, 14}, {0.5f, 0.5f}, 6, 2.5f, 0},
    [SPARKS] = {ART_SPARKLE, {0.12f, 0.25f}, {5, 10}, {0.2f, 0.2f}, 0, 9, 0},
    [RUBBLE] = {ART_RUBBLE, {0.4f, 0.7f}, {1, 5}, {0.8f, 0.8f}, 35, 0.5f, 5},
    [SPLASH] = {ART_DROP, {0.3f, 0.5f}, {1, 4}, {0.8f, 0}, 35, 0.5f, 8},
    [BUBBLES] = {ART_BUBBLE, {0.3f, 0.6f}, {0.2f, 1}, {0.5f, 0.5f}, -2, 2, 1},
};

static const struct reaction {
    const char *sound;
    burst_kind burst;
    int32_t count;
    float shake;   // in built-in pixels
    bool is_quiet; // it goes unnoticed far from the view
} reactions[KIT_EVENT_COUNT] = {
    [POGO_PLATFORMER_JUMPED] = {"sounds/jump.synth", PUFF, 3, 0, false},
    [POGO_PLATFORMER_AIR_JUMPED] = {"sounds/air_jump.synth", CLOUD, 5, 0, false},
    [POGO_PLATFORMER_WALL_JUMPED] = {"sounds/wall_jump.synth", PUFF, 4, 0, false},
    [POGO_PLATFORMER_LANDED] = {"sounds/land.synth", PUFF, 5, 0, false},
    [POGO_PLATFORMER_DASHED] = {"sounds/dash.synth", CLOUD, 6, 1, false},
    [POGO_PLATFORMER_BUMPED] = {"sounds/bump.synth", NO_BURST, 0, 0, false},
    [POGO_PLATFORMER_TOOK_COIN] = {"sounds/coin.synth", GLINT, 6, 0, false},
    [POGO_PLATFORMER_TOOK_KEY] = {"sounds/key.synth", STARS, 12, 0, false},
    [POGO_PLATFORMER_OPENED_DOOR] = {"sounds/door.synth", CLOUD, 14, 2, false},
    [POGO_PLATFORMER_SPRANG] = {"sounds/spring.synth", PUFF, 4, 0, false},
    [POGO_PLATFORMER_STOMPED] = {"sounds/stomp.synth", CLOUD, 9, 1.5f, false},
    [POGO_PLATFORMER_REACHED_CHECKPOINT] = {"sounds/checkpoint.synth", STARS, 12, 0, false},
    [POGO_PLATFORMER_DIED] = {"sounds/die.synth", CLOUD, 12, 3, false},
    [POGO_PLATFORMER_RETURNED] = {"sounds/return.synth", GLINT, 8, 0, false},
    [POGO_PLATFORMER_FINISHED] = {"sounds/finish.synth", FIREWORK, 60, 0, false},
    [POGO_PLATFORMER_HURT] = {"sounds/hurt.synth", SPARKS, 8, 2.5f, false},
    [POGO_PLATFORMER_HEALED] = {"sounds/heal.synth", GLINT, 8, 0, false},
    [POGO_PLATFORMER_SWUNG] = {"sounds/swing.synth", PUFF, 1, 0, false},
    [POGO_PLATFORMER_FIRED] = {"sounds/fire.synth", PUFF, 2, 0, true},
    [POGO_PLATFORMER_HIT] = {"sounds/hit.synth", SPARKS, 5, 1, true},
    [POGO_PLATFORMER_DEFEATED] = {"sounds/defeat.synth", CLOUD, 9, 1.5f, true},
    [POGO_PLATFORMER_BROKE] = {"sounds/break.synth", RUBBLE, 8, 1, true},
    [POGO_PLATFORMER_SWITCHED] = {"sounds/switch.synth", GLINT, 3, 0, false},
    [POGO_PLATFORMER_CLOSED_DOOR] = {"sounds/shut.synth", CLOUD, 8, 2, false},
    [POGO_PLATFORMER_TOOK_PICK_UP] = {"sounds/pick_up.synth", FIREWORK, 28, 0, false},
    [POGO_PLATFORMER_SPLASHED] = {"sounds/splash.synth", SPLASH, 10, 0, false},
    [POGO_PLATFORMER_STROKED] = {"sounds/stroke.synth", BUBBLES, 3, 0, false},
    [POGO_PLATFORMER_GRABBED_LEDGE] = {"sounds/grab.synth", PUFF, 2, 0, false},
    [POGO_PLATFORMER_VAULTED] = {"sounds/vault.synth", PUFF, 3, 0, false},
    [POGO_PLATFORMER_TRAVELLED] = {"sounds/travel.synth", STARS, 14, 0, false},
    [POGO_PLATFORMER_CROSSED] = {"sounds/cross.synth", NO_BURST, 0, 0, false},
    [POGO_PLATFORMER_SPAWN_FAILED] = {"sounds/dud.synth", PUFF, 1, 0, true},
};

bool pogo__kit_load_sounds(pogo_kit *kit, pogo_error *error) {
    const pogo_kit_options *options = &kit->options;
    for (size_t i = 0; options->mixer && i < KIT_EVENT_COUNT; i++) {
        kit->owns_sound[i] = i >= options->sound_count || !options->sounds[i];
        kit->sounds[i] = kit->owns_sound[i]
                             ? pogo_sound_load(pogo_kit_files(), reactions[i].sound, error)
                             : options->sounds[i];
        if (!kit->sounds[i]) {
            return false;
        }
    }
    if (options->mixer) {
        kit->talk.blip = pogo_sound_load(pogo_kit_files(), "sounds/talk.synth", error);
    }
    return kit->talk.blip || !options->mixer;
}

static void add_burst(pogo_kit *kit, burst_kind kind, pogo_vec2 place, int32_t count) {
    const struct burst *burst = &bursts[kind];
    const pogo__art_clip *art = &kit->art.clips[burst->art];
    const pogo_platformer_info *room = &kit->viewpoint.room->info;
    const float tile = room->tile_size.y;
    const pogo_particle_style style = {
        .life = burst->life,
        .area = pogo__point_in(room, burst->area),
        .speed = {burst->speed.low * tile, burst->speed.high * tile},
        .velocity = {0, -burst->lift * tile},
        .gravity = {0, burst->gravity * tile},
        .drag = burst->drag,
        .size = {art->is_own ? 0 : tile, 0},
        .sprite = art->still,
        .atlas = art->atlas,
        .clip = art->atlas ? &art->clip : NULL,
    };
    pogo_particles_burst(kit->particles, &style, pogo__point_in(room, place), count);
}

static void play_sound(const pogo_kit *kit, const pogo_event *event, float volume) {
    const pogo_camera *camera = &kit->viewpoint.camera;
    const float across =
        pogo_camera_to_screen(camera, pogo__point_in(&kit->viewpoint.room->info, event->position))
            .x;
    const float side = pogo_clamp(2 * across / camera->view_size.x - 1, -1, 1);
    pogo_mixer_play(kit->options.mixer, kit->sounds[event->kind],
                    &(pogo_play_options){.volume = volume, .pan = side * WIDEST_PAN});
}

static void remember(pogo__memories *last, const pogo_event *event, float force, uint32_t clock) {
    switch (event->kind) {
    case POGO_PLATFORMER_SPRANG:
        last->spring = event->index;
        last->spring_clock = clock;
        break;
    case POGO_PLATFORMER_LANDED:
        last->squash = LANDING_SQUASH * force;
        last->squash_clock = clock;
        break;
    case POGO_PLATFORMER_JUMPED:
    case POGO_PLATFORMER_AIR_JUMPED:
    case POGO_PLATFORMER_WALL_JUMPED:
        last->squash = JUMP_SQUASH;
        last->squash_clock = clock;
        break;
    default:
        break;
    }
}

void pogo__kit_warn(const pogo_kit *kit, const pogo_frame *frame, const char *message) {
    if (kit->options.on_warning) {
        kit->options.on_warning(message, kit->options.user);
    } else if (frame->app) {
        pogo_app_notify(frame->app, "%s", message);
    }
}

static void warn_of_failed_spawn(pogo_kit *kit, const pogo_frame *frame, int32_t kind) {
    const pogo_platformer_info *info = &kit->platformer->info;
    char message[WARNING_SIZE] = "an actor was not spawned: no kind of actor has the name given";
    if (kind >= 0 && kind < info->kind_count) {
        const char *name = info->kinds[kind].name;
        snprintf(message, sizeof message,
                 "a %.*s was not spawned: all %d actors are in use, so raise max_actors",
                 (int)strcspn(name, ","), name, (int)info->max_actors);
    }
    kit->has_warned = true;
    pogo__kit_warn(kit, frame, message);
}

static bool is_in_earshot(const pogo__viewpoint *eye, pogo_vec2 place) {
    const pogo_platformer_info *room = &eye->room->info;
    const pogo_rect view = pogo_camera_visible(&eye->camera);
    return pogo_rect_contains(pogo_rect_grow(view, EARSHOT * room->tile_size.y),
                              pogo__point_in(room, place));
}

// `heard` has a bit for each sound that this tick has played, so that a volley is no louder.
static void react(pogo_kit *kit, const pogo_frame *frame, const pogo_event *event,
                  uint64_t *heard) {
    const pogo_platformer_state *state = frame->current;
    const bool is_landing = event->kind == POGO_PLATFORMER_LANDED;
    const struct reaction *reaction = &reactions[event->kind];
    pogo__viewpoint *eye = &kit->viewpoint;
    if ((is_landing && event->amount < SOFT_LANDING) ||
        (reaction->is_quiet && !is_in_earshot(eye, event->position))) {
        return;
    }
    const float force = is_landing ? fminf(event->amount / HARD_LANDING, 1) : 1;
    const float art_pixel =
        pogo_camera_scale(&eye->camera) * eye->room->info.tile_size.y / ART_TILE;
    if (!(*heard >> event->kind & 1)) {
        play_sound(kit, event, force);
    }
    *heard |= UINT64_C(1) << event->kind;
    add_burst(kit, reaction->burst, event->position,
              (int32_t)ceilf((float)reaction->count * force));
    pogo_camera_shake(&eye->camera, reaction->shake * art_pixel, SHAKE_SECONDS);
    if (frame->app && frame->run.source == POGO_RUN_PLAYED) {
        pogo_app_rumble(frame->app, 0, reaction->shake * RUMBLE_A_PIXEL,
                        reaction->shake * RUMBLE_SECONDS_A_PIXEL);
    }
    remember(&kit->last, event, force, state->clock);
}

static void raise_dust(pogo_kit *kit, const pogo_platformer_state *state) {
    const pogo_pose pose = pogo_hero_pose(&state->hero);
    const bool scuffs = pose == POGO_POSE_RUN || pose == POGO_POSE_SLIDE;
    if (state->phase != POGO_PLATFORMER_PLAYING) {
        return;
    }
    if (pose == POGO_POSE_DASH || (scuffs && state->clock % STEP_TICKS == 0)) {
        add_burst(kit, PUFF, pogo_body_feet(&state->hero.body), 1);
    } else if (pose == POGO_POSE_SWIM && state->clock % BREATH_TICKS == 0) {
        add_burst(kit, BUBBLES, pogo_rect_center(pogo_box_to_rect(state->hero.body.box)), 1);
    }
}

// Whether the hero was sent somewhere. In a lone level the camera glides back after a death.
static bool has_cut(const pogo_kit *kit, const pogo_events *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const int32_t kind = events->items[i].kind;
        if (kind == POGO_PLATFORMER_TRAVELLED ||
            (kind == POGO_PLATFORMER_RETURNED && pogo__is_world(kit))) {
            return true;
        }
    }
    return false;
}

static bool changes_clip(const pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *before = frame->previous;
    const pogo_platformer_state *state = frame->current;
    const pogo__art_clip was = pogo__hero_clip(kit, before);
    const pogo__art_clip is = pogo__hero_clip(kit, state);
    return before->hero.pose != state->hero.pose || before->phase != state->phase ||
           pogo__art_frame(&was, 0) != pogo__art_frame(&is, 0);
}

static void note_event(pogo_kit *kit, const pogo_frame *frame, const pogo_event *event) {
    const pogo_platformer_state *state = frame->current;
    const pogo_platformer_info *room = &pogo__room_in_play(kit->platformer, frame->previous)->info;
    if (event->kind == POGO_PLATFORMER_SPAWN_FAILED && !kit->has_warned) {
        warn_of_failed_spawn(kit, frame, (int32_t)event->amount);
    } else if (event->kind == POGO_PLATFORMER_TOOK_PICK_UP && event->index >= 0 &&
               event->index < room->thing_count) {
        kit->last.gain = &room->things[event->index];
        kit->last.gain_clock = state->clock;
    }
}

void pogo_kit_on_tick(pogo_kit *kit, const pogo_frame *frame, const pogo_events *events) {
    const pogo_platformer_state *state = frame->current;
    if (!state) {
        return;
    }
    kit->talk.has_just_ended = false;
    kit->talk.answer = kit->talk.is_answering ? 0 : kit->talk.answer;
    pogo__kit_catch_up(kit, frame, has_cut(kit, events));
    if (changes_clip(kit, frame)) {
        kit->last.pose_clock = state->clock;
    }
    raise_dust(kit, state);
    const bool has_left =
        pogo__room_in_play(kit->platformer, frame->previous) != kit->viewpoint.room;
    uint64_t heard = 0;
    for (int32_t i = 0; i < events->count; i++) {
        pogo_event event = events->items[i];
        if (event.kind < 0 || event.kind >= KIT_EVENT_COUNT) {
            continue;
        }
        // Its place may be one in the last room, and was then beside him.
        event.position = has_left ? pogo_body_feet(&state->hero.body) : event.position;
        note_event(kit, frame, &event);
        react(kit, frame, &event, &heard);
    }
    // A spring is known by its number in its room.
    kit->last.spring_clock = has_left ? 0 : kit->last.spring_clock;
}
