#include "meaning/clues.h"

#include <math.h>
#include <string.h>

#include "level/level.h"
#include "meaning/route_fields.h"

static bool names_hero(const char *name) {
    return pogo__name_has(name, "player, hero, playerstart");
}

static bool is_plain(const char *name) {
    static const char *const plain[] = {" start ", " spawn ",    " spawnpoint ",
                                        " point ", " position ", " level "};
    pogo__words words = pogo__words_of(name);
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        pogo__words_remove(&words, plain[i]);
    }
    return pogo__words_are_only(words, "");
}

pogo__claim pogo__start_claim(const pogo__part *part) {
    if (!part->meaning.source) {
        return CLAIM_NONE;
    }
    if (part->meaning.is_of_layer) {
        return CLAIM_OF_LAYER;
    }
    if (names_hero(part->meaning.name) || (part->object && names_hero(part->object->name))) {
        return CLAIM_OF_HERO;
    }
    return is_plain(part->meaning.name) ? CLAIM_PLAIN : CLAIM_MENTIONED;
}

static bool says_only_start(const char *name) {
    return pogo__words_are_only(
        pogo__words_of(name),
        "start, starting, spawn, spawnpoint, startpoint, playerspawn, point, position, pos, level, "
        "zone, area, location, marker, flag, entity, object, default, main, initial, first, 玩家, "
        "主角, 起点, 起點, 开始, 開始, 出生, 位置, 地点, 点, 點, プレイヤー, プレーヤー, 主人公, "
        "自機, スタート, 初期, スポーン");
}

bool pogo__is_sure_start(const pogo__part *part) {
    const char *own_name = part->object ? part->object->name : "";
    if (part->meaning.is_forced || pogo__start_claim(part) == CLAIM_OF_HERO) {
        return true;
    }
    if (part->meaning.is_of_layer) {
        return names_hero(part->meaning.name) || says_only_start(pogo__part_label(part, NULL));
    }
    return says_only_start(part->meaning.name) &&
           (part->meaning.form != FORM_SPAWN || says_only_start(own_name));
}

// Whether any name of a part has one of the phrases. Its layer speaks only if it has no label.
static bool is_called(const pogo__namer *namer, const pogo__part *part, const char *phrases) {
    const char *label = pogo__part_label(part, NULL);
    const char *names[] = {label[0] ? label : part->layer->name,
                           part->object ? part->object->name : ""};
    const pogo__words picture = pogo__picture_words(part);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const pogo__words words = pogo__namer_split(namer, names[i]);
        if (pogo__words_have(&words, phrases)) {
            return true;
        }
    }
    return !label[0] && pogo__words_have(&picture, phrases);
}

bool pogo__marks_its_ends(const pogo_level *level) {
    return level->file->is_text;
}

static bool is_entrance(const pogo__part *part) {
    const pogo__words name = pogo__words_of(part->object->name);
    return pogo__name_has(part->object->class_name, "entrance, entry, 入口, 入り口") ||
           pogo__words_have(&name, "entrance, entry, 入口, 入り口") ||
           (part->meaning.role == POGO_ROLE_DOOR && (pogo__words_are(&name, "main, in, door in") ||
                                                     pogo__words_have(&name, "start, spawn")));
}

pogo__start_clue pogo__start_clue_of(const pogo__part *part) {
    const pogo_object *object = part->object;
    const pogo_role role = part->meaning.role;
    if (role == POGO_ROLE_START) {
        const char *items = "potion, item, health, weapon, ammo, power, powerup, chest, npc, boss";
        const bool is_of_item = pogo__name_has(pogo__part_label(part, NULL), items) ||
                                (object && pogo__name_has(object->name, items));
        return is_of_item ? START_CLUE_NONE : START_CLUE_SPAWN;
    }
    if (!object || pogo__is_terrain(role) || part->meaning.is_forced) {
        return START_CLUE_NONE;
    }
    if (is_entrance(part)) {
        return START_CLUE_ENTRANCE;
    }
    const char *label = pogo__part_label(part, NULL);
    const pogo__words words = pogo__words_of(label[0] ? label : part->layer->name);
    const pogo__words picture = pogo__picture_words(part);
    const bool is_character =
        pogo__words_are(&words, "character, avatar, protagonist, mario, p 1, 角色") ||
        pogo__words_have(&picture, "player, hero");
    return is_character && !part->meaning.source ? START_CLUE_CHARACTER : START_CLUE_NONE;
}

bool pogo__start_of_level(const pogo_level *level, pogo_rect *area) {
    const pogo_level_info *info = pogo_level_describe(level);
    const pogo_vec2 tile = {(float)info->cell_width, (float)info->cell_height};
    pogo_vec2 place = {NAN, NAN};
    for (int32_t i = 0; i < info->properties.count; i++) {
        const pogo_property *property = &info->properties.items[i];
        pogo__words words = pogo__words_of(property->name);
        const bool is_x = pogo__words_take(&words, "x");
        const bool is_y = pogo__words_take(&words, "y");
        if (!pogo__words_have(&words, "start, spawn, player") ||
            !pogo__words_are_only(words, "start, spawn, player, level, pos, position, point")) {
            continue;
        }
        if (property->type == POGO_PROPERTY_POINT) {
            *area = pogo_rect_around(
                (pogo_vec2){property->point.x / tile.x, property->point.y / tile.y},
                (pogo_vec2){1, 1});
            return true;
        }
        const float number = (float)pogo_properties_number(info->properties, property->name, NAN);
        place = (pogo_vec2){is_x ? number : place.x, is_y ? number : place.y};
    }
    const bool is_in_tiles =
        pogo_rect_contains(info->bounds, (pogo_vec2){place.x * tile.x, place.y * tile.y});
    *area = is_in_tiles ? (pogo_rect){place.x, place.y, 1, 1}
                        : (pogo_rect){place.x / tile.x, place.y / tile.y, 1, 1};
    return is_in_tiles || pogo_rect_contains(info->bounds, place);
}

