#include "room/state/room.hpp"

#include <algorithm>
#include <utility>

namespace qi::room {

Room::Room(Setup opened_with) : setup(std::move(opened_with)) {
  setup.settings = as_played(std::move(setup.settings));
  crews.resize(setup.settings.crews);
  questions = setup.questions;
  deck.resize(questions.size());
}

Status Room::status() const {
  if (game.ending) return Status::ended;
  return started ? Status::playing : Status::lobby;
}

int Room::seated_count() const {
  std::size_t count = 0;
  for (const Crew& each : crews) count += each.seats.size();
  return static_cast<int>(count);
}

std::optional<SeatId> Room::seat_held_by(std::string_view key) const {
  const auto found = holders.find(key);
  if (found == holders.end()) return std::nullopt;
  return found->second;
}

std::optional<SeatId> Room::seat_of(PupilId pupil) const {
  const auto found = std::ranges::find(seats, std::optional{pupil}, &Seat::pupil);
  if (found == seats.end()) return std::nullopt;
  return static_cast<SeatId>(found - seats.begin());
}

std::vector<quiz::QuestionId> Room::playable() const {
  return ids<quiz::QuestionId>(deck.size()) |
         std::views::filter([this](quiz::QuestionId id) { return !voided.contains(id); }) |
         std::ranges::to<std::vector>();
}

bool Room::waits_for_teacher() const {
  return std::holds_alternative<Leading>(activity) &&
         (led.empty() || !led.back().asking().deadline);
}

Millis Room::question_clock(Millis time) const {
  const auto* sprint = std::get_if<Sprint>(&activity);
  return sprinted + (sprint != nullptr ? time - sprint->from : Millis{0});
}

bool Room::is_held_back(const Seat& seat) const {
  return std::holds_alternative<Sprint>(activity) &&
         std::ranges::any_of(seat.shares_with, [this](SeatId other) {
           return seats[index(other)].has_scored_card();
         });
}

std::span<const GivenAnswer> Room::revealed_answers(const Seat& seat) const {
  if (is_held_back(seat)) {
    const Millis from = std::get<Sprint>(activity).from;
    return {seat.answers.begin(),
            std::ranges::lower_bound(seat.answers, from, {}, &GivenAnswer::at)};
  }
  if (!ended && !led.empty() && !led.back().revealed) {
    const PromptId from = led.back().askings.front().id;
    return {seat.answers.begin(), std::ranges::find_if(seat.answers, [&](const GivenAnswer& each) {
              return each.prompt >= from;
            })};
  }
  const auto* quiz = std::get_if<Quiz>(&activity);
  const int secret = quiz != nullptr && !quiz->reveal ? seat.answers_to(quiz->id) : 0;
  return std::span(seat.answers).first(seat.answers.size() - secret);
}

}  // namespace qi::room
