#include "room/rules/together/sprinting.hpp"

#include <algorithm>
#include <cmath>

#include "quiz/form.hpp"
#include "quiz/reading.hpp"
#include "room/rules/common/answering.hpp"
#include "room/rules/common/pace.hpp"
#include "room/rules/common/waiting.hpp"
#include "room/rules/together/chests.hpp"
#include "room/rules/together/dealing.hpp"

namespace qi::room {
namespace {

using board::PieceId;
using quiz::QuestionId;

// Those that nobody has seen are spread over the rounds that are left. After them, all come again.
std::vector<QuestionId> choose_scored(Draft& draft) {
  const Room& room = draft.room();
  const std::vector<QuestionId> all = room.playable();
  std::vector<QuestionId> unseen = all;
  std::erase_if(unseen, [&](QuestionId id) {
    return !room.reserved.contains(id) || room.deck[index(id)] > 0;
  });
  const int most =
      std::min(scored_per_round(draft.settings(), draft.tuning()), static_cast<int>(all.size()));
  const int left = static_cast<int>(unseen.size());
  if (left == 0) return quiz::deal(room.deck, all, most, draft.random());
  const bool rush = draft.settings().quiz_mode == quiz::QuizMode::time_rush;
  int rounds = rounds_left(room, draft.now(), draft.tuning());
  // A set that is far too short for the game would only be slow to arrive.
  if (rush || left * 2 < rounds) rounds = 1;
  return quiz::deal(room.deck, unseen, std::min(most, (left + rounds - 1) / rounds),
                    draft.random());
}

auto scored_answers(const Seat& seat, const Sprint& sprint) {
  return seat.answers | std::views::filter([&sprint](const GivenAnswer& answer) {
           return answer.prompt == sprint.id && answer.scored &&
                  std::ranges::contains(sprint.scored, answer.question);
         });
}

std::optional<double> mean(Tally tally) {
  if (tally.answered == 0) return std::nullopt;
  return static_cast<double>(tally.right) / tally.answered;
}

// A question left unanswered is wrong, unless the pupil was away. Then it counts at their own
// running mean or their crewmates' result, whichever is lower. A pupil who came too late to be
// asked is left out.
int result_of(Draft& draft, const Sprint& sprint, PieceId crew, std::vector<SeatScore>& scores) {
  const Room& room = draft.room();
  const int asked = static_cast<int>(sprint.scored.size());
  std::vector<SeatId> seats = room.crew(crew).seats;
  std::erase_if(seats, [&](SeatId id) { return room.seat(id).dealt_in != sprint.id; });
  double right = 0;
  if (seats.empty()) {
    for (int question = 0; question < asked; ++question) right += bot_is_right(draft) ? 1 : 0;
    return static_cast<int>(std::lround(100 * right / asked));
  }
  Tally mates;
  std::vector<std::pair<const Seat*, int>> excused;
  for (const SeatId id : seats) {
    const Seat& seat = room.seat(id);
    Tally tally;
    for (const GivenAnswer& answer : scored_answers(seat, sprint)) tally.add(answer.right);
    const bool was_away = seat.away_since || seat.missed >= draft.tuning().together.excused_ms;
    if (was_away && tally.answered < asked) {
      excused.emplace_back(&seat, asked - tally.answered);
    } else {
      tally.answered = asked;
      mates = {mates.answered + asked, mates.right + tally.right};
    }
    right += tally.right;
    scores.push_back({id, tally});
  }
  for (const auto& [seat, missing] : excused) {
    const std::optional<double> own = mean(seat->scored);
    if (own || mean(mates)) right += missing * std::min(own.value_or(1), mean(mates).value_or(1));
  }
  return static_cast<int>(std::lround(100 * right / (asked * static_cast<double>(seats.size()))));
}

// Answers that waited for the Wi-Fi arrive in a burst, faster than a controller lets anyone tap.
// They are not hasty if the silence before the burst was long enough to read them all.
bool is_hasty(const Seat& seat, Millis now, Millis hasty) {
  if (now - seat.asked_at >= hasty) return false;
  Millis burst_from = now;
  int burst = 1;
  Millis silence{};
  for (const GivenAnswer& answer : seat.answers | std::views::reverse) {
    if (burst_from - answer.at >= hasty / 2) break;
    burst_from = answer.at;
    silence = answer.took;
    ++burst;
  }
  return silence < hasty * burst * 2;
}

std::optional<PieceId> first_right(const Room& room, const Sprint& sprint, QuestionId question) {
  std::optional<PieceId> crew;
  Millis earliest = Millis::max();
  for (const SeatId id : room.seated()) {
    for (const GivenAnswer& answer : scored_answers(room.seat(id), sprint)) {
      if (answer.question != question || !answer.right || answer.at >= earliest) continue;
      earliest = answer.at;
      crew = room.seat(id).crew;
    }
  }
  return crew;
}

}  // namespace

std::vector<QuestionId> choose_reserved(Draft& draft) {
  std::vector<QuestionId> reserved = draft.room().playable();
  std::size_t apart = std::min<std::size_t>(draft.tuning().together.set_apart, reserved.size() / 4);
  // A drill is in no order, and most of it is there to be practised from the start.
  if (draft.room().is_endless()) {
    apart = reserved.size() - (reserved.size() / 4);
  } else {
    draft.random().shuffle(reserved);
  }
  // A round to spare covers a quick class.
  const std::size_t needed = (expected_rounds(draft.settings(), draft.tuning()) + 1L) *
                             scored_per_round(draft.settings(), draft.tuning());
  reserved.resize(std::min(reserved.size() - apart, needed));
  return reserved;
}

bool has_time_for_round(const Draft& draft) {
  const Room& room = draft.room();
  const Millis length = sprint_length(draft.settings(), draft.tuning(), {}, {});
  return !room.bell || room.game.round == 0 ||
         draft.now() + length <= *room.bell + draft.tuning().together.overrun_ms;
}

bool open_sprint(Draft& draft) {
  const Room& room = draft.room();
  const Tuning& tuning = draft.tuning();
  const std::vector<QuestionId> scored = choose_scored(draft);
  Millis reading{};
  Millis extra{};
  for (const QuestionId id : scored) {
    reading += quiz::reading_time(room.question(id), tuning.quiz) +
               quiz::giving_time(room.question(id), tuning.quiz);
    extra += quiz::extra_time(room.question(id), tuning.quiz);
  }
  const Millis deadline = draft.now() + sprint_length(draft.settings(), tuning, reading, extra);
  if (room.bell && room.game.round > 1 &&
      (draft.now() >= *room.bell || deadline > *room.bell + tuning.together.overrun_ms)) {
    return false;
  }
  draft.emit(SprintOpened{draft.next_prompt(), scored, deadline});
  for (const SeatId id : room.seated()) deal_round(draft, id);
  return true;
}

bool takes_cards(const Room& room, Millis now, const Tuning& tuning) {
  if (!room.ended) return true;
  // A practice game is stopped when a class needs its questions, so it must show no more keys.
  if (room.setup.solo && room.game.ending.value().cause == board::EndCause::teacher) return false;
  return room.game.pace == board::Pace::together && now < *room.ended + tuning.waits.queue_ms;
}

void share_devices(Draft& draft, std::vector<std::vector<SeatId>> groups) {
  const Room& room = draft.room();
  for (std::vector<SeatId>& group : groups) {
    std::erase_if(group, [&](SeatId id) {
      const Millis away = draft.now() - room.seat(id).away_since.value_or(draft.now());
      return away >= draft.tuning().together.abandoned_ms;
    });
  }
  std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
  const auto shares = [](const Seat& seat) { return !seat.shares_with.empty(); };
  if (!groups.empty() || std::ranges::any_of(room.seats, shares)) {
    draft.emit(DevicesShared{std::move(groups)});
  }
}

Result<> answer_card(Draft& draft, Author author, const AnswerCard& move) {
  const SeatId id = author.seat;
  const Seat& seat = draft.room().seat(id);
  if (!takes_cards(draft.room(), draft.now(), draft.tuning())) {
    return refuse(Cause::game_over, "The game is over.");
  }
  if (move.card < 0 || move.card >= std::ssize(seat.cards)) {
    return refuse(Cause::illegal_move, "You have no such question.");
  }
  if (seat.cards[move.card].answered) {
    return refuse(Cause::already_answered, "You have answered this question.");
  }
  const quiz::Card& card = seat.cards[move.card].card;
  const auto response = read_response(draft.room(), card, {move.picked, move.typed}, move.language);
  if (!response) return pass_on(response);
  const bool right = quiz::is_right(draft.room().questions, card, *response, draft.tuning().quiz);

  const TogetherTuning& tuning = draft.tuning().together;
  const bool hasty =
      !right && !draft.room().is_held_back(seat) && is_hasty(seat, draft.now(), tuning.hasty_ms);
  author.words = response->typed;
  draft.sign(std::move(author));
  draft.emit(CardAnswered{id, move.card, response->picked, right,
                          hasty ? tuning.slow_down_ms : Millis{0}, thousands_kept(*response),
                          right ? fill_for(draft, seat, card) : 0});
  top_up(draft, id);
  return {};
}

Millis sprint_due(const Room& room, const Sprint& sprint, const Tuning& tuning) {
  const bool untimed = room.setup.settings.time_limit == 0;
  const Millis deadline =
      untimed ? std::max(sprint.deadline, sprint.from + tuning.waits.untimed_ms) : sprint.deadline;
  Millis scored_until = std::min(deadline, sprint.last_scored_at + tuning.together.last_look_ms);
  int present = 0;
  int dry = 0;
  for (const SeatId id : room.seated()) {
    const Seat& seat = room.seat(id);
    present += seat.away_since ? 0 : 1;
    dry += !seat.away_since && seat.hand.empty() ? 1 : 0;
    if (!seat.has_scored_card()) continue;
    const Millis own = own_deadline(seat, sprint.from, deadline, tuning);
    scored_until = std::max(scored_until, patience(seat, own, tuning.waits));
  }
  const bool run_dry = dry * 2 >= present && (dry > 0 || room.seated_count() == 0);
  return run_dry ? scored_until : std::max(scored_until, sprint.deadline);
}

board::SettleShares close_sprint(Draft& draft, const Sprint& sprint) {
  const Room& room = draft.room();
  SprintClosed closed;
  board::SettleShares settle;
  for (const PieceId crew : room.game.crews()) {
    settle.shares.emplace_back();
    if (sprint.scored.empty()) continue;
    closed.results.push_back(result_of(draft, sprint, crew, closed.scores));
    settle.shares.back() = {closed.results.back(), 0};
  }
  if (draft.settings().quiz_mode == quiz::QuizMode::buzz) {
    for (const QuestionId question : sprint.scored) {
      if (const auto crew = first_right(room, sprint, question))
        ++settle.shares[index(*crew)].buzzes;
    }
  }
  draft.emit(std::move(closed));
  play_for_bots(draft);
  return settle;
}

}  // namespace qi::room
