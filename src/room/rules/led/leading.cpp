#include "room/rules/led/leading.hpp"

#include <algorithm>

#include "quiz/marking.hpp"
#include "quiz/reading.hpp"
#include "room/rules/common/answering.hpp"
#include "room/rules/common/tries.hpp"
#include "room/rules/common/waiting.hpp"

namespace qi::room {
namespace {

using quiz::QuestionId;

bool is_latest(const Room& room, Leading leading) {
  return leading.showing && *leading.showing + 1 == std::ssize(room.led);
}

bool is_counted(const Room& room, Leading leading) {
  return is_latest(room, leading) && room.led.back().asking().closed && !room.led.back().revealed;
}

bool can_look_back_at(const Room& room, const LedQuestion& question) {
  return question.revealed && !room.voided.contains(question.card.question);
}

std::optional<Millis> deadline_for(const Draft& draft, QuestionId id) {
  const Settings& settings = draft.settings();
  if (!settings.led_timer || settings.time_limit == 0) return std::nullopt;
  return draft.now() + draft.allow(std::chrono::seconds{settings.time_limit}) +
         quiz::extra_time(draft.room().question(id), draft.tuning().quiz);
}

bool begin_stand(Draft& draft) {
  std::vector<QuestionId> questions = missed(draft.room());
  if (questions.empty()) return false;
  questions.resize(std::min<std::size_t>(questions.size(), draft.tuning().led.stand_questions));
  draft.emit(StandBegan{std::move(questions)});
  return true;
}

void show_key(Draft& draft) {
  KeyShown shown;
  for (const Crew& crew : draft.room().crews) {
    shown.bot_percents.push_back(crew.seats.empty() && bot_is_right(draft) ? 100 : 0);
  }
  draft.emit(std::move(shown));
}

}  // namespace

std::vector<QuestionId> questions_to_lead(const Room& room) {
  if (room.game.pace == board::Pace::led) return room.playable();
  std::vector<QuestionId> questions = room.stand;
  std::erase_if(questions, [&](QuestionId id) { return room.voided.contains(id); });
  return questions;
}

bool leads_for_ever(const Room& room) {
  return room.is_endless() && room.game.pace == board::Pace::led;
}

std::optional<QuestionId> next_to_lead(const Room& room) {
  std::vector<int> revealed(room.questions.size());
  for (const LedQuestion& each : room.led) {
    if (each.revealed) ++revealed[index(each.card.question)];
  }
  const std::vector<QuestionId> all = questions_to_lead(room);
  const auto times = [&](QuestionId id) { return revealed[index(id)]; };
  const auto next = std::ranges::min_element(all, {}, times);
  if (next == all.end() || (times(*next) > 0 && !leads_for_ever(room))) return std::nullopt;
  return *next;
}

bool lead_on(Draft& draft) {
  const Room& room = draft.room();
  if (room.game.pace != board::Pace::led && room.stand.empty()) return begin_stand(draft);
  const std::optional<QuestionId> next = next_to_lead(room);
  if (!next) return false;
  const PromptId id = draft.next_prompt();
  draft.emit(QuestionLed{id, draft.cards_for({&*next, 1}).front(), deadline_for(draft, *next)});
  return true;
}

bool step_on(Draft& draft, Leading leading) {
  const Room& room = draft.room();
  if (!leading.showing) return false;
  if (!is_latest(room, leading)) {
    int position = *leading.showing + 1;
    while (!is_latest(room, {position}) && !can_look_back_at(room, room.led[position])) ++position;
    if (room.voided.contains(room.led[position].card.question)) return false;
    draft.emit(TurnedTo{position});
    return true;
  }
  const LedQuestion& question = room.led.back();
  if (question.revealed || room.voided.contains(question.card.question)) return false;
  question.asking().closed ? show_key(draft) : draft.emit(AskingClosed{true});
  return true;
}

std::optional<int> earlier_than(const Room& room, int position) {
  while (--position >= 0) {
    if (can_look_back_at(room, room.led[position])) return position;
  }
  return std::nullopt;
}

Result<> step_back(Draft& draft, Leading leading) {
  if (is_counted(draft.room(), leading)) {
    draft.emit(AskingClosed{false});
    return {};
  }
  const std::optional<int> earlier = earlier_than(draft.room(), leading.showing.value_or(0));
  if (!earlier) return refuse(Cause::too_early, "There is no earlier question.");
  draft.emit(TurnedTo{*earlier});
  return {};
}

bool can_ask_again(const Room& room, Leading leading) {
  return is_counted(room, leading) && room.led.back().askings.size() == 1;
}

Result<> ask_again(Draft& draft, Leading leading) {
  if (!can_ask_again(draft.room(), leading)) {
    return refuse(Cause::illegal_move,
                  "A question can be asked again once, after its chart and before its answer.");
  }
  const QuestionId question = draft.room().led.back().card.question;
  draft.emit(AskedAgain{draft.next_prompt(), deadline_for(draft, question)});
  return {};
}

Result<> answer_led(Draft& draft, Author author, const Answer& move) {
  const Room& room = draft.room();
  const SeatId seat = author.seat;
  const LedQuestion& question = room.led.back();
  if (question.revealed || !std::ranges::contains(question.askings, move.quiz, &Asking::id)) {
    return refuse(Cause::too_late, "That question is not open now.");
  }
  if (move.slot != 0) return refuse(Cause::illegal_move, "This quiz has no such question.");
  const bool may_mend = draft.settings().one_screen && move.quiz == question.asking().id;
  if (room.seat(seat).answer_in(move.quiz) != nullptr && !may_mend) {
    return refuse(Cause::already_answered, "You have answered this question.");
  }
  const quiz::Card& card = question.card;
  const auto response = read_response(room, card, {move.picked, move.typed}, move.language);
  if (!response) return pass_on(response);
  author.words = response->typed;
  draft.sign(std::move(author));
  draft.emit(LedAnswered{seat, move.quiz, response->picked,
                         quiz::is_right(room.question(card.question), *response),
                         thousands_kept(*response)});
  return {};
}

std::optional<Millis> asking_due(const Room& room, const Tuning& tuning) {
  if (room.led.empty()) return std::nullopt;
  const Asking& asking = room.led.back().asking();
  if (!asking.deadline) return std::nullopt;
  bool any_answer = false;
  Millis until{};
  for (const SeatId id : room.seated()) {
    const Seat& seat = room.seat(id);
    if (seat.answer_in(asking.id) != nullptr) {
      any_answer = true;
      continue;
    }
    const Millis own = own_deadline(seat, asking.from, *asking.deadline, tuning);
    until = std::max(until, patience(seat, own, tuning.waits));
  }
  return any_answer ? until : std::max(until, *asking.deadline);
}

}  // namespace qi::room
