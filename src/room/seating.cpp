#include "room/seating.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "core/text.hpp"

namespace qi::room {
namespace {

constexpr std::size_t longest_name = 20;

Result<> check(Look look) {
  if (std::min(look.colour, look.hat) < 0 || std::max(look.colour, look.hat) >= look_choices) {
    return refuse(Cause::illegal_move, "Pick one of the eight colours and one of the eight hats.");
  }
  return {};
}

// A name never takes over a seat: a second Sam becomes "Sam 2".
std::string told_apart(const Room& room, const std::string& name) {
  std::set<std::string> taken;
  for (const Seat& seat : room.seats) taken.insert(folded(seat.name));
  std::string distinct = name;
  for (int number = 2; taken.contains(folded(distinct)); ++number) {
    distinct = std::format("{} {}", name, number);
  }
  return distinct;
}

}  // namespace

Result<> take_seat(Draft& draft, const std::string& key, AttemptId attempt, const Join& join) {
  const Room& room = draft.room();
  const std::string name = one_line(join.name);
  if (folded(name).empty() || length(name) > longest_name) {
    return refuse(Cause::bad_name, std::format("A name needs 1 to {} characters.", longest_name));
  }
  if (const auto checked = check(join.look); !checked) return checked;
  if (std::ssize(room.seats) >= draft.tuning().seats) {
    return refuse(Cause::room_full, "This room is full.");
  }
  const board::PieceId smallest = std::ranges::min(
      room.game.crews(), {}, [&](board::PieceId crew) { return room.crew(crew).seats.size(); });
  const auto seat = static_cast<SeatId>(room.seats.size());
  draft.sign({seat, attempt, told_apart(room, name)});
  draft.emit(SeatTaken{seat, key, smallest, join.look});
  return {};
}

Result<> dress(Draft& draft, Author author, Look look) {
  if (const auto checked = check(look); !checked) return checked;
  if (draft.room().seat(author.seat).look == look) return {};
  const SeatId seat = author.seat;
  draft.sign(std::move(author));
  draft.emit(Dressed{seat, look});
  return {};
}

Millis patience(const Seat& seat, Millis deadline, const Waits& waits) {
  return seat.away_since ? std::min(deadline, *seat.away_since + waits.away_ms) : deadline;
}

}  // namespace qi::room
