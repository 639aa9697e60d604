#pragma once

#include <boost/describe/enum.hpp>
#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace qi::quiz {

// A position in a lesson's list of questions.
enum class QuestionId : int {};

BOOST_DEFINE_ENUM_CLASS(QuestionKind, choice, multi, true_false, text, number, order, match, label,
                        listen, expression)

BOOST_DEFINE_ENUM_CLASS(AlgebraForm, expanded, factored)

constexpr std::size_t most_questions = 10'000;  // In a set or a lesson.
constexpr std::size_t longest_text = 1000;
constexpr std::size_t longest_choice = 300;
constexpr std::size_t most_choices = 8;
constexpr std::size_t most_answers = 50;
constexpr std::size_t fewest_parts = 3;  // To put in order or to match.
constexpr std::size_t most_parts = 8;
constexpr std::size_t longest_unit = 30;

// A picture is kept apart from its questions, under a hash of its bytes.
struct Illustration {
  std::string id;
  std::string alt;

  auto operator<=>(const Illustration&) const = default;
};

// From a picture's top left, in thousandths of its width and height.
struct PicturePoint {
  int x = 0;
  int y = 0;

  auto operator<=>(const PicturePoint&) const = default;
};
constexpr int whole_side = 1000;

// A question's place in the library, which stays the same however it is reworded.
struct Origin {
  std::string set;
  std::string entry;

  auto operator<=>(const Origin&) const = default;
};

// Everything is plain text, in which the pages draw any TeX. `correct` holds the right choices or,
// where the pupil types, the accepted answers. kind.hpp says what each kind makes of them.
struct Question {
  QuestionKind kind = QuestionKind::choice;
  std::string text;
  std::vector<std::string> choices;
  std::vector<std::string> correct;
  std::string explanation;
  std::optional<bool> ignore_accents;    // In a typed answer.
  std::optional<std::string> tolerance;  // How far out a number may be, either way.
  std::optional<Illustration> picture;
  std::optional<bool> match_case;  // Capitals matter in a typed answer.
  std::optional<bool> keep_order;  // The choices are never shuffled.
  std::optional<Origin> origin;    // Carried by lessons and games, so that a correction finds it.
  std::optional<std::vector<std::string>> prompts;  // What the choices are matched with.
  std::optional<std::vector<PicturePoint>> places;  // What the choices name, on the picture.
  std::optional<std::vector<std::string>> choice_pictures;  // An id for each choice, or "".
  std::optional<std::string> sound;  // It is kept as a picture is, under this id.
  std::optional<AlgebraForm> form;
  std::optional<std::string> unit;

  auto operator<=>(const Question&) const = default;
};

// The mark that parts thousands in the language of a pupil's device. It settles "1,500".
BOOST_DEFINE_ENUM_CLASS(Thousands, comma, point, neither)

// What a pupil gave: positions in the question's choices, or typed text.
struct Response {
  std::vector<int> picked;
  std::string typed;
  Thousands thousands = Thousands::comma;

  bool operator==(const Response&) const = default;
};

// The ids of all its pictures, and of its sound.
std::vector<std::string> media_of(const Question& question);

// Refuses a question that cannot be played, saying what to mend.
Result<> check(const Question& question);

}  // namespace qi::quiz
