// Strings beats into a level.
//
// A level is a run of acts. Each takes a theme that is new, if it can, and shows it up to three
// times, with other things between. Every so often there is a rest, with a checkpoint.
#include <pogo/math.h>

#include <string.h>

#include "generate/beats.h"
#include "generate/repertoire.h"

// The heat of a level's hardest beats, at the lowest difficulty and at the highest.
#define MILDEST_PEAK 0.15f
#define FIERCEST_PEAK 1.0f

// The part of the peak that any beat has, and what comes with each showing and with the distance.
#define BASE_HEAT 0.65f
#define HEAT_PER_SHOWING 0.1f
#define HEAT_OF_DISTANCE 0.15f

#define COOLING 0.85f // for each attempt after the first few

// Each showing makes a beat this much less likely to be picked again.
#define STALENESS 0.15f

enum {
    NO_BEAT = -1,
    EASY = 2, // difficulties
    HARD = 7,
    TRIES_TO_FIT = 12,
    SKY = 2,                   // rows above the highest jump
    FURTHEST_CHECKPOINT = 100, // from the last, after which the next rest has one
    SHORTEST_LAST_ACT = 24,
};

// The parts of an act.
typedef enum turn {
    TURN_THEME,
    TURN_COUNTER, // a second theme, unlike the first
    TURN_RELIEF,
    TURN_TREAT,
} turn;

static const turn acts[][5] = {
    {TURN_THEME, TURN_RELIEF, TURN_THEME, TURN_COUNTER, TURN_TREAT},
    {TURN_THEME, TURN_COUNTER, TURN_THEME, TURN_TREAT, TURN_THEME},
    {TURN_THEME, TURN_TREAT, TURN_COUNTER, TURN_THEME, TURN_COUNTER},
    {TURN_COUNTER, TURN_THEME, TURN_RELIEF, TURN_COUNTER, TURN_THEME},
};

typedef struct composer {
    pogo__site site;
    int32_t difficulty;
    float peak;
    int32_t end;        // the column at which the ending must have begun
    int32_t checkpoint; // the column of the last
    int32_t last;       // the kind of beat
    int32_t showings[BEAT_KIND_COUNT];
    bool has_twisted[BEAT_KIND_COUNT]; // after which a theme has no more to say
} composer;

static void name_stretch(pogo__site *site, const char *name, int32_t x) {
    pogo_beat *beat = pogo__array_add(&site->draft->beats, 1, sizeof *beat, site->error);
    if (beat) {
        *beat = (pogo_beat){name, x, site->x - x};
    }
    site->has_failed |= !beat;
}

// `unlike` is a beat to contrast with: a climb is set against a crossing.
static int32_t pick(composer *work, pogo__beat_part part, int32_t unlike) {
    int32_t picked = NO_BEAT;
    float total = 0;
    for (int32_t i = 0; i < BEAT_KIND_COUNT; i++) {
        const pogo__beat_kind *kind = &pogo__beat_kinds[i];
        const bool is_alike = unlike != NO_BEAT && kind->climbs && pogo__beat_kinds[unlike].climbs;
        if (kind->part != part || i == unlike || i == work->last || is_alike) {
            continue;
        }
        const float showings = (float)work->showings[i];
        const float freshness = showings == 0 ? 1 : STALENESS / showings;
        const float weight = pogo__beat_weight(kind, &work->site, work->difficulty) * freshness;
        total += weight;
        if (weight > 0 && pogo_random_chance(&work->site.random, weight / total)) {
            picked = i;
        }
    }
    return picked;
}

static void set_mood(composer *work, int32_t kind) {
    pogo__site *site = &work->site;
    const int32_t seen = work->showings[kind];
    // A hard level takes the basics as read, an easy one has no twists, and a long one varies them.
    const int32_t known = seen + (work->difficulty >= HARD && work->last != NO_BEAT);
    const int32_t showing = known > SHOWING_TWIST ? pogo__roll(site, 1, 2) : known;
    site->showing = (pogo__showing)pogo__fewest(
        showing, work->difficulty <= EASY ? SHOWING_DEVELOPMENT : SHOWING_TWIST);
    site->heat = work->peak * (BASE_HEAT + HEAT_PER_SHOWING * (float)site->showing +
                               HEAT_OF_DISTANCE * (float)site->x / (float)work->end);
}

