// How a dialogue reveals its text, turns its pages and takes a choice.
#include "ui/dialogue.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "gfx/text/layout.h"
#include "gfx/text/unicode.h"
#include "ui/script.h"

enum {
    USUAL_LINES = 3,
    USUAL_SPEED = 45,
    // How long some characters take, in letters.
    SYLLABLE_LETTERS = 2,
    COMMA_LETTERS = 5,
    FULL_STOP_LETTERS = 10,
};

static const float BLIP_SECONDS = 1.0f / 15;
// So that a player who is hurrying through the pages does not choose unawares.
static const float SECONDS_BEFORE_ASKING = 0.25f;

// Done in each update, since a button's label may change its width.
static void fill_box(pogo_dialogue *dialogue) {
    dialogue->shown = dialogue->sequel = dialogue->page;
    pogo__text_line line = {0};
    for (int32_t i = 0; i < dialogue->options.lines && !line.is_last; i++) {
        line = pogo__read_line(dialogue->options.style.font, &dialogue->sequel,
                               dialogue->body.wrap_width);
    }
    dialogue->shown.end = line.end;
}

static void show(pogo_dialogue *dialogue, pogo__reader page) {
    dialogue->page = dialogue->unseen = page;
    dialogue->revealed = 0;
    dialogue->until_next = 0;
    dialogue->waited = 0;
    fill_box(dialogue);
}

static bool show_next_page(pogo_dialogue *dialogue) {
    pogo__span page;
    const bool has_page = pogo__script_next_page(&dialogue->rest, &page);
    show(dialogue, pogo__reader_make(page, &dialogue->options.markup));
    return has_page;
}

static bool has_sequel(const pogo_dialogue *dialogue) {
    return pogo__reader_length(dialogue->sequel) > 0;
}

bool pogo__dialogue_has_question(const pogo_dialogue *dialogue) {
    pogo__span rest = dialogue->rest;
    pogo__span page;
    return dialogue->menu.count > 0 && dialogue->choice < 0 && !has_sequel(dialogue) &&
           !pogo__script_next_page(&rest, &page);
}

// A lone CR ends a line too, though text is drawn as if it were not there.
static char *copy_translated(const pogo_dialogue_options *options, const char *key,
                             pogo_error *error) {
    char *copy =
        pogo__copy_text(key && *key ? pogo_translate(options->style.translation, key) : "", error);
    for (char *at = copy ? strchr(copy, '\r') : NULL; at; at = strchr(at + 1, '\r')) {
        *at = at[1] == '\n' ? '\r' : '\n';
    }
    return copy;
}

static void warn_of_faults(const pogo_dialogue_options *options) {
    pogo_error fault;
    if (options->on_warning && !(pogo_markup_check(options->speaker, &options->markup, &fault) &&
                                 pogo__script_check(options->text, &options->markup, &fault))) {
        options->on_warning(fault.message, options->user);
    }
}

static void begin(pogo_dialogue *dialogue) {
    pogo_dialogue_options *options = &dialogue->options;
    options->lines = options->lines > 0 ? options->lines : USUAL_LINES;
    options->speed = options->speed > 0 ? options->speed : USUAL_SPEED;
    dialogue->choice = -1;
    dialogue->menu.items = dialogue->rows;
    pogo__span rest = dialogue->rest = pogo__span_of(options->text);
    for (int32_t i = 0; i < dialogue->menu.count; i++) {
        pogo__script_next_choice(&rest, &dialogue->labels[i]);
    }
    pogo__dialogue_place_box(dialogue);
    dialogue->is_over = !show_next_page(dialogue) && dialogue->menu.count == 0;
}

pogo_dialogue *pogo_dialogue_create(const pogo_dialogue_options *options, pogo_error *error) {
    if (!options || !options->style.font || !(options->view_size.x > 0) ||
        !(options->view_size.y > 0)) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "a dialogue needs a style's font and a view_size");
        return NULL;
    }
    pogo_dialogue *dialogue = pogo__allocate(1, sizeof *dialogue, error);
    if (!dialogue) {
        return NULL;
    }
    pogo_dialogue_options *own = &dialogue->options;
    *own = *options;
    own->speaker = dialogue->speaker = copy_translated(options, options->speaker, error);
    own->text = dialogue->text =
        own->speaker ? copy_translated(options, options->text, error) : NULL;
    if (!own->text || !pogo__script_count_choices(own->text, &dialogue->menu.count, error)) {
        pogo_dialogue_free(dialogue);
        return NULL;
    }
    warn_of_faults(own);
    begin(dialogue);
    return dialogue;
}

