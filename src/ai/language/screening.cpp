#include "ai/language/screening.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "ai/language/arithmetic.hpp"
#include "ai/language/material.hpp"
#include "core/text.hpp"
#include "quiz/card.hpp"

namespace qi::ai {
namespace {

using quiz::Question;

std::string singular(std::string word) {
  if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) word.pop_back();
  return word;
}

// "The Sun." and "sun" are one choice.
std::string bare(const std::string& choice, const CheckingTuning& tuning) {
  std::string text = folded(choice);
  if (text.ends_with('.')) text.pop_back();
  const std::size_t gap = text.find(' ');
  if (gap != std::string::npos && std::ranges::contains(tuning.articles, text.substr(0, gap))) {
    text.erase(0, gap + 1);
  }
  return singular(std::move(text));
}

bool has_digits(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

bool repeats_a_choice(const Question& question, const CheckingTuning& tuning) {
  std::set<std::string> texts;
  std::set<double> values;
  return std::ranges::any_of(question.choices, [&](const std::string& choice) {
    const std::optional<double> value = compute(choice);
    return !texts.insert(bare(choice, tuning)).second || (value && !values.insert(*value).second);
  });
}

// "Which is larger, the Sun or the Moon?" names a wrong choice too, and so gives nothing away.
bool gives_away(const Question& question, const Phrasebook& book) {
  const Stems asked = book.stems(question.text);
  const auto is_named = [&](const std::string& choice) {
    const Stems own = book.stems(choice);
    return !own.empty() && !has_digits(choice) && std::ranges::includes(asked, own);
  };
  return std::ranges::any_of(question.correct, is_named) &&
         std::ranges::none_of(question.choices, [&](const std::string& choice) {
           return !std::ranges::contains(question.correct, choice) && is_named(choice);
         });
}

bool has_long_key(const Question& question, const CheckingTuning& tuning) {
  std::size_t longest_wrong = 0;
  for (const std::string& choice : question.choices) {
    if (choice != question.correct.front()) longest_wrong = std::max(longest_wrong, length(choice));
  }
  const auto key = static_cast<double>(length(question.correct.front()));
  const auto rest = static_cast<double>(longest_wrong);
  return key > rest * tuning.long_key && key > rest + tuning.long_key_characters;
}

// The Automated Readability Index, as an age. A question is too short to measure alone, so ten
// everyday words are counted with it and one long term of the subject does not condemn it.
double reading_age(const std::string& text, const CheckingTuning& tuning) {
  const std::vector<std::string> all = words(folded(text));
  if (std::ranges::find_first_of(all, tuning.english_words) == all.end()) return 0;
  double letters = 0;
  for (const std::string& word : all) letters += static_cast<double>(length(word));
  const auto count = static_cast<double>(all.size());
  const auto sentences = static_cast<double>(std::max<std::size_t>(1, sentences_of(text).size()));
  return 4.71 * (letters + 43) / (count + 10) + 0.5 * count / sentences - 21.43 + 5;
}

}  // namespace

std::vector<Doubt> screen(const Question& question, std::optional<int> age,
                          const Content& content) {
  const CheckingTuning& tuning = content.tuning.checking;
  const bool one_of_several = question.kind == quiz::QuestionKind::choice;
  std::vector<Doubt> doubts;
  const auto doubt = [&doubts](bool is_so, Doubt reason) {
    if (is_so) doubts.push_back(reason);
  };
  doubt(repeats_a_choice(question, tuning), Doubt::repeated_choice);
  doubt(has_false_equation(question.explanation), Doubt::wrong_sum);
  doubt(one_of_several && gives_away(question, content.phrasebook_for(question.text)),
        Doubt::gives_away);
  doubt(one_of_several && question.keep_order != true &&
            std::ranges::contains(pins_of(question, content.quiz), true),
        Doubt::all_or_none);
  doubt(one_of_several && has_long_key(question, tuning), Doubt::long_key);
  doubt(age && reading_age(question.text, tuning) > *age + tuning.years_too_hard,
        Doubt::hard_to_read);
  return doubts;
}

std::vector<Doubt> screen_written(const Question& question, int age, const Content& content) {
  std::vector<Doubt> doubts = screen(question, age, content);
  const Phrasebook& book = content.phrasebook_for(question.text);
  const auto is_hinted = [&](const std::string& choice) {
    return !has_digits(choice) && book.mentions(question.text, plain_words(choice));
  };
  if (is_hinted(question.correct.front()) &&
      std::ranges::count_if(question.choices, is_hinted) == 1 &&
      !std::ranges::contains(doubts, Doubt::gives_away)) {
    doubts.push_back(Doubt::gives_away);
  }
  return doubts;
}

bool points_away(const std::string& question, const Phrasebook& book) {
  std::string before;
  for (const std::string& word : plain_words(question)) {
    const bool is_of_choices = std::ranges::contains(book.choosing_words, before + " " + word);
    if (std::ranges::contains(book.pointing_words, word) && !is_of_choices) return true;
    before = word;
  }
  return false;
}

Asked::Gist Asked::gist_of(const Question& question) const {
  // Many questions may say only "Match the pairs" or "Type what you hear".
  std::string text = question.text;
  if (slots_of(question) || !media_of(question).empty()) {
    for (const std::string& answer : question.correct) text += " " + answer;
  }
  return {folded(text), bare(question.correct.front(), content_.tuning.checking),
          content_.phrasebook_for(text).stems(text)};
}

bool Asked::has(const Question& question) const {
  const Gist gist = gist_of(question);
  const CheckingTuning& tuning = content_.tuning.checking;
  return std::ranges::any_of(gists_, [&](const Gist& earlier) {
    if (earlier.text == gist.text) return true;
    if (repeats_ == Repeats::exactly) return false;
    const auto shared = static_cast<double>(std::ranges::count_if(
        gist.words, [&](const std::string& word) { return earlier.words.contains(word); }));
    const double share =
        shared / (static_cast<double>(gist.words.size() + earlier.words.size()) - shared);
    // Sums differ by a sign or a digit, and many statements are "True".
    if (has_digits(gist.text)) return earlier.key == gist.key && share >= tuning.same_question;
    const bool same_key =
        earlier.key == gist.key && question.kind != quiz::QuestionKind::true_false;
    return share >= (same_key ? tuning.same_with_key : tuning.same_question);
  });
}

}  // namespace qi::ai
