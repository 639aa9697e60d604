#include "quiz/form.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/id.hpp"
#include "core/text.hpp"
#include "quiz/marking.hpp"
#include "quiz/number.hpp"
#include "quiz/unit.hpp"

namespace qi::quiz {
namespace {

constexpr std::size_t longest_paired_text = 140;
constexpr std::size_t longest_paired_answer = 50;
constexpr std::size_t longest_recalled = 20;
constexpr std::size_t most_recalled_words = 3;

const Texts judgements{"True", "False"};
// Units that stand against their number.
const Texts signs{"°", "%", "£", "€", "$"};

// The key as a child might type it: without its article, or as a number without its unit.
Texts spellings(const std::string& key, const Tuning& tuning) {
  Texts found{key};
  const std::string plain = folded(key);
  for (const std::string& article : tuning.articles) {
    if (plain.starts_with(article) && plain != article)
      found.push_back(plain.substr(article.size()));
  }
  const std::string first = plain.substr(0, plain.find(' '));
  const Measure measure = split_unit(key);
  if ((first != plain && key_value(first)) || std::ranges::contains(signs, measure.unit))
    found.push_back(measure.number);
  return found;
}

bool is_all_numbers(const Question& question) {
  return std::ranges::all_of(
      question.choices, [](const std::string& choice) { return key_value(choice).has_value(); });
}

// Its writer never meant it to be typed, so accents do not count.
bool is_recalled(const Question& question, const Response& response, const Tuning& tuning) {
  if (repeats_its_division(question, response)) return false;
  if (is_all_numbers(question)) return Number{{question.correct}}.is_right(response);
  return std::ranges::any_of(question.correct, [&](const std::string& key) {
    const Texts accepted = spellings(key, tuning);
    return Words{{accepted}, true}.is_right(response);
  });
}

// "Which of these is a fish?" has many answers once its choices are gone.
bool needs_its_choices(const Question& question, const Tuning& tuning) {
  std::string text = " ";
  for (const std::string& word : words(folded(question.text))) text += word + " ";
  return std::ranges::any_of(tuning.pointing_phrases, [&](const std::string& phrase) {
    return text.contains(" " + phrase + " ");
  });
}

// "3:45", "3 h 45" and "12 r 3" can each be written in many ways.
bool has_two_numbers(const std::string& key) {
  const Measure measure = split_unit(key);
  return key_value(measure.number) &&
         measure.unit.find_first_of("0123456789") != std::string::npos &&
         !measure.unit.contains('^');
}

bool is_easy_to_type(const std::string& key) {
  return length(key) <= longest_recalled && words(key).size() <= most_recalled_words &&
         !words(key).empty() && key.find_first_of("$\\(),;") == std::string::npos &&
         !has_two_numbers(key);
}

// Typing must tell the key from every wrong choice: "à" and "a" would both pass.
bool can_be_recalled(const Question& question, const Tuning& tuning) {
  if (needs_its_choices(question, tuning) ||
      !std::ranges::all_of(question.correct, is_easy_to_type)) {
    return false;
  }
  return std::ranges::none_of(question.choices, [&](const std::string& choice) {
    return !std::ranges::contains(question.correct, choice) &&
           std::ranges::any_of(spellings(choice, tuning), [&](const std::string& typed) {
             return is_recalled(question, {.typed = typed}, tuning);
           });
  });
}

Card climbed(QuestionId id, Climb climb) {
  return {.question = id, .climb = std::move(climb)};
}

bool is_true_false(const Question& question) {
  return std::holds_alternative<TrueFalse>(kind_of(question));
}

// Statements are sorted into true and false together, and other questions are paired.
bool go_together(const Question& one, const Question& other) {
  if (one.text == other.text) return false;
  if (is_true_false(one) || is_true_false(other)) {
    return one.kind == other.kind && one.choices == other.choices;
  }
  // 2/4 is as right as 1/2.
  if (const auto value = key_value(one.correct.front());
      value && value == key_value(other.correct.front()))
    return false;
  return !takes(one, other.correct.front()) && !takes(other, one.correct.front());
}

}  // namespace

Forms forms_of(const Question& question, const Tuning& tuning) {
  const bool fits_a_row = !question.picture && length(question.text) <= longest_paired_text &&
                          length(question.correct.front()) <= longest_paired_answer;
  // "All of the above" means nothing by itself, and whoever picks pictures may not read.
  const auto stands_alone = [&](const Picked& kind) {
    return kind.pictures.empty() &&
           !std::ranges::contains(Picked{kind.choices, kind.correct}.pins(tuning), true);
  };
  return match(
      kind_of(question),
      [&](const Choice& kind) {
        const bool alone = stands_alone(kind);
        // Another row's key could well be "a multiple of 3" too.
        const bool has_one_answer =
            !is_all_numbers(question) || !needs_its_choices(question, tuning);
        return Forms{true, alone, alone && fits_a_row && has_one_answer,
                     alone && can_be_recalled(question, tuning)};
      },
      [&](const Multi& kind) { return Forms{true, stands_alone(kind), false, false}; },
      [&](const TrueFalse&) { return Forms{true, false, fits_a_row, false}; },
      [](const Slotted&) { return Forms{true, false, false, false}; },
      // Any other form would show the word.
      [](const Dictation&) { return Forms{true, false, false, false}; },
      [](const Algebra&) { return Forms{true, true, false, false}; },
      [&](const Typed&) { return Forms{true, true, fits_a_row && !question.unit, false}; });
}

std::optional<Card> to_judge(std::span<const Question> questions, QuestionId id,
                             std::span<const QuestionId> others, Random& random) {
  const Question& question = questions[index(id)];
  Texts wrong = question.choices;
  for (const QuestionId other : others | std::views::take(wrong.empty() ? most_choices : 0)) {
    const Question& lender = questions[index(other)];
    if (lender.kind == question.kind) wrong.push_back(lender.correct.front());
  }
  std::erase_if(wrong, [&](const std::string& answer) { return takes(question, answer); });
  if (wrong.empty()) return std::nullopt;
  // A key need not be in the form that it asks for, and would then be proposed as right.
  if (question.form && !is_right(question, {.typed = question.correct.front()}))
    return std::nullopt;
  const std::string right =
      question.choices.empty() ? question.correct.front() : random.pick(question.correct);
  const std::string proposed = random.chance(0.5) ? right : random.pick(wrong);
  return climbed(id, {Form::judge, QuestionKind::true_false, {}, {proposed}});
}

std::optional<Card> to_pair(std::span<const Question> questions, QuestionId id,
                            std::span<const QuestionId> others, std::size_t most_rows,
                            Random& random) {
  Climb climb{Form::pair, QuestionKind::choice, {id}};
  for (const QuestionId other : others) {
    if (climb.rows.size() == most_rows) break;
    const auto fits = [&](QuestionId row) {
      return go_together(questions[index(row)], questions[index(other)]);
    };
    if (std::ranges::all_of(climb.rows, fits)) climb.rows.push_back(other);
  }
  if (climb.rows.size() < 2) return std::nullopt;
  random.shuffle(climb.rows);
  if (const Question& question = questions[index(id)]; is_true_false(question)) {
    climb.kind = question.kind;
    climb.answers = question.choices;
  } else {
    for (const QuestionId row : climb.rows)
      climb.answers.push_back(questions[index(row)].correct.front());
    random.shuffle(climb.answers);
  }
  return climbed(id, std::move(climb));
}

Card to_recall(const Question& question, QuestionId id) {
  return climbed(
      id, {Form::recall, is_all_numbers(question) ? QuestionKind::number : QuestionKind::text});
}

bool takes(const Question& question, const std::string& answer) {
  return std::ranges::contains(question.correct, answer) ||
         match(
             kind_of(question), [](const Picked&) { return false; },
             [](const Slotted&) { return false; },
             [&](const Typed&) { return is_right(question, {.typed = answer}); });
}

Result<> check(std::span<const Question> questions, const Card& card, const Response& response) {
  if (!card.climb) return check(questions[index(card.question)], response);
  const Climb& climb = *card.climb;
  if (climb.form != Form::pair) return check({.kind = climb.kind, .choices = judgements}, response);
  const auto is_shown = [&](int pick) { return pick >= 0 && pick < std::ssize(climb.answers); };
  if (response.picked.empty() || response.picked.size() > climb.rows.size() ||
      !response.typed.empty() || !std::ranges::all_of(response.picked, is_shown)) {
    return refuse(Cause::illegal_move, "Pick from the choices shown.");
  }
  return {};
}

bool is_right(std::span<const Question> questions, const Card& card, const Response& response,
              const Tuning& tuning) {
  const Question& question = questions[index(card.question)];
  if (!card.climb) return is_right(question, response);
  const Climb& climb = *card.climb;
  if (climb.form == Form::recall) return is_recalled(question, response, tuning);
  if (climb.form == Form::judge) {
    return takes(question, climb.answers.front()) == (response.picked.front() == 0);
  }
  return std::ranges::equal(climb.rows, response.picked, [&](QuestionId row, int pick) {
    return takes(questions[index(row)], climb.answers[pick]);
  });
}

Texts in_words(std::span<const Question> questions, const Card& card, const Response& response) {
  if (!card.climb) return in_words(questions[index(card.question)], response);
  const Climb& climb = *card.climb;
  if (climb.form == Form::recall) return {response.typed};
  if (climb.form == Form::judge) {
    return {climb.answers.front() + (response.picked.front() == 0 ? " ✓" : " ✗")};
  }
  return Picked{climb.answers, climb.answers}.in_words(response);
}

}  // namespace qi::quiz