static bool is_map_file(const char *text) {
    const char *dot = strrchr(text, '.');
    const pogo__words extension = pogo__words_of(dot ? dot : "");
    return pogo__words_are(&extension, "tmx, tmj, ldtk, ldtkl");
}

typedef enum destination {
    LEADS_NOWHERE,
    LEADS_WITHIN,  // to an object of the same level
    LEADS_PERHAPS, // `to = two`
    LEADS_OUT,
} destination;

static destination destination_of(const pogo_level *level, const pogo_property *property) {
    const pogo__words words = pogo__words_of(property->name);
    const bool says_map = pogo__words_have(&words, "level, map, scene, room, stage, 关卡, 地图");
    const bool says_way =
        pogo__words_have(&words, "next, to, target, destination, dest, goto, link");
    if (property->type == POGO_PROPERTY_POINT) {
        return says_way && !says_map ? LEADS_WITHIN : LEADS_NOWHERE;
    }
    if (is_map_file(property->text)) {
        return LEADS_OUT;
    }
    if (!pogo__words_are_only(words,
                              "level, map, scene, room, stage, 关卡, 地图, next, to, target, "
                              "destination, dest, goto, link, name, id, file, index") ||
        !(says_map || says_way) || (!property->text[0] && property->type != POGO_PROPERTY_INT)) {
        return LEADS_NOWHERE;
    }
    const pogo_object *target = says_map ? NULL : pogo__find_target(level, property->text);
    if (target && property->text[0]) {
        return target->layer->level == level ? LEADS_WITHIN : LEADS_OUT;
    }
    if (!says_map && !property->text[0]) {
        return LEADS_NOWHERE;
    }
    return says_map && says_way ? LEADS_OUT : LEADS_PERHAPS;
}

static destination furthest_destination(const pogo_level *level, pogo_properties properties) {
    destination furthest = LEADS_NOWHERE;
    for (int32_t i = 0; i < properties.count; i++) {
        const destination found = destination_of(level, &properties.items[i]);
        furthest = found > furthest ? found : furthest;
    }
    return furthest;
}

static bool could_be_exit(const pogo__meaning *meaning) {
    if (meaning->role == POGO_ROLE_DOOR || meaning->role == POGO_ROLE_CHECKPOINT) {
        return true;
    }
    const bool is_spawn = meaning->role == POGO_ROLE_START && meaning->is_of_layer;
    return !meaning->is_forced &&
           (meaning->role == POGO_ROLE_SCENERY || meaning->is_stock_kind || is_spawn);
}

pogo__exit_clue pogo__exit_clue_of(const pogo__namer *namer, const pogo_level *level,
                                   const pogo__part *part) {
    const pogo__meaning *meaning = &part->meaning;
    const bool is_door = meaning->role == POGO_ROLE_DOOR;
    const bool is_checkpoint = meaning->role == POGO_ROLE_CHECKPOINT;
    if (!could_be_exit(meaning) ||
        is_called(namer, part,
                  "previou, prev, back, entrance, entry, start, destination, 入口, 传送带")) {
        return EXIT_CLUE_NONE;
    }
    const pogo_properties properties = pogo__part_properties(part);
    const destination leads = furthest_destination(level, properties);
    const bool is_portal = is_called(namer, part,
                                     "portal, warp, teleport, teleporter, transition, level "
                                     "entity, level change, change level, map change, change map, "
                                     "scene change, change scene, "
                                     "level trigger, level loader, 传送, 傳送, ポータル, ワープ");
    const bool is_passage = is_door || is_portal || meaning->form == FORM_SENSOR ||
                            is_called(namer, part, "doorway, passage, link") ||
                            (part->object && !pogo__part_label(part, NULL)[0]);
    if (leads == LEADS_OUT || (leads == LEADS_PERHAPS && is_passage)) {
        return EXIT_CLUE_LINK;
    }
    const bool is_backdrop = meaning->role == POGO_ROLE_SCENERY && meaning->source &&
                             meaning->form == FORM_PLAIN && meaning->mentioned != POGO_ROLE_EXIT;
    if (leads == LEADS_WITHIN || is_backdrop) {
        return EXIT_CLUE_NONE;
    }
    if (is_portal || is_checkpoint) {
        return is_portal ? EXIT_CLUE_PORTAL : EXIT_CLUE_CHECKPOINT;
    }
    if (is_called(
            namer, part,
            "flag, flagpole, trophy, princess, exit, goal, 旗帜, 旗子, 旗杆, 旗, 奖杯, フラッグ")) {
        return EXIT_CLUE_PRIZE;
    }
    // A door that can be locked is there to bar the way.
    return (is_door || is_called(namer, part, "doorway")) &&
                   !pogo__property_named(properties, "locked")
               ? EXIT_CLUE_DOOR
               : EXIT_CLUE_NONE;
}
