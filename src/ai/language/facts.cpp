#include "ai/language/facts.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <future>

#include "ai/language/arithmetic.hpp"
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

const Phrasebook& examples_for(const WriteQuestions& task, const Content& content) {
  const Phrasebook* own = phrasebook_of(task, content);
  return own != nullptr ? *own : content.phrasebooks.front();
}

// Ollama gives two requests at once a memory each, and later requests find their own again.
// Otherwise the setter and the examinee would share one, and each erase the other's prompt.
Result<> warm_up(const Syllabus& syllabus, const Examinee& examinee) {
  auto beside = std::async(std::launch::async, [&] { return examinee.warm_up(); });
  return syllabus.warm_up().and_then([&] { return beside.get(); });
}

// "Julius Caesar" is "Caesar", and so is "Caesars".
bool are_alike(const std::string& one, const std::string& other, const Phrasebook& book) {
  const Stems left = book.stems(one);
  const Stems right = book.stems(other);
  if (left.empty() || right.empty()) return folded(one) == folded(other);
  return std::ranges::includes(left, right) || std::ranges::includes(right, left);
}

// A choice in small letters would stand out beside the rest.
std::string cased_like(const std::string& choice, const std::string& key) {
  unicode::Text text = unicode::decode(choice);
  if (u_isupper(unicode::decode(key).front()) != 0 && text == unicode::lowered(text))
    text.front() = static_cast<char16_t>(u_toupper(text.front()));
  return unicode::encode(text);
}

class Setter {
 public:
  Setter(const WriteQuestions& task, const Chat& chat, const Content& content, Random& random,
         const Tell& tell)
      : task_(task),
        content_(content),
        random_(random),
        book_(examples_for(task, content)),
        syllabus_(task, book_, chat, content),
        examinee_(book_, chat, content),
        solver_(chat, content),
        handover_(task, content, tell) {}

  Result<> write() {
    if (const Result<> warm = warm_up(syllabus_, examinee_); !warm) return warm;
    while (handover_.may_try()) {
      const auto point = syllabus_.next(handover_.wanted(), random_.seed());
      if (!point) return pass_on(point);
      if (!*point) break;
      if (const Result<> tried = try_one(**point); !tried) return tried;
    }
    return handover_.close([this](Tried& tried) { return explain(tried); });
  }

 private:
  Result<> try_one(const Point& point) {
    const Question bare{.text = point.question, .correct = {point.answer}};
    if (bare.text.empty() || points_away(bare.text, book_) || handover_.has(bare)) return {};
    const Result<Answered> answered = examinee_.answer(bare.text);
    if (!answered) return pass_on(answered);
    if (answered->answer.empty()) return {};
    const bool agrees = are_alike(answered->answer, point.answer, book_);
    Result<Tried> tried = agrees ? with_choices(bare.text, *answered) : disputed(point, *answered);
    if (!tried) return pass_on(tried);
    Question& question = tried->question;
    if (question.choices.size() != choices_written || !quiz::check(question)) return {};
    random_.shuffle(question.choices);
    tried->doubts = screen_written(question, task_.age, content_);
    if (tried->draft().doubts.empty()) {
      if (const Result<> explained = explain(*tried); !explained) return explained;
    }
    handover_.consider(std::move(*tried));
    return {};
  }

  // The model's own wrong answers come first, and then the subject's other key words.
  [[nodiscard]] Texts spare_choices(const Answered& answered) const {
    Texts others = syllabus_.words();
    random_.shuffle(others);
    for (std::string& other : others) other = cased_like(other, answered.answer);
    return after(answered.wrong, others);
  }

  [[nodiscard]] bool is_new(const std::string& choice, const Question& question) const {
    return std::ranges::none_of(
        question.choices, [&](const std::string& each) { return are_alike(each, choice, book_); });
  }

  [[nodiscard]] Result<Tried> with_choices(const std::string& text,
                                           const Answered& answered) const {
    Question question{.text = text, .choices = {answered.answer}, .correct = {answered.answer}};
    int accepted = 0;
    for (const std::string& choice : spare_choices(answered)) {
      if (question.choices.size() == choices_written) break;
      if (!is_new(choice, question)) continue;
      const Result<bool> is_right = examinee_.would_accept(text, choice);
      if (!is_right) return pass_on(is_right);
      if (!*is_right) question.choices.push_back(choice);
      // A question that many answers fit is vague, and other choices would not mend it.
      if (*is_right && ++accepted > content_.tuning.writing.mended_choices) return Tried{};
    }
    if (!amount_in(answered.answer) || question.choices.size() != choices_written)
      return Tried{.question = question, .verdict = Verdict{}};
    return solver_.judge(question).transform(
        [&](const Verdict& verdict) { return Tried{.question = question, .verdict = verdict}; });
  }

  // It is shown only if too few pass, with both answers among its choices.
  [[nodiscard]] Tried disputed(const Point& point, const Answered& answered) const {
    const std::string key = cased_like(point.answer, answered.answer);
    Question question{.text = point.question, .choices = {key, answered.answer}, .correct = {key}};
    for (const std::string& choice : spare_choices(answered)) {
      if (question.choices.size() < choices_written && is_new(choice, question))
        question.choices.push_back(choice);
    }
    return {.question = question, .verdict = Verdict{Doubt::wrong_key, {{answered.answer}}}};
  }

  // The model would argue for any key, so one that is in dispute gets no explanation.
  Result<> explain(Tried& tried) const {
    if (tried.verdict.value_or(Verdict{}).doubt) return {};
    Question& question = tried.question;
    return examinee_.explain(question.text, question.correct.front())
        .transform([&](std::string why) {
          if (!has_false_equation(why)) question.explanation = std::move(why);
        });
  }

  const WriteQuestions& task_;
  const Content& content_;
  Random& random_;
  const Phrasebook& book_;
  Syllabus syllabus_;
  Examinee examinee_;
  Solver solver_;
  Handover handover_;
};

}  // namespace

Result<> write_facts(const WriteQuestions& task, const Chat& chat, const Content& content,
                     Random& random, const Tell& tell) {
  return Setter(task, chat, content, random, tell).write();
}

Result<> ready_writer(const ReadyWriter& task, const Chat& chat, const Content& content) {
  const WriteQuestions coming{.language = task.language};
  const Phrasebook& book = examples_for(coming, content);
  return warm_up(Syllabus(coming, book, chat, content), Examinee(book, chat, content));
}

}  // namespace qi::ai
