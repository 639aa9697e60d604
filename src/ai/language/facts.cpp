#include "ai/language/facts.hpp"

#include <algorithm>
#include <future>
#include <ranges>

#include "ai/language/examinee.hpp"
#include "ai/language/handover.hpp"
#include "ai/language/languages.hpp"
#include "ai/language/replies.hpp"
#include "ai/language/syllabus.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace qi::ai {
namespace {

using quiz::Question;

// Ollama gives two requests at once a memory each, and later requests find their own again.
// Otherwise the setter and the examinee would share one, and each erase the other's prompt.
Result<> warm_up(const Syllabus& syllabus, const Examinee& examinee) {
  auto beside = std::async(std::launch::async, [&] { return examinee.warm_up(); });
  return syllabus.warm_up().and_then([&] { return beside.get(); });
}

// "Raid" is "raiding", and "alkali" is "alkaline".
bool are_forms(const std::string& one, const std::string& other) {
  constexpr std::size_t shortest = 4;
  constexpr std::size_t longest_ending = 3;
  const auto& [shorter, longer] = std::ranges::minmax(one, other, {}, &std::string::size);
  return one == other || (shorter.size() >= shortest && longer.starts_with(shorter) &&
                          longer.size() - shorter.size() <= longest_ending);
}

// "Julius Caesar" is "Caesar".
bool are_alike(const std::string& one, const std::string& other, const Phrasebook& book) {
  const Stems left = book.stems(one);
  const Stems right = book.stems(other);
  if (left.empty() || right.empty()) return folded(one) == folded(other);
  const auto& [fewer, more] = std::ranges::minmax(left, right, {}, &Stems::size);
  return std::ranges::all_of(fewer, [&](const std::string& stem) {
    return std::ranges::any_of(more, [&](const auto& each) { return are_forms(stem, each); });
  });
}

bool begins_with(const std::string& text, const Texts& any) {
  return std::ranges::contains(any, plain_words(text).front());
}

// After its first letter.
bool has_capital(const std::string& text) {
  const unicode::Text letters = unicode::decode(with_small_initial(text));
  return letters != unicode::lowered(letters);
}

// A point, and what the model said when it was shown only the clue.
struct Trial {
  Point point;
  std::string question;
  Answered answered;

  // Where the two agree, the fuller is the key.
  [[nodiscard]] const std::string& key() const {
    const bool is_fuller = words(answered.answer).size() > words(point.word).size();
    return is_fuller ? answered.answer : point.word;
  }
};

class Setter {
 public:
  Setter(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
         const Content& content, Random& random, const Tell& tell)
      : task_(task),
        content_(content),
        random_(random),
        book_(book),
        syllabus_(task, book, chat, content),
        examinee_(task.subject, book, chat, content),
        handover_(task, content, tell) {}

  Result<> write() {
    if (const Result<> warm = warm_up(syllabus_, examinee_); !warm) return warm;
    while (handover_.may_try()) {
      const auto point = syllabus_.next(handover_.wanted());
      if (!point) return pass_on(point);
      if (!*point) break;
      if (const Result<> tried = try_one(**point); !tried) return tried;
    }
    return handover_.close();
  }

 private:
  [[nodiscard]] bool is_definite(const std::string& clue) const {
    return begins_with(clue, book_.glossary.definite);
  }

  [[nodiscard]] bool is_name(const Point& point) const {
    return is_definite(point.clue) || has_capital(point.word);
  }

  [[nodiscard]] std::string asking_for(const std::string& clue) const {
    const bool is_a_thing = is_definite(clue) || begins_with(clue, book_.glossary.indefinite);
    return is_a_thing ? naming(clue) : filled(book_.glossary.fit, {{"clue", clue}});
  }

  // The model is asked in this way whatever the grammar, since its examples are.
  [[nodiscard]] std::string naming(const std::string& clue) const {
    return filled(book_.glossary.name, {{"clue", with_small_initial(clue)}});
  }

  [[nodiscard]] std::string asking_about(const std::string& word) const {
    return filled(book_.glossary.describe, {{"word", word}});
  }

  [[nodiscard]] bool is_asked(const std::string& question, const std::string& word) const {
    return handover_.has({.text = question, .correct = {word}}) ||
           handover_.has({.text = asking_about(word), .correct = {word}});
  }

  // A sentence that has the word in it is no answer.
  [[nodiscard]] bool agrees(const std::string& answer, const std::string& word) const {
    return are_alike(answer, word, book_) && words(answer).size() <= words(word).size() + 2;
  }

  // A model that has run out goes on with "Viking helmet", whose clue is of any helmet.
  [[nodiscard]] bool is_padding(const Point& point) const {
    return std::ranges::includes(book_.stems(point.word), book_.stems(task_.subject)) &&
           words(point.word).size() > 1 && !has_capital(point.clue);
  }

  [[nodiscard]] bool is_given_away(const Point& point) const {
    return std::ranges::includes(book_.stems(point.clue), book_.stems(point.word));
  }

