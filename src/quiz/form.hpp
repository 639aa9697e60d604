#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "quiz/card.hpp"

// A question that a pupil has got right comes back in harder forms, which are made here from its
// own words. `questions` is the list that a card's ids count in.
namespace qi::quiz {

constexpr std::size_t form_count = 4;

// Which forms make sense for a question, by `Form`. This reads its text, which is slow.
using Forms = std::array<bool, form_count>;
Forms forms_of(const Question& question, const Tuning& tuning);

// Half of the time it proposes a right answer. A wrong one is a choice or, where the question has
// none, the key of one of the `others`.
std::optional<Card> to_judge(std::span<const Question> questions, QuestionId id,
                             std::span<const QuestionId> others, Random& random);

// It takes the first of the `others` whose answers cannot be mistaken for one another's.
std::optional<Card> to_pair(std::span<const Question> questions, QuestionId id,
                            std::span<const QuestionId> others, std::size_t most_rows,
                            Random& random);

Card to_recall(const Question& question, QuestionId id);

// Whether a text is one of a question's right answers.
bool takes(const Question& question, const std::string& answer);

// These take a card in any form. Picks count in the question's own choices or, for a harder form,
// in its `answers`, and a judgement's are true and then false.
Result<> check(std::span<const Question> questions, const Card& card, const Response& response);
bool is_right(std::span<const Question> questions, const Card& card, const Response& response,
              const Tuning& tuning);
Texts in_words(std::span<const Question> questions, const Card& card, const Response& response);

}  // namespace qi::quiz
