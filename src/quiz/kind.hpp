#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/match.hpp"
#include "quiz/question.hpp"
#include "quiz/tuning.hpp"

// A question is written, sent and stored as one flat record, and played as one of these kinds. Each
// refers only to the fields that it uses, and has a file that checks, lays out and marks it. Code
// that differs by kind matches on `kind_of`, so a new kind fails to compile until it is handled.
namespace qi::quiz {

using Texts = std::vector<std::string>;

// For each choice, whether its meaning depends on its place. This reads the text, which is slow.
using Pins = std::vector<bool>;

// The texts at those positions.
Texts in_order(const Texts& texts, const std::vector<int>& order);

// The kinds whose answer is picked from a list.
struct Picked {
  const Texts& choices;
  const Texts& correct;
  bool keep_order = false;
  std::span<const std::string> pictures;  // One for each choice, or none at all.

  [[nodiscard]] Result<> check() const;
  [[nodiscard]] Result<> check(const Response& response) const;
  [[nodiscard]] Pins pins(const Tuning& tuning) const;
  [[nodiscard]] bool is_key(int choice) const;
  [[nodiscard]] bool is_right(const Response& response) const;
  [[nodiscard]] Texts in_words(const Response& response) const;
  [[nodiscard]] const Texts& listed() const { return choices; }
  void write(Question& question) const;

 protected:
  [[nodiscard]] Result<> check_picks(const Response& response) const;
};

// Any one of its right choices will do.
struct Choice : Picked {};

// It needs all of its right choices, and no other.
struct Multi : Picked {
  using Picked::check;
  [[nodiscard]] Result<> check(const Response& response) const;
  [[nodiscard]] bool is_right(const Response& response) const;
};

struct TrueFalse : Picked {
  using Picked::check;
  [[nodiscard]] Result<> check() const;
  [[nodiscard]] Pins pins(const Tuning& tuning) const;
};

// The kinds whose answer has a pick for each of several slots. `correct` has the right choice for
// each slot, and all must be right.
struct Slotted {
  const Texts& choices;
  const Texts& correct;

  [[nodiscard]] Result<> check(const Response& response) const;
  [[nodiscard]] Pins pins(const Tuning& tuning) const;
  // The position of each slot's right choice.
  [[nodiscard]] std::vector<int> key() const;
  // Whether each slot is right.
  [[nodiscard]] std::vector<bool> parts(const Response& response) const;
  [[nodiscard]] bool is_right(const Response& response) const;
  [[nodiscard]] Texts in_words(const Response& response) const;
  [[nodiscard]] const Texts& listed() const { return choices; }
  void write(Question& question) const;

 protected:
  [[nodiscard]] Result<> check_choices() const;
};

// Each choice goes in one slot.
struct Ordering : Slotted {
  [[nodiscard]] Result<> check() const;
  [[nodiscard]] Result<> check(const Response& response) const;
};

// In these two, a choice may go in several slots or in none.
struct Matching : Slotted {
  std::span<const std::string> prompts;

  using Slotted::check;
  [[nodiscard]] Result<> check() const;
  void write(Question& question) const;
};

struct Labelling : Slotted {
  std::span<const PicturePoint> places;
  bool has_picture = false;

  using Slotted::check;
  [[nodiscard]] Result<> check() const;
  void write(Question& question) const;
};

// The kinds whose answer is typed. Any one of the accepted answers will do.
struct Typed {
  const Texts& correct;

  [[nodiscard]] static Result<> check();
  [[nodiscard]] static Result<> check(const Response& response);
  [[nodiscard]] static Pins pins(const Tuning&) { return {}; }
  [[nodiscard]] static Texts in_words(const Response& response) { return {response.typed}; }
  [[nodiscard]] const Texts& listed() const { return correct; }
};

struct Words : Typed {
  bool ignore_accents = false;
  bool match_case = false;

  [[nodiscard]] bool is_right(const Response& response) const;
  void write(Question& question) const;
};

// The words are heard, and never shown before the key is.
struct Dictation : Words {
  std::string_view sound;

  using Words::check;
  [[nodiscard]] Result<> check() const;
  void write(Question& question) const;
};

struct Number : Typed {
  std::string_view tolerance;  // How far out it may be, either way. Empty for an exact answer.
  std::string_view unit;       // A pupil may leave it out.

  [[nodiscard]] Result<> check() const;
  [[nodiscard]] Result<> check(const Response& response) const;
  // None if it is not a number, or is in another unit.
  [[nodiscard]] std::optional<double> value_of(const Response& response) const;
  [[nodiscard]] bool is_right(const Response& response) const;
  void write(Question& question) const;
};

struct Algebra : Typed {
  std::optional<AlgebraForm> form;

  [[nodiscard]] Result<> check() const;
  [[nodiscard]] static Result<> check(const Response& response);
  // Whether it is written in the form that is asked for, were that its key.
  [[nodiscard]] bool has_form(const std::string& typed, const std::string& key) const;
  [[nodiscard]] bool is_right(const Response& response) const;
  void write(Question& question) const;
};

using Kind = std::variant<Choice, Multi, TrueFalse, Words, Number, Ordering, Matching, Labelling,
                          Dictation, Algebra>;

// The question must outlive it.
Kind kind_of(const Question& question);

// The question as one that has slots, if it is.
std::optional<Slotted> slots_of(const Question& question);

// The answers that its writer lists: its choices, or else those that it accepts.
const Texts& listed_answers(const Question& question);

// What a pupil gave, as the report shows it.
Texts in_words(const Question& question, const Response& response);

// Whether each of its slots is right, if it has slots.
std::optional<std::vector<bool>> parts_right(const Question& question, const Response& response);

// One of its answers as it is put on a screen, where algebra is TeX.
std::string as_drawn(const Question& question, const std::string& answer);

// The question without the fields that its kind does not use.
Question pared(const Question& question);

}  // namespace qi::quiz
