#include "room/rules/common/wardrobe.hpp"

#include <algorithm>

namespace qi::room {

int shells_gained(const Room& room, const Seat& seat) {
  auto shells = std::ranges::count_if(room.revealed_answers(seat), &GivenAnswer::right);
  for (const Price& paid : seat.bought) shells -= paid.shells;
  return static_cast<int>(shells);
}

// A change of key can take back a shell that is already spent.
int shells_of(const Room& room, const Seat& seat) {
  return std::max(0, seat.brought.shells + shells_gained(room, seat));
}

std::vector<Extra> extras_of(const Seat& seat) {
  std::vector<Extra> extras = seat.brought.extras;
  for (const Price& paid : seat.bought) extras.push_back(paid.extra);
  return extras;
}

Result<> check(Look look, std::span<const Extra> owned) {
  if (std::min(look.colour, look.hat) < 0 || std::max(look.colour, look.hat) >= look_choices) {
    return refuse(Cause::illegal_move, "Pick one of the eight colours and one of the eight hats.");
  }
  if (look.extra && !std::ranges::contains(owned, *look.extra)) {
    return refuse(Cause::illegal_move, "You can wear only what you have bought.");
  }
  return {};
}

Result<> dress(Draft& draft, Author author, Look look) {
  const SeatId id = author.seat;
  const Seat& seat = draft.room().seat(id);
  if (const auto checked = check(look, extras_of(seat)); !checked) return checked;
  if (seat.look == look) return {};
  draft.sign(std::move(author));
  draft.emit(Dressed{id, look});
  return {};
}

Result<> buy(Draft& draft, Author author, Extra extra) {
  const SeatId id = author.seat;
  const Seat& seat = draft.room().seat(id);
  const std::vector<Price>& shop = draft.tuning().shop;
  const auto price = std::ranges::find(shop, extra, &Price::extra);
  if (price == shop.end() || std::ranges::contains(extras_of(seat), extra)) {
    return refuse(Cause::illegal_move, "You have that already, or it is not for sale.");
  }
  if (shells_of(draft.room(), seat) < price->shells) {
    return refuse(Cause::too_few_shells, "You need more shells for that.");
  }
  draft.sign(std::move(author));
  draft.emit(Bought{id, *price});
  return {};
}

}  // namespace qi::room
