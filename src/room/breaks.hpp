#pragma once

#include "room/command.hpp"
#include "room/draft.hpp"

// Between rounds the whole class can play an isle. The room keeps the time and the results, and the
// games themselves are played elsewhere.
namespace qi::room {

// From the first moment of its briefing to the last of its results.
Millis break_length(isles::Isle isle, const BreakTuning& tuning);

// Opens the break that the teacher has called, or else the lesson's next if its time has come. The
// lesson's are spread evenly, and none is opened that would run past the bell.
bool open_break(Draft& draft);

Result<> call_break(Draft& draft, CallBreak order);

// The better of a pupil's results stands.
Result<> score_break(Draft& draft, const Score& score);

// Goes on to its next step. After the last it returns what the board is to pay.
std::optional<board::RewardBreak> continue_break(Draft& draft, const Break& open);

// A pupil's right answers since the break before, and the advantage from 0 to 100 that they buy.
int right_before(const Room& room, const Break& open, const Seat& seat);
int edge_of(const Room& room, const Break& open, const Seat& seat, const Tuning& tuning);

// Pairs pupils for duels, across crews as far as that can be done. One may be left over.
std::vector<std::pair<SeatId, std::optional<SeatId>>> pair_up(const Room& room,
                                                              std::vector<SeatId> seats, int seed);

}  // namespace qi::room