// The ground after a beat. It is shorter in a hard level, which keeps the pressure on. Where the
// land has been level for long, it goes on up or down a slope.
static void lay_breather(pogo__site *site, bool was_level) {
    const int32_t width = pogo__size_stretch(site) + pogo__by_heat(site, 0, -1);
    pogo__lay_ground(site, width);
    if (was_level && pogo__roll(site, 0, 2) > 0) {
        const int32_t change = pogo__roll(site, 1, 2);
        pogo__lay_slope(site, change * pogo__lean(site, change));
        pogo__lay_ground(site, width - 1);
    } else {
        pogo__lay_ground(site, pogo__roll(site, 0, 1));
    }
}

// Builds a beat and the ground after it, or leaves all as it was if they do not fit.
static bool try_beat(composer *work, int32_t index) {
    if (index == NO_BEAT) {
        return false;
    }
    pogo__site *site = &work->site;
    pogo__draft *draft = site->draft;
    const pogo__beat_kind *kind = &pogo__beat_kinds[index];
    const pogo__site before = *site;
    const size_t things = draft->things.count;
    const size_t beats = draft->beats.count;
    const int32_t limit = pogo__size_highland(site) + (kind->climbs ? -site->hero.step : 2);
    set_mood(work, index);
    if (site->floor > limit) {
        pogo__beat_descent(site);
        lay_breather(site, false);
        name_stretch(site, "descent", before.x);
    }
    const int32_t x = site->x;
    const int32_t floor = site->floor;
    kind->build(site);
    lay_breather(site, kind->part != PART_RELIEF && site->floor == floor);
    name_stretch(site, kind->name, x);
    if (site->x <= work->end || site->has_failed) {
        work->showings[index]++;
        work->has_twisted[index] = site->showing == SHOWING_TWIST;
        work->last = index;
        return !site->has_failed;
    }
    const size_t first = (size_t)before.x * DRAFT_ROWS;
    memset(draft->cells + first, 0,
           ((size_t)draft->width * DRAFT_ROWS - first) * sizeof *draft->cells);
    draft->things.count = things;
    draft->beats.count = beats;
    const pogo_random random = site->random;
    *site = before;
    site->random = random;
    return false;
}

// Plays `wanted` or, failing that, whatever fits.
static bool play(composer *work, int32_t wanted) {
    if (wanted != NO_BEAT && (work->has_twisted[wanted] || wanted == work->last)) {
        wanted = pick(work, pogo__beat_kinds[wanted].part, wanted);
    }
    bool is_built = try_beat(work, wanted);
    for (int32_t i = 0; i < TRIES_TO_FIT && !is_built; i++) {
        is_built = try_beat(work, pick(work, i % 3 == 2 ? PART_RELIEF : PART_THEME, NO_BEAT));
    }
    return is_built;
}

static void rest_if_due(composer *work) {
    pogo__site *site = &work->site;
    const int32_t x = site->x;
    const int32_t stretch = pogo__size_stretch(site);
    const int32_t spacing = pogo__fewest(stretch * (12 + work->difficulty), FURTHEST_CHECKPOINT);
    if (x - work->checkpoint < spacing || work->end - x < SHORTEST_LAST_ACT + stretch) {
        return;
    }
    if (!site->for_text) {
        pogo__put_thing(site, (pogo__draft_thing){.role = POGO_ROLE_CHECKPOINT,
                                                  .area = {(float)x, (float)site->floor, 1, 2}});
    }
    pogo__lay_ground(site, stretch + 1);
    name_stretch(site, "rest", x);
    work->checkpoint = x;
}

static bool play_act(composer *work, bool is_first) {
    const bool opens_gently = is_first && work->difficulty < HARD;
    const turn *turns = acts[opens_gently ? 0 : pogo__roll(&work->site, 1, COUNT_OF(acts) - 1)];
    const int32_t theme = pick(work, PART_THEME, NO_BEAT);
    const int32_t counter = pick(work, PART_THEME, theme);
    for (size_t i = 0; i < COUNT_OF(acts[0]); i++) {
        int32_t kind = turns[i] == TURN_THEME ? theme : counter;
        if (turns[i] == TURN_RELIEF || turns[i] == TURN_TREAT) {
            kind = pick(work, turns[i] == TURN_RELIEF ? PART_RELIEF : PART_TREAT, NO_BEAT);
        }
        if (!play(work, kind)) {
            return false;
        }
        rest_if_due(work);
    }
    return true;
}

static int32_t width_of_ending(const pogo__site *site) {
    return site->hero.width + 6;
}

