#include "meaning/terms.h"

#include <string.h>

#include "core/memory.h"

#define V1 POGO_CONVENTIONS_1
#define V2 POGO_CONVENTIONS_2

enum {
    SHORTEST_PART = 3, // of a word that is two run together
};

// Of two terms in one name, the earlier wins: "Wall shadows" is scenery, "Player death zone" a
// hazard and "Enemy spawn" an enemy. The rows of a released version never change, nor does their
// order. The Chinese and Japanese are model-written. Keep docs/level-conventions.md in step.
static const pogo__term terms[] = {
    {V2, POGO_ROLE_HAZARD, FORM_DEADLY, "don t touch, dont touch, do not touch, no touch"},
    {V1, POGO_ROLE_SCENERY, FORM_PLAIN,
     "no, non, not, background, back ground, bg, behind, deco, decor, decoration, detail, "
     "scenery, shadow, sign, path"},
    {V2, POGO_ROLE_SCENERY, FORM_PLAIN,
     "backdrop, parallax, decorative, decal, shading, fake, back wall, camera, music, sound, "
     "背景, 装饰, 裝飾, 装飾, 飾り, 远景, 遠景, 阴影, 路径, 路徑, 相机, カメラ, 冲刺"},
    {V2, POGO_ROLE_SOLID, FORM_PLAIN, "coin block, coin box, coin brick"},
    {V2, POGO_ROLE_DOOR, FORM_PLAIN, "key block, lock block, 钥匙门, 鍵付き"},
    {V1, POGO_ROLE_DOOR, FORM_PLAIN, "key door"},
    {V1, POGO_ROLE_KEY, FORM_PLAIN, "key"},
    {V2, POGO_ROLE_KEY, FORM_PLAIN, "钥匙, 鑰匙, 鍵, カギ, かぎ"},
    {V2, POGO_ROLE_HAZARD, FORM_LIKELY, "respawn zone, respawn area, respawn trigger"},
    {V2, POGO_ROLE_ONE_WAY, FORM_LIKELY, "trap door"},
    {V1, POGO_ROLE_CHECKPOINT, FORM_PLAIN, "checkpoint, check point"},
    {V2, POGO_ROLE_CHECKPOINT, FORM_PLAIN,
     "save point, respawn, 检查点, 檢查點, 存档, 存檔, 复活点, 重生点, チェックポイント, セーブ, "
     "中間地点, 中間ポイント"},
    {V2, POGO_ROLE_COIN, FORM_NOUN, "ゴールド"},
    {V1, POGO_ROLE_EXIT, FORM_PLAIN, "exit, goal, finish, level end, end point, endpoint"},
    {V2, POGO_ROLE_EXIT, FORM_PLAIN,
     "next level, next map, next stage, next scene, end of level, level complete, 终点, 終点, "
     "終點, 出口, "
     "下一关, 下一關, 通关, 过关, ゴール"},
    {V1, POGO_ROLE_EXIT, FORM_ALONE, "end"},
    {V2, POGO_ROLE_EXIT, FORM_ALONE, "win, victory, ending, 结束, 胜利, クリア"},
    {V1, POGO_ROLE_DOOR, FORM_PLAIN, "door, gate"},
    {V2, POGO_ROLE_DOOR, FORM_PLAIN, "门, 門, 扉, ドア"},
    {V1, POGO_ROLE_ENEMY, FORM_PLAIN, "enemy, mob, monster, slime"},
    {V2, POGO_ROLE_ENEMY, FORM_PLAIN,
     "foe, baddy, goomba, koopa, chaser, hopper, shooter, 敌人, 敵人, 怪物, 小怪, 史莱姆, 敵, "
     "エネミー, モンスター, スライム"},
    {V1, POGO_ROLE_HAZARD, FORM_SPIKES, "spike"},
    {V2, POGO_ROLE_HAZARD, FORM_SPIKES,
     "spiked, spiky, spikey, 尖刺, 地刺, 刺, 钉子, 釘子, トゲ, とげ, 棘, 針, スパイク"},
    {V1, POGO_ROLE_HAZARD, FORM_DEADLY, "hazard, lava, acid"},
    {V1, POGO_ROLE_HAZARD, FORM_PLAIN, "saw, trap"},
    {V1, POGO_ROLE_HAZARD, FORM_DEADLY, "danger, deadly, death, kill, killzone, deathzone"},
    {V1, POGO_ROLE_HAZARD, FORM_PLAIN, "thorn"},
    {V2, POGO_ROLE_HAZARD, FORM_DEADLY,
     "killing, killer, dead zone, lethal, fatal, damage, damaging, hurt, hurting, harm, harmful, "
     "dangerous, hazardou, game over, magma, 岩浆, 岩漿, 熔岩, 溶岩, マグマ, 危险, 危險, 危険, "
     "死亡, 即死, 致命, 伤害, 傷害, ダメージ"},
    {V2, POGO_ROLE_HAZARD, FORM_PLAIN,
     "sawblade, buzzsaw, 陷阱, 锯, 鋸, 荆棘, 罠, トラップ, ノコギリ"},
    {V2, POGO_ROLE_HAZARD, FORM_DEADLY, "out of bound, fall zone, fall detector"},
    {V2, POGO_ROLE_HAZARD, FORM_ALONE, "dead, die"},
    {V1, POGO_ROLE_LADDER, FORM_PLAIN, "ladder, climbable"},
    {V2, POGO_ROLE_LADDER, FORM_PLAIN, "梯子, 爬梯, はしご, ハシゴ"},
    {V1, POGO_ROLE_COIN, FORM_PLAIN, "coin, gem, collectible, collectable"},
    {V2, POGO_ROLE_COIN, FORM_PLAIN,
     "jewel, 金币, 金幣, 硬币, 硬幣, 宝石, 寶石, 收集, コイン, ジェム"},
    {V1, POGO_ROLE_SPRING, FORM_PLAIN, "spring, trampoline, jump pad"},
    {V2, POGO_ROLE_SPRING, FORM_PLAIN,
     "springboard, bounce pad, launch pad, boost pad, bouncy, 弹簧, 彈簧, 蹦床, 弹跳, 跳板, バネ, "
     "ばね, "
     "ジャンプ台, トランポリン, スプリング"},
    {V2, POGO_ROLE_SPRING, FORM_LIKELY, "bounce, bouncer, bouncing, jumper, launcher, booster"},
    {V1, POGO_ROLE_PLATFORM, FORM_PLAIN, "moving, movingplatform, elevator, lift"},
    {V2, POGO_ROLE_PLATFORM, FORM_PLAIN,
     "mover, move platform, 移动, 移動, 电梯, 電梯, 升降, 動く, リフト, エレベータ"},
    {V1, POGO_ROLE_ONE_WAY, FORM_PLAIN,
     "one way, oneway, jump through, jump thru, jumpthru, drop through, pass through, "
     "passthrough, semi solid, semisolid"},
    {V2, POGO_ROLE_ONE_WAY, FORM_PLAIN,
     "1 way, one sided, pass thru, drop thru, fall through, fall thru, semi, half solid, top only, "
     "cloud platform, soft platform, thin platform, 单向, 單向, 可穿, すり抜け, 一方通行"},
    {V2, POGO_ROLE_SCENERY, FORM_PLAIN, "waypoint, patrol, route"},
    {V1, POGO_ROLE_SOLID, FORM_SLOPE_UP, "slope up"},
    {V1, POGO_ROLE_SOLID, FORM_SLOPE_DOWN, "slope down"},
    {V1, POGO_ROLE_SOLID, FORM_PLAIN, "slope"},
    {V1, POGO_ROLE_SOLID, FORM_COLLISION,
     "solid, collide, collider, collidable, collision, blocked"},
    {V2, POGO_ROLE_SOLID, FORM_COLLISION,
     "colliding, collideable, colision, collison, blocking, blocker, impassable, hit box, "
     "hitboxe, physic, static body, 碰撞, 阻挡, 阻擋, 当たり, 衝突, コリジョン"},
    {V2, POGO_ROLE_SOLID, FORM_COLLISION, "col, coll"},
    {V1, POGO_ROLE_SOLID, FORM_PLAIN, "block, obstacle, floor"},
    {V1, POGO_ROLE_SOLID, FORM_PLATFORM, "platform"},
    {V2, POGO_ROLE_SOLID, FORM_PLATFORM, "ledge, 平台, 足場, プラットフォーム"},
    {V1, POGO_ROLE_SOLID, FORM_PLAIN, "terrain, wall"},
    {V2, POGO_ROLE_SOLID, FORM_PLAIN,
     "ceiling, barrier, 陆地, 陸地, 土地, 地表, 地面, 地板, 地形, 墙壁, 牆壁, 墙, 牆, 障碍, 障礙, "
     "障害物, 砖块, 方块, "
     "斜坡, 壁, 床, ブロック"},
    {V1, POGO_ROLE_SCENERY, FORM_FRONT, "fore ground"},
    {V1, POGO_ROLE_SOLID, FORM_PLAIN, "ground"},
    {V1, POGO_ROLE_START, FORM_PLAIN, "player, playerstart, hero"},
    {V2, POGO_ROLE_START, FORM_PLAIN,
     "玩家, 主角, 起点, 起點, 开始, 開始, プレイヤー, プレーヤー, 主人公, 自機, スタート"},
    {V2, POGO_ROLE_HAZARD, FORM_LIKELY,
     "fire, flame, laser, blade, poison, toxic, bomb, crusher, cactu, pit, abyss, 火焰, 激光, "
     "炸弹, 深渊, 炎, レーザー"},
    {V2, POGO_ROLE_LADDER, FORM_LIKELY, "climb, climbing, rope, vine, 绳, 藤蔓, 攀爬, ロープ"},
    {V2, POGO_ROLE_ENEMY, FORM_NOUN,
     "zombie, skeleton, goblin, orc, ghost, bat, spider, snake, snail, slug, crab, rat, bee, "
     "blob, turret, turtle, fly, wasp, eagle, opossum, walker, crawler, 僵尸, 蝙蝠, ゾンビ"},
    {V2, POGO_ROLE_COIN, FORM_NOUN,
     "pickup, pick up, fruit, apple, banana, cherry, strawberry, diamond, crystal, ruby, star, "
     "ring, gold, silver, money, treasure, carrot, acorn, 水果, 星星, 钻石, ダイヤ"},
    {V1, POGO_ROLE_START, FORM_PLAIN, "start"},
    {V1, POGO_ROLE_START, FORM_SPAWN, "spawn, spawnpoint"},
    {V2, POGO_ROLE_START, FORM_SPAWN, "starting, 出生, 初期位置, スポーン"},
    {V2, POGO_ROLE_SCENERY, FORM_SENSOR,
     "sensor, trigger, detector, 触发, 感应, トリガー, センサー"},
    {V1, POGO_ROLE_SCENERY, FORM_FRONT, "foreground"},
    {V2, POGO_ROLE_SCENERY, FORM_FRONT, "fg, 前景"},
    {V1, POGO_ROLE_SCENERY, FORM_LIQUID, "water"},
    {V1, POGO_ROLE_SCENERY, FORM_PLAIN, "air, empty"},
};

