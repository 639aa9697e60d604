#pragma once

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

// The kinds whose answer is picked from a list.
struct Picked {
  const Texts& choices;
  const Texts& correct;
  bool keep_order = false;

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

struct Number : Typed {
  std::string_view tolerance;  // How far out it may be, either way. Empty for an exact answer.

  [[nodiscard]] Result<> check() const;
  [[nodiscard]] static Result<> check(const Response& response);
  [[nodiscard]] bool is_right(const Response& response) const;
  void write(Question& question) const;
};

using Kind = std::variant<Choice, Multi, TrueFalse, Words, Number>;

// The question must outlive it.
Kind kind_of(const Question& question);

// The answers that its writer lists: its choices, or else those that it accepts.
const Texts& listed_answers(const Question& question);

// What a pupil gave, as the report shows it.
Texts in_words(const Question& question, const Response& response);

// The question without the fields that its kind does not use.
Question pared(const Question& question);

}  // namespace qi::quiz
