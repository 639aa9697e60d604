#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"
#include "quiz/question.hpp"

// Maths questions that are written by code. A recipe and a seed give the same ones on any system.
namespace qi::drills {

BOOST_DEFINE_ENUM_CLASS(Language, en, fr, es, ar)

// From a BCP 47 tag such as "fr-CA", or an English name such as "French".
std::optional<Language> language_of(std::string_view name);

struct Wording {
  std::string_view en;
  std::string_view fr;
  std::string_view es;
  std::string_view ar;

  [[nodiscard]] std::string_view in(Language language) const;
};

// Where none of its option's values is chosen, it is asked at the levels `from` to `to`.
struct Value {
  std::string_view name;
  Wording title;
  int from = 1;
  int to = 9;
};

// Any of its values may be chosen together, at any level.
struct Option {
  std::string_view name;
  Wording title;
  std::vector<Value> values;
};

BOOST_DEFINE_ENUM_CLASS(Topic, number, fractions, measures, algebra)

class Maker;

struct Drill {
  std::string_view name;
  std::string_view description;  // One line of English.
  Topic topic = Topic::number;
  Wording title;
  std::vector<int> ages;  // The age at which each level begins, from level 1.
  int oldest = 0;
  std::vector<Option> options;
  quiz::Question (*make_one)(Maker& maker) = nullptr;

  [[nodiscard]] int levels() const { return static_cast<int>(ages.size()); }
  [[nodiscard]] int usual_level() const { return (levels() + 1) / 2; }
  // An age outside the drill's gets its first or its last level.
  [[nodiscard]] int level_for(int age) const;
};

std::span<const Drill> all_drills();
Result<const Drill*> find_drill(std::string_view name);

// How pupils answer. Some questions are always picked, such as a time, or always put in order.
BOOST_DEFINE_ENUM_CLASS(Answers, mixed, choices, typed)

// The names of the chosen values, by their option's name.
using Chosen = std::map<std::string, std::vector<std::string>>;

struct Recipe {
  std::string drill;
  int level = 1;
  Language language = Language::en;
  Answers answers = Answers::mixed;
  Chosen options;
};

// Different questions, of which there are fewer than `count` only if the recipe has no more. A
// drill, level, option or value that does not exist is refused.
Result<std::vector<quiz::Question>> make_questions(const Recipe& recipe, std::size_t count,
                                                   std::uint64_t seed);

// Such as "Times tables: 3, 4 and 8", in the recipe's language.
Result<std::string> title_of(const Recipe& recipe);

}  // namespace qi::drills
