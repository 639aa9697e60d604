#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "drills/drill.hpp"
#include "drills/exact.hpp"

namespace qi::drills {

using quiz::Question;
using Texts = std::vector<std::string>;

// A `typeset` number is never typed, for where the question itself would pass as its answer.
enum class Style { decimal, money, fraction, mixed, typeset };

// A question whose answer is a number. `wrong` holds what real mistakes give, the commonest first.
// Those that are right after all, or come twice, are dropped, and near misses fill the gaps.
struct Sum {
  std::string text;
  Exact key;
  std::vector<Exact> wrong;
  std::string working;
  std::string unit;
  Style style = Style::decimal;
  std::optional<quiz::Illustration> picture;
  bool negatives = false;  // Its pupils have met them.
  bool picked = false;     // It is never typed.
};

// A question whose answer is picked. No wrong one may be the key in other words. If it has
// other right answers, its text says "which of these", which keeps it from being typed or paired.
struct Pick {
  std::string text;
  std::string key;
  Texts wrong;
  std::string working;
  std::optional<quiz::Illustration> picture;
};

// What a drill makes one question with: its level and options, dice, and the pupils' language. The
// language never moves the dice. C++ works out arguments in any order, so roll once a statement.
class Maker {
 public:
  Maker(const Drill& drill, const Recipe& recipe, std::uint64_t seed)
      : drill_(drill), recipe_(recipe), random_(seed) {}

  [[nodiscard]] int level() const { return recipe_.level; }
  [[nodiscard]] Language language() const { return recipe_.language; }
  [[nodiscard]] int by_level(std::initializer_list<int> values) const {
    return std::span(values)[level() - 1];
  }

  Random& random() { return random_; }
  int between(int low, int high) { return random_.between(low, high); }
  int one_of(std::initializer_list<int> values) { return random_.pick(std::span(values)); }
  bool one_in(int count) { return between(1, count) == 1; }
  int either_sign(int low, int high);
  // Its last digit is not 0.
  int with_digits(int count);
  // In its lowest terms, and less than 1.
  Exact proper_fraction(int bottom);

  // One of the option's values that were chosen or, if none was, that suit the level.
  std::string_view choose(std::string_view option);
  [[nodiscard]] bool was_chosen(const std::string& option) const;

  [[nodiscard]] std::string number(Exact value, int least_places = 0) const;
  [[nodiscard]] std::string measure(Exact value, std::string_view unit) const;
  [[nodiscard]] std::string money(Exact value, std::string_view sign) const;

  // Puts a number, or any text, in the place of each #.
  template <class... Parts>
  [[nodiscard]] std::string sum(std::string_view pattern, const Parts&... parts) const {
    return filled(pattern, {text_of(parts)...});
  }
  // The same, as TeX.
  template <class... Parts>
  [[nodiscard]] std::string tex(std::string_view pattern, const Parts&... parts) const {
    return typeset(sum(pattern, parts...));
  }
  // Puts them in the places of {1}, {2} and so on.
  template <class... Parts>
  [[nodiscard]] std::string say(const Wording& wording, const Parts&... parts) const {
    return said(wording, {text_of(parts)...});
  }
  [[nodiscard]] std::string what_is(const std::string& maths) const;
  [[nodiscard]] std::string missing_in(const std::string& maths) const;
  // "This, then that."
  [[nodiscard]] std::string steps(const Texts& each) const;
  // "3, 4 and 8"
  [[nodiscard]] std::string listed(const Texts& items) const;
  // Numbers in a row, parted so that no decimal comma is mistaken.
  [[nodiscard]] std::string row(const Texts& numbers) const;

  Question ask(Sum asked);
  Question ask(Pick asked);
  // The items are each with its value, in any order.
  Question ask_order(std::vector<std::pair<Exact, std::string>> items, const std::string& hint);
  // Whether this question is to be typed.
  bool types();

 private:
  [[nodiscard]] std::string text_of(Exact value) const { return number(value); }
  static std::string text_of(std::string_view text) { return std::string(text); }
  static std::string filled(std::string_view pattern, const Texts& parts);
  static std::string typeset(const std::string& source);
  [[nodiscard]] std::string said(const Wording& wording, const Texts& parts) const;
  [[nodiscard]] std::string written(Exact value, const Sum& asked) const;

  const Drill& drill_;
  const Recipe& recipe_;
  Random random_;
};

// These give TeX, to go in `tex`.
std::string fraction(Exact value);
std::string mixed_number(Exact value);

}  // namespace qi::drills