void pogo_dialogue_free(pogo_dialogue *dialogue) {
    if (dialogue) {
        free(dialogue->speaker);
        free(dialogue->text);
        free(dialogue);
    }
}

static bool is_among(uint32_t character, const char *characters) {
    return character > 0 && character < CHARACTER_COUNT &&
           strstr(characters, pogo__utf8_of(character).text);
}

// The point in 3.5 is no full stop.
static float letters_in(uint32_t character, pogo__reader after) {
    const bool ends_word = character > INT8_MAX || !pogo__character_has_ink(pogo__read(&after));
    if (ends_word && is_among(character, ".!?…。！？")) {
        return FULL_STOP_LETTERS;
    }
    if (ends_word && is_among(character, ",;:，、；：")) {
        return COMMA_LETTERS;
    }
    return pogo__character_is_east_asian(character) ? SYLLABLE_LETTERS : 1;
}

static pogo_dialogue_event reveal(pogo_dialogue *dialogue, float seconds, bool is_hurried) {
    const int32_t before = dialogue->revealed;
    dialogue->until_next -= seconds;
    while (pogo__dialogue_is_revealing(dialogue) && (is_hurried || dialogue->until_next <= 0)) {
        const uint32_t character = pogo__read(&dialogue->unseen);
        dialogue->revealed += pogo__character_has_ink(character);
        dialogue->until_next += letters_in(character, dialogue->unseen) / dialogue->options.speed;
    }
    if (dialogue->revealed == before || dialogue->until_blip > 0) {
        return POGO_DIALOGUE_NONE;
    }
    dialogue->until_blip = BLIP_SECONDS;
    return POGO_DIALOGUE_BLIP;
}

static pogo_dialogue_event turn(pogo_dialogue *dialogue) {
    if (has_sequel(dialogue)) {
        show(dialogue, dialogue->sequel);
    } else {
        dialogue->is_over = !show_next_page(dialogue);
    }
    return dialogue->is_over ? POGO_DIALOGUE_ENDED : POGO_DIALOGUE_TURNED;
}

static pogo_dialogue_event ask(pogo_dialogue *dialogue, const pogo_input *input) {
    pogo__dialogue_place_choices(dialogue);
    const pogo_menu_result result = pogo_menu_update(&dialogue->menu, input);
    if (result != POGO_MENU_CHOSEN) {
        dialogue->is_asking = true;
        return result == POGO_MENU_MOVED ? POGO_DIALOGUE_MOVED : POGO_DIALOGUE_NONE;
    }
    dialogue->choice = dialogue->menu.selected;
    pogo__span label;
    for (int32_t i = 0; i <= dialogue->choice; i++) {
        pogo__script_next_choice(&dialogue->rest, &label);
    }
    dialogue->is_over = !show_next_page(dialogue);
    return POGO_DIALOGUE_CHOSEN;
}

pogo_dialogue_event pogo_dialogue_update(pogo_dialogue *dialogue, const pogo_input *input,
                                         float seconds) {
    if (dialogue->is_over) {
        return POGO_DIALOGUE_ENDED;
    }
    const bool is_pressed = pogo_input_pressed(input, POGO_ACTION_CONFIRM) ||
                            pogo_input_pressed(input, POGO_ACTION_POINTER);
    seconds = fmaxf(seconds, 0);
    fill_box(dialogue);
    dialogue->is_asking = false;
    dialogue->until_blip -= seconds;
    if (pogo__dialogue_is_revealing(dialogue)) {
        return reveal(dialogue, seconds, is_pressed);
    }
    dialogue->waited += seconds;
    if (!pogo__dialogue_has_question(dialogue)) {
        return is_pressed ? turn(dialogue) : POGO_DIALOGUE_NONE;
    }
    return dialogue->waited < SECONDS_BEFORE_ASKING ? POGO_DIALOGUE_NONE : ask(dialogue, input);
}

int32_t pogo_dialogue_choice(const pogo_dialogue *dialogue) {
    return dialogue->choice;
}
