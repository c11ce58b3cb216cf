// Turns the rules' events into sound, dust, sparkle and shake.
#include <pogo/load.h>

#include <math.h>

#include "kit/kit.h"

enum {
    STEP_TICKS = 11,  // between puffs of dust from running feet
    SOFT_LANDING = 6, // tiles a second; anything slower is silent
    HARD_LANDING = 24,
};

#define SHAKE_SECONDS 0.25f
#define LANDING_SQUASH 0.3f
#define JUMP_SQUASH (-0.2f)
#define WIDEST_PAN 0.5f

typedef enum burst_kind {
    NO_BURST,
    PUFF,
    CLOUD,
    GLINT,
    STARS,
    FIREWORK,
} burst_kind;

// Lengths are in tiles.
static const struct burst {
    pogo__art_name art;
    pogo_range life;
    pogo_range speed;
    pogo_vec2 area;
    float gravity;
    float drag;
} bursts[] = {
    [PUFF] = {ART_DUST, {0.2f, 0.35f}, {0.3f, 1.8f}, {0.7f, 0}, -4, 4},
    [CLOUD] = {ART_DUST, {0.3f, 0.55f}, {2, 6}, {0.6f, 0.6f}, -3, 5},
    [GLINT] = {ART_SPARKLE, {0.25f, 0.45f}, {1.5f, 4}, {0.4f, 0.4f}, -2, 4},
    [STARS] = {ART_SPARKLE, {0.4f, 0.8f}, {3, 8}, {0.5f, 0.5f}, 4, 4},
    [FIREWORK] = {ART_SPARKLE, {0.7f, 1.6f}, {4, 14}, {0.5f, 0.5f}, 6, 2.5f},
};

static const struct reaction {
    const char *sound;
    burst_kind burst;
    int32_t count;
    float shake; // in built-in pixels
} reactions[KIT_EVENT_COUNT] = {
    [POGO_PLATFORMER_JUMPED] = {"sounds/jump.synth", PUFF, 3, 0},
    [POGO_PLATFORMER_AIR_JUMPED] = {"sounds/air_jump.synth", CLOUD, 5, 0},
    [POGO_PLATFORMER_WALL_JUMPED] = {"sounds/wall_jump.synth", PUFF, 4, 0},
    [POGO_PLATFORMER_LANDED] = {"sounds/land.synth", PUFF, 5, 0},
    [POGO_PLATFORMER_DASHED] = {"sounds/dash.synth", CLOUD, 6, 1},
    [POGO_PLATFORMER_BUMPED] = {"sounds/bump.synth", NO_BURST, 0, 0},
    [POGO_PLATFORMER_TOOK_COIN] = {"sounds/coin.synth", GLINT, 6, 0},
    [POGO_PLATFORMER_TOOK_KEY] = {"sounds/key.synth", STARS, 12, 0},
    [POGO_PLATFORMER_OPENED_DOOR] = {"sounds/door.synth", CLOUD, 14, 2},
    [POGO_PLATFORMER_SPRANG] = {"sounds/spring.synth", PUFF, 4, 0},
    [POGO_PLATFORMER_STOMPED] = {"sounds/stomp.synth", CLOUD, 9, 1.5f},
    [POGO_PLATFORMER_REACHED_CHECKPOINT] = {"sounds/checkpoint.synth", STARS, 12, 0},
    [POGO_PLATFORMER_DIED] = {"sounds/die.synth", CLOUD, 12, 3},
    [POGO_PLATFORMER_RETURNED] = {"sounds/return.synth", GLINT, 8, 0},
    [POGO_PLATFORMER_FINISHED] = {"sounds/finish.synth", FIREWORK, 60, 0},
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
    return true;
}

void pogo__kit_notice_leap(pogo_kit *kit, const pogo_frame *frame) {
    kit->camera = pogo__kit_camera_for(kit, frame);
    if (kit->last.leaps != frame->run.leaps) {
        pogo_particles_clear(kit->particles);
        kit->last = (pogo__memories){.leaps = frame->run.leaps, .ground = pogo__hero_feet(frame)};
    }
}

static void add_burst(pogo_kit *kit, burst_kind kind, pogo_vec2 place, int32_t count) {
    const struct burst *burst = &bursts[kind];
    const pogo__art_clip *art = &kit->art.clips[burst->art];
    const float tile = kit->info->tile_size.y;
    const pogo_particle_style style = {
        .life = burst->life,
        .area = pogo__kit_point(kit, burst->area),
        .speed = {burst->speed.low * tile, burst->speed.high * tile},
        .gravity = {0, burst->gravity * tile},
        .drag = burst->drag,
        .size = {art->is_own ? 0 : tile, 0},
        .sprite = art->still,
        .atlas = art->atlas,
        .clip = art->atlas ? &art->clip : NULL,
    };
    pogo_particles_burst(kit->particles, &style, pogo__kit_point(kit, place), count);
}

static void play_sound(const pogo_kit *kit, const pogo_event *event, float volume) {
    const pogo_camera *camera = &kit->camera;
    const float across = pogo_camera_to_screen(camera, pogo__kit_point(kit, event->position)).x;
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

static void react(pogo_kit *kit, const pogo_event *event, uint32_t clock) {
    const bool is_landing = event->kind == POGO_PLATFORMER_LANDED;
    if (event->kind < 0 || event->kind >= KIT_EVENT_COUNT ||
        (is_landing && event->amount < SOFT_LANDING)) {
        return;
    }
    const struct reaction *reaction = &reactions[event->kind];
    const float force = is_landing ? fminf(event->amount / HARD_LANDING, 1) : 1;
    const float art_pixel = pogo_camera_scale(&kit->camera) * kit->info->tile_size.y / ART_TILE;
    play_sound(kit, event, force);
    add_burst(kit, reaction->burst, event->position,
              (int32_t)ceilf((float)reaction->count * force));
    pogo_camera_shake(&kit->camera, reaction->shake * art_pixel, SHAKE_SECONDS);
    remember(&kit->last, event, force, clock);
}

static void raise_dust(pogo_kit *kit, const pogo_platformer_state *state) {
    const pogo_pose pose = pogo_hero_pose(&state->hero);
    const bool scuffs = pose == POGO_POSE_RUN || pose == POGO_POSE_SLIDE;
    if (state->phase == POGO_PLATFORMER_PLAYING &&
        (pose == POGO_POSE_DASH || (scuffs && state->clock % STEP_TICKS == 0))) {
        add_burst(kit, PUFF, pogo_body_feet(&state->hero.body), 1);
    }
}

void pogo_kit_on_tick(pogo_kit *kit, const pogo_frame *frame, const pogo_events *events) {
    const pogo_platformer_state *before = frame->previous;
    const pogo_platformer_state *state = frame->current;
    if (!state) {
        return;
    }
    pogo__kit_notice_leap(kit, frame);
    if (before->hero.pose != state->hero.pose || before->phase != state->phase) {
        kit->last.pose_clock = state->clock;
    }
    raise_dust(kit, state);
    for (int32_t i = 0; i < events->count; i++) {
        react(kit, &events->items[i], state->clock);
    }
}
