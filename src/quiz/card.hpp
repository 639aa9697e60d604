#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "quiz/kind.hpp"
#include "quiz/tuning.hpp"

namespace qi::quiz {

// As it was written, and then from easier to harder: a proposed answer to judge, several questions
// to pair with their answers, and the answer to type from memory.
BOOST_DEFINE_ENUM_CLASS(Form, own, judge, pair, recall)

// A question in another form than its own. `kind` is how an answer is given, and `answers` holds
// the one to judge or those to pair with the `rows`.
struct Climb {
  Form form = Form::judge;
  QuestionKind kind = QuestionKind::choice;
  std::vector<QuestionId> rows;
  Texts answers;

  bool operator==(const Climb&) const = default;
};

// A question as it is shown. `order` holds the position in its choices of each one on screen, and
// `spare` the wrong ones that a pupil with fewer choices does not see.
struct Card {
  QuestionId question{};
  std::vector<int> order;
  std::vector<int> spare;
  std::optional<Climb> climb;

  [[nodiscard]] Form form() const { return climb ? climb->form : Form::own; }
  [[nodiscard]] bool shows(QuestionId id) const {
    return question == id || (climb && std::ranges::contains(climb->rows, id));
  }
  bool operator==(const Card&) const = default;
};

Pins pins_of(const Question& question, const Tuning& tuning);

// Shuffles the choices that are not pinned. Items to put in order never start in it.
Card lay_out(QuestionId id, const Question& question, const Pins& pins, Random& random);

// The question with its choices laid out, for paper or a talk. There a match or a labelling is
// never in the order of its slots, which a game does not promise, since it would tell of the key.
Question shuffled(const Question& question, const Tuning& tuning, Random& random);

}  // namespace qi::quiz
