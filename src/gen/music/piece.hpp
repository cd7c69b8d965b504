#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "gen/music/melody.hpp"

namespace wildseed::music {

enum class Section : std::uint8_t { opening, theme, contrast, interlude, ending, rest, chase };

/// How a section is played.
struct Texture {
    Instrument lead = Instrument::piano;
    Instrument accompaniment = Instrument::harp;
    float energy = 0.5F;  ///< 0 to 1: how loud and how full.
    float figure = 0.0F;  ///< 0 to 1: picks the pattern of the broken chords.
    bool pad = true;
    bool bass = true;
    std::optional<Instrument> descant;  ///< Plays a slow second line.
};

/// A bar as composed, before it is given to the players.
struct PlannedBar {
    Section section = Section::rest;
    int place = 0;  ///< Bars since the section began.
    int beats = 4;
    float tempo = 70.0F;
    Chord chord;
    TuneBar tune;
    Texture texture;
};

using Plan = std::deque<PlannedBar>;

/// What a piece is written for.
struct Commission {
    const MusicProfile& profile;
    Mood mood;
    Seed seed;
    Seed signature;              ///< Of the motif that returns from piece to piece and from place to place.
    bool quotes = false;         ///< Whether this piece is built on that motif.
    std::optional<Chord> after;  ///< What is still sounding, if the piece follows without a rest.
};

/// An opening, two themes with their returns, an ending, and the rest that follows.
Plan plan_piece(const Commission& commission);

/// An ending for a piece that is cut short after `last`, and a rest.
Plan plan_ending(const PlannedBar& last, const Commission& commission);

/// Sixteen bars of danger, on the tonic of what came before.
Plan plan_chase(const Commission& commission);

}  // namespace wildseed::music
