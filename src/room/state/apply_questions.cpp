#include <algorithm>
#include <ranges>

#include "room/state/applier.hpp"

namespace qi::room {
namespace {

void count_scored(Seat& seat) {
  seat.scored_in_hand = static_cast<int>(
      std::ranges::count_if(seat.hand, [&](int card) { return seat.cards[card].scored; }));
}

}  // namespace

void Applier::keep_answer(Seat& seat, GivenAnswer answer) {
  if (std::ranges::contains(seat.answers, answer.question, &GivenAnswer::question))
    answer.first = false;
  answer.round = room_.game.round;
  answer.response.typed = words();
  answer.at = room_.now;
  answer.took = std::max(Millis{0}, room_.now - seat.asked_at);
  seat.answers.push_back(std::move(answer));
  seat.asked_at = room_.now;
  ++room_.answer_count;
}

void Applier::operator()(const QuizOpened& event) {
  ++room_.prompts;
  room_.current.clear();
  for (const quiz::Card& card : event.cards) {
    ++room_.quizzed;
    if (room_.is_review(card.question)) {
      room_.reviewed.insert(card.question);
    } else {
      ++room_.deck.at(index(card.question));
    }
    room_.current.push_back(card.question);
  }
  for (Seat& each : room_.seats) each.asked_at = room_.now;
  room_.activity = Quiz{.id = event.id,
                        .crews = event.crews,
                        .cards = event.cards,
                        .from = room_.now,
                        .clock_from = event.clock_from,
                        .limit = event.limit,
                        .bot_buzzes = event.bot_buzzes};
}

void Applier::operator()(const BuzzersWentLive&) {
  quiz().buzzers_live = true;
  quiz().clock_from = room_.now;
}

void Applier::operator()(const Buzzed& event) {
  quiz().floor = Floor{event.crew, event.seat, event.clock, room_.now, event.deadline};
}

void Applier::operator()(const BuzzMissed&) {
  const Floor floor = quiz().floor.value();
  quiz().floor.reset();
  quiz().locked_out.push_back(floor.crew);
  quiz().clock_from = room_.now - floor.clock;
}

void Applier::operator()(const Answered& event) {
  keep_answer(seat(event.seat),
              {.prompt = quiz().id,
               .slot = event.slot,
               .question = quiz().cards.at(event.slot).question,
               .scored = true,
               .response = {event.picked, {}, event.thousands.value_or(quiz::Thousands{})},
               .right = event.right});
}

void Applier::operator()(const Passed& event) {
  quiz().passes.emplace(event.seat, event.slot);
  seat(event.seat).asked_at = room_.now;
}

void Applier::operator()(const QuizRevealed& event) {
  quiz().reveal = Reveal{event.outcomes, room_.now, event.until};
  for (const auto [crew, outcome] : std::views::zip(quiz().crews, event.outcomes)) {
    room_.crews[index(crew)].streak = outcome.streak;
  }
}

// Other cards stay in the hand from round to round, unless they show what is about to be scored.
void Applier::operator()(const SprintOpened& event) {
  room_.sprinted = room_.question_clock(room_.now);
  ++room_.prompts;
  room_.moves_until.reset();
  room_.current = event.scored;
  for (const quiz::QuestionId id : event.scored) ++room_.deck.at(index(id));
  for (Seat& each : room_.seats) {
    std::erase_if(each.hand, [&](int card) {
      return each.cards[card].scored || std::ranges::any_of(event.scored, [&](quiz::QuestionId id) {
               return each.cards[card].card.shows(id);
             });
    });
    count_scored(each);
    each.asked_at = room_.now;
    each.missed = {};
  }
  room_.activity = Sprint{event.id, event.scored, room_.now, event.deadline, room_.now};
}

void Applier::operator()(const Dealt& event) {
  Seat& holder = seat(event.seat);
  if (event.scored) holder.dealt_in = std::get<Sprint>(room_.activity).id;
  std::ptrdiff_t place = event.scored ? 0 : std::ssize(holder.hand);
  for (const quiz::Card& card : event.cards) {
    holder.hand.insert(holder.hand.begin() + place++, static_cast<int>(holder.cards.size()));
    holder.cards.push_back({card, std::get<Sprint>(room_.activity).id, event.scored});
  }
  count_scored(holder);
}

void Applier::operator()(const CardAnswered& event) {
  Seat& holder = seat(event.seat);
  DealtCard& dealt = holder.cards.at(event.card);
  dealt.answered = true;
  std::erase(holder.hand, event.card);
  count_scored(holder);
  keep_answer(holder, {.prompt = dealt.sprint,
                       .slot = event.card,
                       .question = dealt.card.question,
                       .scored = dealt.scored,
                       .response = {event.picked, {}, event.thousands.value_or(quiz::Thousands{})},
                       .right = event.right,
                       .clock = room_.question_clock(room_.now),
                       .fill = event.fill});
  holder.chest.filled += event.fill;
  holder.asked_at += event.pause;
  auto* sprint = std::get_if<Sprint>(&room_.activity);
  if (sprint != nullptr && dealt.scored) sprint->last_scored_at = room_.now;
}

void Applier::operator()(const CardLanded& event) {
  land(room_.game, event.card);
  room_.landings.push_back({event.card, room_.now});
}

void Applier::operator()(const ChestOpened& event) {
  Chest& chest = seat(event.seat).chest;
  ++chest.opened;
  chest.landings.push_back(static_cast<int>(room_.landings.size()) - 1);
}

void Applier::operator()(const SprintClosed& event) {
  room_.sprinted = room_.question_clock(room_.now);
  for (Crew& crew : room_.crews) crew.result.reset();
  for (auto [crew, result] : std::views::zip(room_.crews, event.results)) crew.result = result;
  for (const SeatScore& score : event.scores) {
    seat(score.seat).scored.answered += score.counted.answered;
    seat(score.seat).scored.right += score.counted.right;
  }
}

void Applier::operator()(const QuestionsAdded& event) {
  room_.questions.insert(room_.questions.end(), event.questions.begin(), event.questions.end());
}

void Applier::operator()(const Reworded& event) {
  room_.questions.at(index(event.id)) = event.question;
}

// A question that is restored does not return to the round that it was taken from.
void Applier::operator()(const Voided& event) {
  if (!event.voided) {
    room_.voided.erase(event.question);
    return;
  }
  room_.voided.insert(event.question);
  if (auto* sprint = std::get_if<Sprint>(&room_.activity))
    std::erase(sprint->scored, event.question);
  for (Seat& each : room_.seats) {
    std::erase_if(each.hand, [&](int card) { return each.cards[card].card.shows(event.question); });
    count_scored(each);
  }
}

// The harder forms of a question were made from its old key.
void Applier::operator()(const Rekeyed& event) {
  for (Seat& each : room_.seats) {
    std::erase_if(each.hand, [&](int card) {
      return each.cards[card].card.climb && each.cards[card].card.shows(event.question);
    });
  }
  room_.questions.at(index(event.question)).correct = event.correct;
  room_.layouts.erase(event.question);
}

void Applier::operator()(const Remarked& event) {
  seat(event.seat).answers.at(event.answer).right = event.right;
}

}  // namespace qi::room
