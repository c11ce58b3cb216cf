// All of Pogo, except pogo/sdl.h. Start at pogo/base.h for the rules that every header follows.
#ifndef POGO_POGO_H
#define POGO_POGO_H

#include <pogo/animation.h>
#include <pogo/app.h>
#include <pogo/atlas.h>
#include <pogo/audio.h>
#include <pogo/base.h>
#include <pogo/batch.h>
#include <pogo/bindings.h>
#include <pogo/camera.h>
#include <pogo/color.h>
#include <pogo/devices.h>
#include <pogo/files.h>
#include <pogo/flags.h>
#include <pogo/font.h>
#include <pogo/format.h>
#include <pogo/frame.h>
#include <pogo/game.h>
#include <pogo/hash.h>
#include <pogo/image.h>
#include <pogo/input.h>
#include <pogo/level.h>
#include <pogo/load.h>
#include <pogo/math.h>
#include <pogo/menu.h>
#include <pogo/particles.h>
#include <pogo/property.h>
#include <pogo/random.h>
#include <pogo/rect.h>
#include <pogo/replay.h>
#include <pogo/rewind.h>
#include <pogo/save.h>
#include <pogo/scene.h>
#include <pogo/sheet.h>
#include <pogo/sim.h>
#include <pogo/solver.h>
#include <pogo/synth.h>
#include <pogo/timer.h>
#include <pogo/tween.h>
#include <pogo/vec2.h>
#include <pogo/watch.h>

#endif