// Words that say nothing of their own: "end zone" is an end.
static const char fillers[] = "zone, area, point, pos, position, marker, tile, layer, object, "
                              "entity, trigger, sensor, flag, line, level, map, game, stage, "
                              "player, the, of";

// Words that are run together with known ones, but are not known alone.
static const char endings[] = "ball, box, plane, portal, pole, change, scene, main";

// Words that are part of no other, so they count whatever they are run together with.
static const char stems[] = "collision, collider, platform, spike, ladder, background, deco, "
                            "decoration, enemy, checkpoint, hazard";

static bool is_listed(const char *phrases, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = strstr(phrases, word); at; at = strstr(at + 1, word)) {
        const char after = at[length];
        if ((at == phrases || at[-1] == ' ') && (after == ' ' || after == ',' || after == '\0')) {
            return true;
        }
    }
    return false;
}

static bool is_known(const pogo__conventions *conventions, const char *word) {
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        if (terms[i].since <= conventions->version && is_listed(terms[i].phrases, word)) {
            return true;
        }
    }
    return is_listed(fillers, word) || is_listed(endings, word);
}

// Where an unknown word is two known ones, or begins or ends with a stem; or 0.
static size_t find_seam(const pogo__conventions *conventions, const char *start, size_t length) {
    char word[WORDS_SIZE] = "";
    char head[WORDS_SIZE] = "";
    memcpy(word, start, length);
    if (length < 2 * (size_t)SHORTEST_PART || is_known(conventions, word)) {
        return 0;
    }
    for (size_t seam = SHORTEST_PART; seam + SHORTEST_PART <= length; seam++) {
        memcpy(head, word, seam);
        const char *tail = word + seam;
        const bool is_stem_first = seam > SHORTEST_PART + 1 && is_listed(stems, head);
        if (is_stem_first || is_listed(stems, tail) ||
            (is_known(conventions, head) && is_known(conventions, tail))) {
            return seam;
        }
    }
    return 0;
}

