#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "quiz/kind.hpp"

namespace qi::quiz {
namespace {

// "All of the above", or a bare "both" or "neither".
bool speaks_of_the_others(const std::string& choice, const Tuning& tuning) {
  const std::string text = folded(choice);
  return text == "both" || text == "neither" ||
         std::ranges::any_of(tuning.place_phrases,
                             [&](const std::string& phrase) { return text.contains(phrase); });
}

// "Both A and C", or "A, B".
bool names_other_choices(const std::string& choice, std::size_t choices, const Tuning& tuning) {
  int letters = 0;
  for (const std::string& word : words(folded(choice))) {
    if (word.size() == 1 && word[0] >= 'a' && std::cmp_less(word[0] - 'a', choices)) {
      ++letters;
    } else if (!std::ranges::contains(tuning.joining_words, word)) {
      return false;
    }
  }
  return letters >= 2;
}

}  // namespace

Result<> Picked::check() const {
  if (choices.size() < 2 || choices.size() > most_choices) {
    return refuse(Cause::malformed, "it needs 2 to {} choices, and has {}", most_choices,
                  choices.size());
  }
  if (!pictures.empty() && pictures.size() != choices.size()) {
    return refuse(Cause::malformed, "it has {} choices, but pictures for {}", choices.size(),
                  pictures.size());
  }
  for (const auto [choice, picture] : std::views::zip(choices, pictures)) {
    if (choice.empty() && !picture.empty())
      return refuse(Cause::malformed, "one of its pictures has no name");
  }
  for (const std::string& choice : choices) {
    if (choice.empty()) return refuse(Cause::malformed, "one of its choices is empty");
    if (length(choice) > longest_choice) {
      return refuse(Cause::malformed, "a choice is longer than {} characters", longest_choice);
    }
  }
  for (const std::string& answer : correct) {
    if (!std::ranges::contains(choices, answer)) {
      return refuse(Cause::malformed, "the right answer \"{}\" is not one of its choices", answer);
    }
  }
  return {};
}

Result<> Picked::check_picks(const Response& response) const {
  const std::set<int> picks(response.picked.begin(), response.picked.end());
  if (picks.empty() || !response.typed.empty() || *picks.begin() < 0 ||
      std::cmp_greater_equal(*picks.rbegin(), choices.size()) ||
      picks.size() != response.picked.size()) {
    return refuse(Cause::illegal_move, "Pick from the choices shown.");
  }
  return {};
}

Result<> Picked::check(const Response& response) const {
  if (const auto checked = check_picks(response); !checked) return checked;
  if (response.picked.size() > 1) return refuse(Cause::illegal_move, "Pick just one choice.");
  return {};
}

Pins Picked::pins(const Tuning& tuning) const {
  const bool all = keep_order || std::ranges::any_of(choices, [&](const std::string& choice) {
                     return names_other_choices(choice, choices.size(), tuning);
                   });
  Pins pins;
  for (const std::string& choice : choices) {
    pins.push_back(all || speaks_of_the_others(choice, tuning));
  }
  return pins;
}

bool Picked::is_key(int choice) const {
  return std::ranges::contains(correct, choices[choice]);
}

bool Picked::is_right(const Response& response) const {
  return is_key(response.picked.front());
}

Texts Picked::in_words(const Response& response) const {
  return in_order(choices, response.picked);
}

void Picked::write(Question& question) const {
  question.choices = choices;
  if (keep_order) question.keep_order = true;
  if (!std::ranges::all_of(pictures, std::ranges::empty))
    question.choice_pictures = Texts(pictures.begin(), pictures.end());
}

}  // namespace qi::quiz
