#include "room/apply.hpp"

#include <ranges>

namespace qi::room {
namespace {

class Applier {
 public:
  Applier(Room& room, const Entry& entry) : room_(room), entry_(entry) {}

  void operator()(const SeatTaken& event) {
    room_.seats.push_back(
        {.key = event.key, .name = words(), .look = event.look, .crew = event.crew});
    room_.crews.at(index(event.crew)).seats.push_back(event.seat);
  }

  void operator()(const Reseated& event) {
    std::erase(room_.crews[index(seat(event.seat).crew)].seats, event.seat);
    room_.crews.at(index(event.crew)).seats.push_back(event.seat);
    seat(event.seat).crew = event.crew;
  }

  void operator()(const Dressed& event) { seat(event.seat).look = event.look; }

  void operator()(const PresenceChanged& event) {
    seat(event.seat).away_since = event.present ? std::nullopt : std::optional{room_.now};
  }

  void operator()(const Started& event) {
    room_.started = true;
    room_.bell = event.bell;
  }

  void operator()(const Paused& event) { room_.paused = event.cause; }

  void operator()(const Resumed&) { room_.paused.reset(); }

  void operator()(const Played& event) {
    board::apply(room_.game, event.event);
    room_.activity = Beat{room_.now, room_.now};
    if (!room_.game.ending) return;
    room_.paused.reset();
    count_revealed();
  }

  void operator()(const BeatBegan& event) { room_.activity = Beat{room_.now, event.until}; }

  void operator()(const BallotOpened& event) {
    ++room_.prompts;
    room_.activity = Ballot{.id = event.id, .from = room_.now, .deadline = event.deadline};
  }

  void operator()(const Voted& event) {
    std::get<Ballot>(room_.activity).votes[event.seat] = event.option;
  }

  void operator()(const QuizOpened& event) {
    ++room_.prompts;
    for (const quiz::Card& card : event.cards) ++room_.deck.at(index(card.question));
    for (Seat& each : room_.seats) each.latest.clear();
    room_.activity = Quiz{.id = event.id,
                          .crews = event.crews,
                          .cards = event.cards,
                          .from = room_.now,
                          .clock_from = event.clock_from,
                          .limit = event.limit,
                          .bot_buzzes = event.bot_buzzes};
  }

  void operator()(const BuzzersWentLive&) {
    quiz().buzzers_live = true;
    quiz().clock_from = room_.now;
  }

  void operator()(const Buzzed& event) {
    quiz().floor = Floor{event.crew, event.seat, event.clock, room_.now, event.deadline};
  }

  void operator()(const BuzzMissed&) {
    const Floor floor = quiz().floor.value();
    quiz().floor.reset();
    quiz().locked_out.push_back(floor.crew);
    quiz().clock_from = room_.now - floor.clock;
  }

  void operator()(const Answered& event) {
    room_.answers.push_back({.seat = event.seat,
                             .round = room_.game.round,
                             .slot = event.slot,
                             .question = quiz().cards.at(event.slot).question,
                             .response = {event.picked, words()},
                             .right = event.right,
                             .took = room_.now - asked_at(event.seat)});
    seat(event.seat).latest.push_back(room_.answers.size() - 1);
  }

  void operator()(const QuizRevealed& event) {
    quiz().reveal = Reveal{event.outcomes, room_.now, event.until};
    for (const auto [crew, outcome] : std::views::zip(quiz().crews, event.outcomes)) {
      room_.crews[index(crew)].streak = outcome.streak;
    }
    count_revealed();
  }

 private:
  Seat& seat(SeatId id) { return room_.seats.at(index(id)); }
  Quiz& quiz() { return std::get<Quiz>(room_.activity); }
  [[nodiscard]] std::string words() const { return entry_.author.value().words; }

  // In Time Rush a question is asked when the one before it has been answered.
  Millis asked_at(SeatId id) {
    Millis at = quiz().from;
    for (const std::size_t position : seat(id).latest) at += room_.answers[position].took;
    return at;
  }

  void count_revealed() {
    for (const GivenAnswer& answer : room_.answers | std::views::drop(room_.revealed_answers)) {
      ++seat(answer.seat).answered;
      if (answer.right) ++seat(answer.seat).right;
    }
    room_.revealed_answers = room_.answers.size();
  }

  Room& room_;
  const Entry& entry_;
};

}  // namespace

void apply(Room& room, const Entry& entry, const Event& event) {
  room.now = entry.at;
  std::visit(Applier(room, entry), event);
}

void close_entry(Room& room, const Entry& entry) {
  ++room.entries;
  if (!entry.author) return;
  room.seats.at(index(entry.author->seat)).attempts.push_back(entry.author->attempt);
}

void apply(Room& room, const Entry& entry) {
  for (const Event& event : entry.events) apply(room, entry, event);
  close_entry(room, entry);
}

}  // namespace qi::room
