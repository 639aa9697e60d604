#include "room/rules/common/wardrobe.hpp"

#include <algorithm>

namespace qi::room {
namespace {

std::optional<Extra> find_one(Draft& draft, SeatId id) {
  const Tuning& tuning = draft.tuning();
  const std::vector<Extra> owned = extras_of(draft.room().seat(id));
  std::vector<Extra> lots;
  for (const Extra extra : ids<Extra>(extra_count)) {
    if (std::ranges::contains(owned, extra)) continue;
    const bool sold = std::ranges::contains(tuning.shop, extra, &Price::extra);
    lots.insert(lots.end(), sold ? 1 : tuning.collecting.unsold_weight, extra);
  }
  if (lots.empty()) return std::nullopt;
  const Extra extra = draft.random().pick(lots);
  draft.emit(Found{id, extra});
  return extra;
}

}  // namespace

int shells_earned(const Room& room, const Seat& seat) {
  return static_cast<int>(std::ranges::count_if(room.revealed_answers(seat), &GivenAnswer::right));
}

// A change of key can take back a shell that is already spent.
int shells_of(const Room& room, const Seat& seat) {
  int shells = seat.brought.shells + shells_earned(room, seat);
  for (const Price& paid : seat.bought) shells -= paid.shells;
  return std::max(0, shells);
}

std::vector<Extra> extras_of(const Seat& seat) {
  std::vector<Extra> extras = seat.brought.extras;
  for (const Price& paid : seat.bought) extras.push_back(paid.extra);
  extras.append_range(seat.found);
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

void bring(Draft& draft, SeatId id, Album album) {
  album.shells = std::clamp(album.shells, 0, draft.tuning().collecting.most_shells_brought);
  std::ranges::sort(album.extras);
  album.extras.erase(std::ranges::unique(album.extras).begin(), album.extras.end());
  if (album.shells > 0 || !album.extras.empty()) draft.emit(AlbumBrought{id, std::move(album)});
}

std::optional<Extra> surprise(Draft& draft, SeatId id) {
  const bool lucky = draft.random().chance(draft.tuning().collecting.surprise_percent / 100.0);
  return lucky ? find_one(draft, id) : std::nullopt;
}

// On one screen a seat is a whole crew, with no device to keep a thing on.
void give_parting_finds(Draft& draft) {
  if (draft.settings().one_screen) return;
  const Room& room = draft.room();
  for (const SeatId id : room.seated()) {
    const auto right = std::ranges::count_if(room.seat(id).answers, &GivenAnswer::right);
    if (right >= draft.tuning().collecting.right_answers) find_one(draft, id);
  }
}

}  // namespace qi::room
