#include "room/rules/turns/reviewing.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace qi::room {
namespace {

using quiz::QuestionId;

bool was_asked(const Room& room, QuestionId id) {
  return room.is_review(id) ? room.reviewed.contains(id) : room.deck[index(id)] > 0;
}

// The longest overdue question of the pupil who has had the fewest of theirs.
std::optional<QuestionId> next_review(const Room& room, std::span<const board::PieceId> crews,
                                      const std::vector<QuestionId>& chosen) {
  const auto is_asked = [&](QuestionId id) {
    return was_asked(room, id) || std::ranges::contains(chosen, id);
  };
  std::optional<QuestionId> next;
  auto fewest = std::numeric_limits<std::ptrdiff_t>::max();
  for (const board::PieceId crew : crews) {
    for (const SeatId seat : room.crew(crew).seats) {
      const std::vector<QuestionId>& due = room.seat(seat).brought.review;
      const auto first = std::ranges::find_if(
          due, [&](QuestionId id) { return !is_asked(id) && !room.voided.contains(id); });
      const std::ptrdiff_t had = std::ranges::count_if(due, is_asked);
      if (first == due.end() || had >= fewest) continue;
      fewest = had;
      next = *first;
    }
  }
  return next;
}

}  // namespace

std::vector<QuestionId> deal_with_reviews(Draft& draft, std::span<const board::PieceId> crews,
                                          int count) {
  const Room& room = draft.room();
  std::vector<QuestionId> among = room.playable();
  const bool all_asked =
      std::ranges::all_of(among, [&](QuestionId id) { return was_asked(room, id); });
  std::vector<QuestionId> reviews;
  for (int number = room.quizzed; number < room.quizzed + count; ++number) {
    if (!all_asked && number % draft.tuning().care.review_every != 1) continue;
    if (const auto review = next_review(room, crews, reviews)) reviews.push_back(*review);
  }
  for (const QuestionId review : reviews) {
    if (among.size() > 1) std::erase(among, review);
  }
  std::vector<QuestionId> hand =
      quiz::deal(room.deck, among, count - static_cast<int>(reviews.size()), draft.random());
  hand.append_range(reviews);
  return hand;
}

}  // namespace qi::room