// It stands on the floor in the middle of a column, and is as large as the kit's picture of it.
static void put_marker(pogo__site *site, pogo_role role, int32_t x, pogo_vec2 size) {
    const pogo_rect area = {(float)x + (1 - size.x) / 2, (float)site->floor, size.x, size.y};
    pogo__put_thing(site, (pogo__draft_thing){.role = role, .area = area});
}

static void lay_start(pogo__site *site) {
    put_marker(site, POGO_ROLE_START, site->hero.width + 1, pogo_vec2_make(1.5f, 1.5f));
    pogo__lay_ground(site, site->hero.width + 6);
    name_stretch(site, "start", 0);
}

// The exit stands on a mound. Whatever room is left before it goes to a knoll with coins.
static void lay_ending(pogo__site *site) {
    const int32_t x = site->x;
    const int32_t spare = site->draft->width - width_of_ending(site) - x;
    const int32_t rise = pogo__fewest(pogo__most(spare - 3, 0) / 3, 3);
    const int32_t coins = pogo__fewest(spare - 2 * rise - 1, 5);
    pogo__lay_slope(site, rise);
    pogo__put_coins(site, (pogo_irect){site->x, site->floor, coins, 1});
    pogo__lay_ground(site, pogo__most(coins, 0));
    pogo__lay_slope(site, -rise);
    pogo__lay_ground(site, x + spare - site->x);
    pogo__lay_slope(site, 2);
    put_marker(site, POGO_ROLE_EXIT, site->x + 2, pogo_vec2_make(1.5f, 2));
    pogo__lay_ground(site, site->draft->width - site->x);
    name_stretch(site, "ending", x);
}

static bool is_clear(const pogo__draft *draft, pogo_rect area) {
    if (area.x < 0 || area.y < 0 || area.x + area.width > (float)draft->width ||
        area.y + area.height > (float)draft->height) {
        return false;
    }
    const pogo_rect core = pogo_rect_around(pogo_rect_center(area), pogo_vec2_make(0.75f, 0.75f));
    for (int32_t x = (int32_t)core.x; (float)x < core.x + core.width; x++) {
        for (int32_t y = (int32_t)core.y; (float)y < core.y + core.height; y++) {
            if (pogo__draft_cell_at(draft, x, y).terrain != TEXT_EMPTY) {
                return false;
            }
        }
    }
    return true;
}

// A trail is drawn before the land that it crosses, and may clip it. A mighty hero's may
// leave the level altogether.
static void drop_buried_coins(pogo__draft *draft) {
    pogo__draft_thing *things = draft->things.items;
    size_t kept = 0;
    for (size_t i = 0; i < draft->things.count; i++) {
        if (things[i].role != POGO_ROLE_COIN || is_clear(draft, things[i].area)) {
            things[kept++] = things[i];
        }
    }
    draft->things.count = kept;
}

static float peak_heat(const pogo_generate_options *options) {
    float peak = pogo_lerp(MILDEST_PEAK, FIERCEST_PEAK,
                           (float)(options->difficulty - 1) / (POGO_GENERATE_MAX_DIFFICULTY - 1));
    for (int32_t i = UNCOOLED_ATTEMPTS; i < options->attempt; i++) {
        peak *= COOLING;
    }
    return peak;
}

bool pogo__draft_compose(pogo__draft *draft, const pogo_generate_options *options,
                         const pogo_controller *controller, pogo_error *error) {
    draft->width = options->width;
    draft->cells = pogo__allocate((size_t)draft->width * DRAFT_ROWS, sizeof *draft->cells, error);
    if (!draft->cells) {
        return false;
    }
    composer work = {
        .site = {.draft = draft,
                 .hero = pogo__build_measure(controller, options->for_text),
                 .random = pogo_random_seed(options->seed, (uint64_t)options->attempt),
                 .for_text = options->for_text,
                 .error = error},
        .difficulty = options->difficulty,
        .peak = peak_heat(options),
        .last = NO_BEAT,
    };
    pogo__site *site = &work.site;
    site->floor = LOWEST_FLOOR + pogo__roll(site, 0, 2);
    work.end = draft->width - width_of_ending(site);
    lay_start(site);
    for (bool goes_on = play_act(&work, true); goes_on;) {
        goes_on = play_act(&work, false);
    }
    lay_ending(site);
    draft->height = pogo__fewest(site->top + pogo__size_headroom(site) + SKY, DRAFT_ROWS);
    drop_buried_coins(draft);
    return !site->has_failed;
}

void pogo__draft_free(pogo__draft *draft) {
    free(draft->cells);
    pogo__array_free(&draft->things);
    pogo__array_free(&draft->beats);
    *draft = (pogo__draft){0};
}
