#include "simulation/pupil.hpp"

#include <algorithm>
#include <cmath>

#include "quiz/form.hpp"
#include "quiz/marking.hpp"

namespace qi::room {
namespace {

using quiz::Form;

constexpr double thinking_share = 1.0 / 6;
constexpr double learning = 0.7;
constexpr double rereading_share = 0.5;
constexpr double recalling = 0.85;  // Of what they would pick rightly.
constexpr Millis typing_time{3000};
constexpr int dawdling = 4;

std::vector<int> pairing(const Room& room, const quiz::Climb& climb, bool right) {
  std::vector<int> picks;
  for (const quiz::QuestionId row : climb.rows) {
    const auto key = std::ranges::find(climb.answers, room.question(row).correct.front());
    picks.push_back(static_cast<int>(key - climb.answers.begin()));
  }
  if (!right) picks.front() = (picks.front() + 1) % static_cast<int>(climb.answers.size());
  return picks;
}

// A wrong answer has one choice in the place of another, and that one in its place.
std::vector<int> filling(const quiz::Slotted& slots, const quiz::Card& card, bool right,
                         Random& random) {
  std::vector<int> picks = slots.key();
  for (int& pick : picks)
    pick = static_cast<int>(std::ranges::find(card.order, pick) - card.order.begin());
  if (right) return picks;
  const int one = random.pick(picks);
  const int count = static_cast<int>(card.order.size());
  const int other = (one + random.between(1, count - 1)) % count;
  for (int& pick : picks) {
    if (pick == one || pick == other) pick = one + other - pick;
  }
  return picks;
}

quiz::Response response_to(const Room& room, const quiz::Card& card, bool right, Random& random) {
  const quiz::Question& question = room.question(card.question);
  if (const auto slots = slots_of(question)) return {filling(*slots, card, right, random), {}};
  if (!card.climb && question.choices.empty()) return {{}, right ? question.correct.front() : "0"};
  if (!card.climb) {
    std::vector<int> picks;
    for (int shown = 0; shown < std::ssize(card.order); ++shown) {
      if (quiz::is_key(question, card.order[shown]) == right) picks.push_back(shown);
    }
    return {{random.pick(picks)}, {}};
  }
  const quiz::Climb& climb = *card.climb;
  if (climb.form == Form::recall) return {{}, right ? question.correct.front() : "0"};
  if (climb.form == Form::pair) return {pairing(room, climb, right), {}};
  return {{takes(question, climb.answers.front()) == right ? 0 : 1}, {}};
}

double chance_by_luck(const quiz::Question& question, const quiz::Card& card) {
  if (!card.climb && (card.order.empty() || slots_of(question))) return 0;
  if (!card.climb) return 1.0 / static_cast<double>(card.order.size());
  if (card.form() == Form::recall) return 0;
  return card.climb->rows.size() > 2 ? 1.0 / 6 : 0.5;
}

}  // namespace

Millis time_over(double word_count, const CrewModel& model) {
  return Millis{std::llround(word_count / model.words_per_minute * (1 + thinking_share) * 60'000)};
}

Attempt attempt(const Room& room, const quiz::Card& card, bool common, const CrewModel& model,
                const std::set<quiz::QuestionId>& shown, Random& random) {
  if (model.habit == Habit::tap || (model.habit == Habit::mash && !common)) {
    return {response_to(room, card,
                        random.chance(chance_by_luck(room.question(card.question), card)), random),
            tap_time};
  }
  const bool seen = shown.contains(card.question);
  const auto rows =
      static_cast<double>(card.form() == Form::pair ? card.climb.value().rows.size() : 1);
  double chance = model.accuracy + (seen ? learning * (1 - model.accuracy) : 0);
  Millis takes = time_over(words_to_read * rows * (seen ? rereading_share : 1), model);
  // The last of the pairs is what is left over.
  if (card.form() == Form::pair) chance = std::pow(chance, rows - 1);
  if (card.form() == Form::recall) {
    chance *= recalling;
    takes += typing_time;
  }
  const bool right = random.chance(chance);
  if (model.habit == Habit::skip && !right) takes = tap_time;
  if (model.habit == Habit::wait && right && !common) takes *= dawdling;
  return {response_to(room, card, right, random), std::max(takes, tap_time)};
}

}  // namespace qi::room
