#pragma once

#include "room/rules/common/command.hpp"
#include "room/rules/common/draft.hpp"

// Between rounds the whole class can play an isle. The room keeps the time and the results, and the
// games themselves are played elsewhere.
namespace qi::room {

// From the first moment of its briefing to the last of its results.
Millis break_length(isles::Isle isle, const BreakTuning& tuning);

// The breaks that are yet to be played, in their order: those that there is time for before the
// bell, and the rest.
struct BreakPlan {
  std::vector<isles::Isle> coming;
  std::vector<isles::Isle> left_out;
  int minutes_short = 0;  // How much later the bell must ring for all of them to fit.
};

// Until the first round is over they allow for one of the usual length, since no break comes
// sooner.
BreakPlan plan_breaks(const Settings& settings, const Tuning& tuning);
BreakPlan plan_breaks(const Room& room, const Tuning& tuning, Millis now);

// Opens the next break that fits: one that the teacher has called, or else the lesson's when its
// time has come. The lesson's are spread evenly, but come sooner, even one straight after another,
// if one more round might leave no time for them.
bool open_break(Draft& draft);

Result<> call_break(Draft& draft, CallBreak order);

// The better of a pupil's results stands.
Result<> score_break(Draft& draft, const Score& score);

// Goes on to its next step. After the last it returns what the board is to pay.
std::optional<board::RewardBreak> continue_break(Draft& draft, const Break& open);

// What the board owes for a break that is cut short by the end of the game.
std::optional<board::RewardBreak> unpaid_break(const Room& room);

// A pupil's right answers since the break before, and the advantage from 0 to 100 that they buy.
int right_before(const Room& room, const Break& open, const Seat& seat);
int edge_of(const Room& room, const Break& open, const Seat& seat, const Tuning& tuning);

// Pairs pupils for duels, across crews as far as that can be done. One may be left over.
std::vector<std::pair<SeatId, std::optional<SeatId>>> pair_up(const Room& room,
                                                              std::vector<SeatId> seats, int seed);

}  // namespace qi::room
