// Plays a song on a few oscillators.
#include "audio/sequencer.h"

// A loop point that was worked out from the tempo may miss its note by a rounding.
static const double LOOP_TOLERANCE = 0.001;

// A free oscillator, or else the one that has sounded longest.
static pogo__oscillator *take_oscillator(pogo__sequencer *sequencer) {
    pogo__oscillator *oldest = sequencer->oscillators;
    for (size_t i = 0; i < MAX_NOTES_AT_ONCE; i++) {
        pogo__oscillator *oscillator = &sequencer->oscillators[i];
        if (!oscillator->note) {
            return oscillator;
        }
        oldest = oscillator->time > oldest->time ? oscillator : oldest;
    }
    sequencer->residue.left += oldest->last.left;
    sequencer->residue.right += oldest->last.right;
    return oldest;
}

// A delayed note belongs where it is written, so an echo goes with the note that it follows.
static bool is_in_lap(const pogo__sequencer *sequencer, const pogo__note *note, size_t lap) {
    const double written = note->start - note->delay + LOOP_TOLERANCE;
    const bool has_outro = sequencer->loop_end > 0 && sequencer->loop_end < sequencer->song->length;
    return (lap == 0 || written >= sequencer->loop_start) &&
           (!has_outro || written < sequencer->loop_end);
}

// Starts a lap's notes from `next` that are due by `time`, and returns the first that is not.
static size_t start_notes(pogo__sequencer *sequencer, size_t lap, size_t next, double time) {
    const pogo__song *song = sequencer->song;
    const pogo__note *notes = song->notes.items;
    const pogo_tone *tones = song->tones.items;
    for (; next < song->notes.count && notes[next].start <= time; next++) {
        if (is_in_lap(sequencer, &notes[next], lap)) {
            *take_oscillator(sequencer) = (pogo__oscillator){
                .note = &notes[next],
                .tone = &tones[notes[next].tone],
                .random = pogo_random_seed(next, 0),
            };
        }
    }
    return next;
}

// An echo may start after the loop has come round, so the last lap is followed along with this one.
static void start_due_notes(pogo__sequencer *sequencer) {
    const double length = sequencer->loop_end - sequencer->loop_start;
    if (sequencer->loop_end > 0 && sequencer->position >= sequencer->loop_end) {
        sequencer->position =
            sequencer->loop_start + fmod(sequencer->position - sequencer->loop_start, length);
        sequencer->next_late_note = sequencer->next_note;
        sequencer->next_note = 0;
        sequencer->laps++;
    }
    if (sequencer->laps > 0) {
        sequencer->next_late_note =
            start_notes(sequencer, sequencer->laps - 1, sequencer->next_late_note,
                        sequencer->position + length);
    }
    sequencer->next_note =
        start_notes(sequencer, sequencer->laps, sequencer->next_note, sequencer->position);
}

bool pogo__sequencer_read(pogo__sequencer *sequencer, double tick, pogo__block *block) {
    const pogo__song *song = sequencer->song;
    start_due_notes(sequencer);
    sequencer->position += tick * BLOCK_FRAMES;
    bool is_sounding = false;
    for (size_t i = 0; i < MAX_NOTES_AT_ONCE; i++) {
        if (sequencer->oscillators[i].note) {
            pogo__oscillator_add(&sequencer->oscillators[i], (float)tick, block);
            is_sounding = true;
        }
    }
    pogo__block_add_residue(block, &sequencer->residue);
    return is_sounding || sequencer->loop_end > 0 || sequencer->position < song->length ||
           sequencer->next_note < song->notes.count;
}
