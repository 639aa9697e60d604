#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

// Praise at the end of a game, for effort and improvement. Speed earns none of it.
namespace qi::room {

// The hardest to earn come first.
BOOST_DEFINE_ENUM_CLASS(AwardKind, record, improved, put_right, streak, strong_finish, wide_ranging,
                        kept_going)

struct Award {
  AwardKind kind = AwardKind::kept_going;
  int count = 0;

  bool operator==(const Award&) const = default;
};

// An award that the whole class sees. It has no count if that would tell of wrong answers.
struct Honour {
  AwardKind kind = AwardKind::kept_going;
  SeatId seat{};
  std::string name;
  Look look;
  std::optional<int> count;
};

// All that is true of one pupil, whatever the others did. Whoever answered has at least one.
std::vector<Award> awards_of(const Room& room, const Seat& seat, const AwardTuning& tuning);

// Each kind goes to the pupil who deserves it most, among those who have none yet.
std::vector<Honour> honours(const Room& room, const AwardTuning& tuning);

}  // namespace qi::room
