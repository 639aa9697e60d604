#include "support/classroom.hpp"

#include <algorithm>
#include <format>

#include "board/plan.hpp"
#include "simulation/simulation.hpp"
#include "support/shipped.hpp"

namespace qi::test {

using namespace qi::room;

Setup lesson(quiz::QuizMode quiz_mode, board::GameMode game_mode) {
  Settings settings = shipped().tuning.defaults;
  settings.explain = false;
  settings.quiz_mode = quiz_mode;
  settings.game_mode = game_mode;
  settings.crews = 2;
  settings.minutes = 0;
  settings.pace = PaceChoice::turns;
  return {"Test", settings, for_crews(shipped().boards.at(1), 2).value(), model_questions(60), 7};
}

Setup class_lesson(quiz::QuizMode quiz_mode, board::GameMode game_mode) {
  Setup setup = lesson(quiz_mode, game_mode);
  setup.settings.pace = PaceChoice::together;
  setup.settings.minutes = shipped().tuning.defaults.minutes;
  return setup;
}

Classroom::Classroom(Setup setup, int pupils) : tuning(shipped().tuning), room(std::move(setup)) {
  perform(Open{}).value();
  for (int pupil = 0; pupil < pupils; ++pupil) join(std::format("Pupil {}", pupil)).value();
}

Result<> Classroom::perform(const Command& command) {
  return room::perform(room, tuning, now, command).transform([this](Entry entry) {
    if (!entry.events.empty()) entries.push_back(std::move(entry));
  });
}

Result<> Classroom::move(int pupil, Move move) {
  const auto attempt = static_cast<AttemptId>(++attempts_);
  return perform(PupilMove{std::to_string(pupil), attempt, std::move(move)});
}

Result<> Classroom::join(const std::string& name) {
  return move(static_cast<int>(room.seats.size()), Join{name, {}});
}

Result<> Classroom::answer(int pupil, const std::string& choice, int slot) {
  const QuizView shown = quiz();
  const std::vector<std::string>& choices = shown.questions.at(slot).choices;
  const auto pick = static_cast<int>(std::ranges::find(choices, choice) - choices.begin());
  return move(pupil, Answer{shown.id, slot, {pick}, {}});
}

AnswerCard Classroom::next_card(int pupil, bool right) const {
  const CardView card = hand(pupil).at(0);
  if (card.question.form == quiz::Form::recall) return {card.card, {}, right ? "right" : "far"};
  if (const auto& proposed = card.question.proposed)
    return {card.card, {(proposed == "right") == right ? 0 : 1}, {}};
  const std::vector<std::string>& choices = card.question.choices;
  const auto pick = std::ranges::find(choices, right ? "right" : "far") - choices.begin();
  return {card.card, {static_cast<int>(pick)}, {}};
}

void Classroom::answer_card(int pupil, bool right) {
  now += std::chrono::seconds{2};
  move(pupil, next_card(pupil, right)).value();
}

void Classroom::answer_cards(int pupil, std::string_view marks) {
  for (const char mark : marks) answer_card(pupil, mark == 'r');
}

void Classroom::type(int pupil, const std::string& typed) {
  move(pupil, Answer{quiz().id, 0, {}, typed}).value();
}

Result<> Classroom::buzz(int pupil) {
  return move(pupil, Buzz{quiz().id});
}

Result<> Classroom::vote(int pupil, int option) {
  return move(pupil, Vote{stage().ballot.value().id, option});
}

void Classroom::wait(Millis time) {
  const Millis until = now + time;
  while (due(room, tuning).value_or(Millis::max()) <= until) tick();
  now = until;
}

Millis Classroom::tick() {
  const Millis before = std::exchange(now, std::max(now, due(room, tuning).value()));
  perform(Tick{}).value();
  return now - before;
}

void Classroom::until_round_quiz() {
  if (!room.started) perform(Control::start).value();
  const int round = room.game.round;
  while (room.game.round == round || !(stage().quiz || stage().sprint)) tick();
}

void Classroom::until_ballot(board::PieceId crew, std::size_t fewest_options) {
  if (!room.started) perform(Control::start).value();
  for (auto ballot = stage().ballot;
       !ballot || ballot->crew != crew || ballot->options.size() < fewest_options;
       ballot = stage().ballot) {
    tick();
  }
}

View Classroom::stage() const {
  return view(room, tuning, now, Stage{});
}

View Classroom::seen_by(int pupil) const {
  return view(room, tuning, now, static_cast<SeatId>(pupil));
}

std::optional<quiz::Reward> Classroom::reward(int crew) const {
  return quiz().entrants.at(crew).reward;
}

}  // namespace qi::test