  Result<> try_one(const Point& point) {
    Trial trial{point, asking_for(point.clue)};
    if (points_away(point.clue, book_) || is_asked(trial.question, point.word) ||
        is_padding(point) || is_given_away(point)) {
      return {};
    }
    // The model's wrong answers to "the chief god" are other gods, but to "a fast boat" they are
    // other words for it. So a term's choices come from the glossary alone.
    Result<Answered> answered =
        examinee_.answer(naming(point.clue), is_name(point) && !is_turn_to_reverse());
    if (!answered) return pass_on(answered);
    trial.answered = std::move(*answered);
    const std::string& answer = trial.answered.answer;
    if (answer.empty() || syllabus_.is_subject(answer)) return {};
    if (!agrees(answer, point.word)) {
      offer(doubted(trial, {point.word, answer}, {Doubt::wrong_key, {{with_initial(answer)}}}));
    } else if (trial.answered.belief_in(answer) < content_.tuning.checking.recalled) {
      offer(doubted(trial, {point.word}, {Doubt::unsure}));
    } else if (!is_asked(trial.question, trial.key())) {
      return passed(trial).transform([&](Question question) {
        offer({.question = std::move(question), .verdict = Verdict{}});
      });
    }
    return {};
  }

  void offer(Tried tried) {
    Question& question = tried.question;
    if (question.choices.size() != choices_written) return;
    for (std::string& choice : question.choices) choice = with_initial(choice);
    question.correct = {question.choices.front()};
    if (!quiz::check(question)) return;
    random_.shuffle(question.choices);
    tried.doubts = screen_written(question, task_.age, content_);
    handover_.consider(std::move(tried));
  }

  // Names come first beside a name, and terms beside a term.
  [[nodiscard]] Texts other_words(const Trial& trial) const {
    std::vector<Point> others = syllabus_.points();
    random_.shuffle(others);
    std::ranges::stable_partition(
        others, [&](const Point& other) { return is_name(other) == is_name(trial.point); });
    return others | std::views::transform(&Point::word) | std::ranges::to<Texts>();
  }

  [[nodiscard]] bool is_new(const std::string& choice, const Texts& choices) const {
    return std::ranges::none_of(
        choices, [&](const std::string& each) { return are_alike(each, choice, book_); });
  }

  // The key, and those of the spare words that are surely wrong. There may be too few.
  [[nodiscard]] Result<Texts> tested(const Trial& trial, const Texts& spare) const {
    Texts choices{trial.key()};
    int accepted = 0;
    for (const std::string& choice : spare) {
      if (choices.size() == choices_written) break;
      // One that only says the clue again would be right too.
      if (!is_new(choice, choices) || is_given_away({choice, trial.point.clue})) continue;
      // A word that has a clue of its own, and that the model did not think of, needs no test.
      const bool is_from_glossary = !std::ranges::contains(trial.answered.wrong, choice);
      if (is_from_glossary && trial.answered.belief_in(choice) >= content_.tuning.checking.rival)
        continue;
      const Result<bool> is_right = is_from_glossary && !trial.answered.openings.empty()
                                        ? false
                                        : examinee_.would_accept(naming(trial.point.clue), choice);
      if (!is_right) return pass_on(is_right);
      if (!*is_right) choices.push_back(choice);
      // A clue that many answers fit is vague, and other choices would not mend it.
      if (*is_right && ++accepted > content_.tuning.writing.mended_choices) break;
    }
    return choices;
  }

  // For a change, some give the word and have the glossary's clues for choices.
  [[nodiscard]] bool is_turn_to_reverse() const {
    const WritingTuning& tuning = content_.tuning.writing;
    return task_.age >= tuning.reversed_from_age && syllabus_.points().size() > choices_written &&
           (handover_.given() + 1) % tuning.reversed_every == 0;
  }

  [[nodiscard]] Result<Question> passed(const Trial& trial) const {
    const std::string& key = trial.key();
    const bool reversed = is_turn_to_reverse();
    const Texts spare =
        reversed ? other_words(trial) : after(trial.answered.wrong, other_words(trial));
    return tested(trial, spare).transform([&](Texts choices) {
      const std::string explanation = filled(
          book_.glossary.explanation, {{"word", with_initial(key)}, {"clue", trial.point.clue}});
      if (!reversed)
        return Question{.text = trial.question, .choices = choices, .explanation = explanation};
      choices.front() = trial.point.word;
      for (std::string& choice : choices)
        choice = std::ranges::find(syllabus_.points(), choice, &Point::word)->clue;
      return Question{.text = asking_about(key), .choices = choices, .explanation = explanation};
    });
  }

  // It is shown only if too few pass, so no time is spent on its choices, and nothing argues for
  // its key.
  [[nodiscard]] Tried doubted(const Trial& trial, Texts choices, Verdict verdict) const {
    for (const std::string& choice : after(trial.answered.wrong, other_words(trial))) {
      if (choices.size() < choices_written && is_new(choice, choices)) choices.push_back(choice);
    }
    return {.question = {.text = trial.question, .choices = std::move(choices)},
            .verdict = std::move(verdict)};
  }

  const WriteQuestions& task_;
  const Content& content_;
  Random& random_;
  const Phrasebook& book_;
  Syllabus syllabus_;
  Examinee examinee_;
  Handover handover_;
};

}  // namespace

Result<> write_facts(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
                     const Content& content, Random& random, const Tell& tell) {
  return Setter(task, book, chat, content, random, tell).write();
}

Result<> ready_writer(const ReadyWriter& task, const Chat& chat, const Content& content) {
  const WriteQuestions coming{.language = task.language};
  const Phrasebook* book = phrasebook_of(coming, content);
  if (book == nullptr) return {};
  return warm_up(Syllabus(coming, *book, chat, content), Examinee("", *book, chat, content));
}

}  // namespace qi::ai
