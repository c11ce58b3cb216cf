// Matches with PCRE2, which is also what Tiled uses, through Qt.
#include "formats/tiled/patterns.h"

#include <math.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "formats/folder.h"
#include "formats/tiled/parts.h"

enum {
    CAPTURES = 2,       // x and y
    MOST_STEPS = 20000, // of one match; a sane pattern takes a few for each letter
    MESSAGE_SIZE = 128,
};

// How a pattern's number becomes pixels.
typedef struct axis {
    int32_t multiplier;
    int32_t offset;
    int32_t size;
} axis;

typedef struct pattern {
    pogo__node node;
    const char *text;
    axis x;
    axis y;
    pcre2_code *code;
    pcre2_match_data *match;
    pcre2_match_context *limits;
} pattern;

static axis read_axis(pogo__node node, const char *multiplier, const char *offset,
                      const char *size) {
    axis along;
    along.multiplier = pogo__node_int(node, multiplier, -TILED_MAX_PIXELS, TILED_MAX_PIXELS, 1);
    if (along.multiplier == 0) {
        pogo__node_fail(node, multiplier, POGO_ERROR_FORMAT, "\"%s\" must not be 0", multiplier);
    }
    along.offset = pogo__node_int(node, offset, -TILED_MAX_PIXELS, TILED_MAX_PIXELS, 0);
    along.size = pogo__node_int(node, size, 1, TILED_MAX_PIXELS, abs(along.multiplier));
    return along;
}

static void report(const pattern *p, int code) {
    if (code == PCRE2_ERROR_HEAP_FAILED || code == PCRE2_ERROR_NOMEMORY) {
        pogo__node_check(p->node, pogo__out_of_memory(p->node.document->reader->error));
        return;
    }
    PCRE2_UCHAR message[MESSAGE_SIZE];
    pcre2_get_error_message(code, message, sizeof message);
    pogo__node_fail(p->node, "regexp",
                    code == PCRE2_ERROR_MATCHLIMIT ? POGO_ERROR_LIMIT : POGO_ERROR_FORMAT,
                    "the pattern \"%s\" cannot be used: %s", p->text, (const char *)message);
}

static void compile(pattern *p) {
    const uint32_t options = PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_NEVER_BACKSLASH_C;
    int code = 0;
    PCRE2_SIZE offset = 0;
    p->code =
        pcre2_compile((PCRE2_SPTR)p->text, PCRE2_ZERO_TERMINATED, options, &code, &offset, NULL);
    if (!p->code) {
        report(p, code);
        return;
    }
    uint32_t captures = 0;
    pcre2_pattern_info(p->code, PCRE2_INFO_CAPTURECOUNT, &captures);
    if (captures != CAPTURES) {
        pogo__node_fail(p->node, "regexp", POGO_ERROR_FORMAT,
                        "the pattern \"%s\" must have two groups in brackets, x and y, not %u",
                        p->text, (unsigned)captures);
        return;
    }
    p->match = pcre2_match_data_create_from_pattern(p->code, NULL);
    p->limits = pcre2_match_context_create(NULL);
    if (p->match && p->limits) {
        pcre2_set_match_limit(p->limits, MOST_STEPS);
    } else {
        report(p, PCRE2_ERROR_NOMEMORY);
    }
}

// A group that took nothing counts as 0, so that one number can make a row of maps.
static float read_position(const pattern *p, const char *name, size_t group, axis along) {
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(p->match) + 2 * group;
    int64_t number = 0;
    if (ends[0] < ends[1] &&
        !pogo__parse_integer((pogo__span){name + ends[0], ends[1] - ends[0]}, &number)) {
        pogo__node_fail(p->node, "regexp", POGO_ERROR_FORMAT,
                        "the pattern takes \"%.*s\" from %s, which is not a whole number",
                        (int)(ends[1] - ends[0]), name + ends[0], name);
    }
    const double pixels = (double)number * along.multiplier + along.offset;
    if (fabs(pixels) > TILED_MAX_PIXELS) {
        pogo__node_fail(p->node, "regexp", POGO_ERROR_LIMIT,
                        "the pattern puts %s past the limit of %d pixels from the origin", name,
                        TILED_MAX_PIXELS);
    }
    return (float)pixels;
}

static bool matches(const pattern *p, const char *name, pogo_rect *area) {
    const int result =
        pcre2_match(p->code, (PCRE2_SPTR)name, PCRE2_ZERO_TERMINATED, 0, 0, p->match, p->limits);
    if (result < 0) {
        if (result != PCRE2_ERROR_NOMATCH) {
            report(p, result);
        }
        return false;
    }
    area->x = read_position(p, name, 1, p->x);
    area->y = read_position(p, name, 2, p->y);
    area->width = (float)p->x.size;
    area->height = (float)p->y.size;
    return pogo__node_ok(p->node);
}

static void match_names(const pattern *p, const pogo__array *listed, pogo__tiled_match *on_match,
                        void *user) {
    const pogo__document *world = p->node.document;
    const char *const *names = listed->items;
    bool has_matched = false;
    for (size_t i = 0; i < listed->count && pogo__node_ok(p->node); i++) {
        pogo_rect area;
        // Tiled leaves out hidden files.
        if (names[i][0] != '.' && matches(p, names[i], &area)) {
            has_matched = true;
            on_match(p->node, names[i], area, user);
        }
    }
    if (!has_matched && pogo__node_ok(p->node)) {
        pogo__files_warn(world->reader->files, "%s: no file in its folder matches \"%s\"",
                         world->path, p->text);
    }
}

static void try_pattern(pogo__node node, const pogo__array *names, pogo__tiled_match *on_match,
                        void *user) {
    pogo__node_require(node, "regexp");
    pattern p = {.node = node, .text = pogo__node_text(node, "regexp", "")};
    p.x = read_axis(node, "multiplierX", "offsetX", "mapWidth");
    p.y = read_axis(node, "multiplierY", "offsetY", "mapHeight");
    if (pogo__node_ok(node)) {
        compile(&p);
        match_names(&p, names, on_match, user);
    }
    pcre2_match_context_free(p.limits);
    pcre2_match_data_free(p.match);
    pcre2_code_free(p.code);
}

void pogo__tiled_match_patterns(pogo__node world, pogo__tiled_match *on_match, void *user) {
    const pogo__tiled *reader = world.document->reader;
    pogo__node_list list = pogo__node_list_of(world, "", "patterns");
    const size_t count = pogo__node_list_count(list);
    if (count > TILED_MAX_PATTERNS) {
        pogo__node_fail(world, "patterns", POGO_ERROR_LIMIT, "more than the limit of %d patterns",
                        TILED_MAX_PATTERNS);
    }
    if (count == 0 || !pogo__node_ok(world)) {
        return;
    }
    pogo__listing listing = {0};
    pogo__node_check(
        world, pogo__list_beside(reader->files, world.document->path, &listing, reader->error));
    while (pogo__node_list_next(&list)) {
        try_pattern(list.node, &listing.names, on_match, user);
    }
    pogo__listing_free(&listing);
}
