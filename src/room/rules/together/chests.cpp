#include "room/rules/together/chests.hpp"

#include <algorithm>

#include "room/rules/common/pace.hpp"
#include "room/rules/common/wardrobe.hpp"

namespace qi::room {
namespace {

board::Hands hands_of(const Room& room, board::PieceId crew) {
  const std::vector<SeatId>& seats = room.crew(crew).seats;
  const auto present =
      std::ranges::count_if(seats, [&](SeatId id) { return !room.seat(id).away_since; });
  return {std::max(1, static_cast<int>(seats.size())), std::max(1, static_cast<int>(present))};
}

}  // namespace

// All that a pupil has put in comes to the share of their answers that were right, times the time
// for which questions have been open. Speed has no part in that, and waiting or skipping cannot
// raise it. Quick readers meet more repeats, which are easier, so those count for a little less.
int fill_for(const Draft& draft, const Seat& seat, const quiz::Card& card) {
  const ChestTuning& tuning = draft.tuning().chests;
  std::vector<bool> tried(draft.room().questions.size());
  std::int64_t credit = 0;
  Millis time{};
  std::optional<Millis> before;
  const auto add = [&](quiz::QuestionId question, bool right, Millis clock, Millis took) {
    if (right) credit += tried[index(question)] ? tuning.repeat_percent : 100;
    tried[index(question)] = true;
    time += std::clamp(before ? clock - *before : took, Millis{0}, tuning.longest_answer_ms);
    before = clock;
  };
  for (const GivenAnswer& answer : seat.answers)
    add(answer.question, answer.right, answer.clock, answer.took);
  add(card.question, true, draft.room().question_clock(draft.now()), draft.now() - seat.asked_at);

  const Millis full =
      sprint_length(draft.settings(), draft.tuning(), {}, {}) * tuning.sprint_percent / 100;
  const std::int64_t pace = full_chest * time / (full * (std::ssize(seat.answers) + 1));
  const std::int64_t owed =
      (credit * full_chest * time / (full * 100 * (std::ssize(seat.answers) + 1))) -
      seat.chest.filled;
  return static_cast<int>(std::max({owed, pace / 4, std::int64_t{1}}));
}

// Nothing is played between the roll and the moves, so that each route pays what it says.
std::vector<board::PowerCard> cards_in_chest(const Room& room, const Tuning& tuning, SeatId id) {
  const Seat& seat = room.seat(id);
  if (seat.chest.left() < full_chest || seat.has_scored_card() || room.is_held_back(seat) ||
      !room.game.offers.empty() || room.game.ending || room.board_over ||
      seat.standing != Standing::seated) {
    return {};
  }
  const Random random(room.setup.seed + 1 + index(id),
                      ~static_cast<std::uint64_t>(seat.chest.opened));
  return draw_powers(room.game, {room.setup.board, tuning.board}, seat.crew,
                     hands_of(room, seat.crew), random);
}

Result<> play_card(Draft& draft, Author author, const PlayCard& move) {
  const Room& room = draft.room();
  const SeatId id = author.seat;
  const std::vector<board::PowerCard> cards = cards_in_chest(room, draft.tuning(), id);
  if (cards.empty() || move.chest != room.seat(id).chest.opened) {
    return refuse(Cause::too_late, "That chest cannot be opened now.");
  }
  const auto card = std::ranges::find(cards, move.power, &board::PowerCard::power);
  if (card == cards.end()) return refuse(Cause::illegal_move, "That card is not in your chest.");
  const auto played = play_power(room.game, draft.rules(), room.seat(id).crew, *card, move.tile);
  if (!played) return pass_on(played);
  draft.sign(std::move(author));
  draft.emit(CardLanded{*played});
  draft.emit(ChestOpened{id});
  surprise(draft, id);
  return {};
}

void play_for_bots(Draft& draft) {
  const Room& room = draft.room();
  for (const board::PieceId crew : room.game.crews()) {
    if (!room.crew(crew).seats.empty() ||
        !draft.random().chance(room.crew(crew).result.value_or(0) / 100.0)) {
      continue;
    }
    const board::PowerCard card = draft.random().pick(
        draw_powers(room.game, draft.rules(), crew, {}, Random(draft.random().next())));
    const auto tile =
        card.spots.empty() ? std::nullopt : std::optional{draft.random().pick(card.spots)};
    draft.emit(CardLanded{play_power(room.game, draft.rules(), crew, card, tile).value()});
  }
}

void empty_chests(Draft& draft) {
  const Room& room = draft.room();
  for (const board::PieceId crew : room.game.crews()) {
    int left = 0;
    for (const SeatId id : room.crew(crew).seats) left += room.seat(id).chest.left();
    const int worth = plain_worth(room.game, draft.tuning().board, hands_of(room, crew));
    const int points = worth * left / full_chest;
    if (points > 0) draft.emit(CardLanded{{crew, board::Power::treasure, points}});
  }
}

}  // namespace qi::room