pogo__words pogo__terms_split(const pogo__conventions *conventions, pogo__words words) {
    for (char *word = words.text + 1; conventions->reads_whole_names && *word;) {
        const size_t length = strcspn(word, " ");
        const bool has_room = strlen(words.text) + 1 < sizeof words.text;
        const size_t seam = has_room ? find_seam(conventions, word, length) : 0;
        if (seam > 0) {
            memmove(word + seam + 1, word + seam, strlen(word + seam) + 1);
            word[seam] = ' ';
        }
        word += length + 1 + (seam > 0);
    }
    return words;
}

static bool stands_alone(const pogo__conventions *conventions, const pogo__words *rest) {
    return conventions->reads_whole_names ? pogo__words_are_only(*rest, fillers)
                                          : strcmp(rest->text, " ") == 0;
}

const pogo__term *pogo__terms_take(const pogo__conventions *conventions, pogo__words *words) {
    for (size_t i = 0; words->text[1] != '\0' && i < COUNT_OF(terms); i++) {
        const pogo__term *term = &terms[i];
        pogo__words rest = *words;
        if (term->since <= conventions->version && pogo__words_take(&rest, term->phrases) &&
            (term->form != FORM_ALONE || stands_alone(conventions, &rest))) {
            *words = rest;
            return term;
        }
    }
    return NULL;
}
