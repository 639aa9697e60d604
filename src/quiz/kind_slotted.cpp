#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "quiz/kind.hpp"

namespace qi::quiz {
namespace {

bool has_repeats(const auto& items) {
  return std::set(items.begin(), items.end()).size() < items.size();
}

}  // namespace

Result<> Slotted::check_choices() const {
  if (has_repeats(choices)) return refuse(Cause::malformed, "two of its choices are the same");
  return Picked{choices, correct}.check();
}

Result<> Slotted::check(const Response& response) const {
  const auto is_choice = [&](int pick) { return pick >= 0 && pick < std::ssize(choices); };
  if (!response.typed.empty() || !std::ranges::all_of(response.picked, is_choice)) {
    return refuse(Cause::illegal_move, "Pick from the choices shown.");
  }
  if (response.picked.size() != correct.size()) {
    return refuse(Cause::illegal_move, "Put one choice in each place.");
  }
  return {};
}

// The order that they were written in is often the key.
Pins Slotted::pins(const Tuning&) const {
  Pins none(choices.size(), false);
  return none;
}

std::vector<int> Slotted::key() const {
  const auto position = [&](const std::string& answer) {
    return static_cast<int>(std::ranges::find(choices, answer) - choices.begin());
  };
  return correct | std::views::transform(position) | std::ranges::to<std::vector>();
}

std::vector<bool> Slotted::parts(const Response& response) const {
  std::vector<bool> right;
  for (const auto [pick, answer] : std::views::zip(response.picked, correct)) {
    right.push_back(choices[pick] == answer);
  }
  return right;
}

bool Slotted::is_right(const Response& response) const {
  return response.picked == key();
}

Texts Slotted::in_words(const Response& response) const {
  return in_order(choices, response.picked);
}

void Slotted::write(Question& question) const {
  question.choices = choices;
}

Result<> Ordering::check() const {
  if (choices.size() < fewest_parts || choices.size() > most_parts) {
    return refuse(Cause::malformed, "it needs {} to {} items to put in order, and has {}",
                  fewest_parts, most_parts, choices.size());
  }
  return check_choices().and_then([&]() -> Result<> {
    if (std::ranges::is_permutation(choices, correct)) return {};
    return refuse(Cause::malformed, "its right order must have each of its items once");
  });
}

Result<> Ordering::check(const Response& response) const {
  if (has_repeats(response.picked)) return refuse(Cause::illegal_move, "Use each item once.");
  return Slotted::check(response);
}

Result<> Matching::check() const {
  if (prompts.size() < fewest_parts || prompts.size() > most_parts) {
    return refuse(Cause::malformed, "it needs {} to {} pairs, and has {}", fewest_parts, most_parts,
                  prompts.size());
  }
  if (correct.size() != prompts.size() || std::ranges::contains(prompts, std::string())) {
    return refuse(Cause::malformed, "one of its pairs lacks a side");
  }
  for (const std::string& prompt : prompts) {
    if (length(prompt) > longest_choice) {
      return refuse(Cause::malformed, "a choice is longer than {} characters", longest_choice);
    }
  }
  if (has_repeats(prompts)) return refuse(Cause::malformed, "two of its pairs begin the same");
  return check_choices();
}

void Matching::write(Question& question) const {
  Slotted::write(question);
  question.prompts = Texts(prompts.begin(), prompts.end());
}

Result<> Labelling::check() const {
  if (!has_picture) return refuse(Cause::malformed, "it has no picture to label");
  if (places.empty() || places.size() > most_parts) {
    return refuse(Cause::malformed, "it needs 1 to {} marks on its picture, and has {}", most_parts,
                  places.size());
  }
  for (const auto [x, y] : places) {
    if (std::min(x, y) < 0 || std::max(x, y) > whole_side) {
      return refuse(Cause::malformed, "one of its marks is outside the picture");
    }
  }
  if (has_repeats(places)) return refuse(Cause::malformed, "two of its marks are in one place");
  if (correct.size() != places.size()) {
    return refuse(Cause::malformed, "each of its marks needs one name");
  }
  return check_choices();
}

void Labelling::write(Question& question) const {
  Slotted::write(question);
  question.places = std::vector(places.begin(), places.end());
}

}  // namespace qi::quiz
