#include "ai/language/author.hpp"

#include <algorithm>
#include <future>

#include "ai/language/conversation.hpp"
#include "ai/language/facts.hpp"
#include "ai/language/handover.hpp"
#include "ai/language/languages.hpp"
#include "ai/language/material.hpp"
#include "ai/language/replies.hpp"
#include "ai/language/vocabulary.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

using quiz::Question;

std::optional<Question> question_of(const Written& written, const Content& content,
                                    Random& random) {
  if (points_away(written.question, content.phrasebook_for(written.question))) return std::nullopt;
  Question question{.text = one_line(written.question),
                    .choices = {plain_item(written.answer)},
                    .correct = {plain_item(written.answer)},
                    .explanation = one_line(written.fact)};
  for (const std::string& wrong : written.wrong) question.choices.push_back(plain_item(wrong));
  if (question.choices.size() != choices_written || !quiz::check(question)) return std::nullopt;
  random.shuffle(question.choices);
  return question;
}

// Writes from something that the teacher gave: their material, an object, or a question to follow.
// It also serves languages that have no phrasebook.
class Author {
 public:
  Author(const WriteQuestions& task, const Chat& chat, const Content& content, Random& random,
         const Tell& tell)
      : task_(task),
        content_(content),
        random_(random),
        conversation_(task, chat, content),
        solver_(chat, content),
        handover_(task, content, tell) {
    if (task.material) {
      passages_ =
          passages_of(*task.material, task.count, content.tuning.writing.passage_characters);
    }
  }

  Result<> write() {
    // Asked at once, the writer and the checker get a memory each in Ollama.
    warming_ = std::async(std::launch::async, [this] { return solver_.warm_up(); });
    while (handover_.may_try()) {
      const int before = handover_.given();
      if (const Result<> tried = try_one(); !tried) return tried;
      earlier_tries_ = handover_.given() > before ? 0 : earlier_tries_ + 1;
      if (cut_replies_ >= content_.tuning.writing.cut_replies) {
        return refuse(Cause::model_failed,
                      "The model's replies keep being cut short or garbled. Try a simpler subject, "
                      "or another model.");
      }
    }
    return handover_.close([this](Tried& tried) { return solve(tried); });
  }

 private:
  Result<> try_one() {
    const std::string passage = passages_.empty()
                                    ? ""
                                    : passages_[passage_for(handover_.given(), task_.count,
                                                            earlier_tries_, passages_.size())];
    const auto written = conversation_.next(passage, random_.between(1, 1'000'000'000));
    if (!written) return pass_on(written);
    if (const Result<> warm = warming_.valid() ? warming_.get() : Result<>{}; !warm) return warm;
    cut_replies_ = *written ? 0 : cut_replies_ + 1;
    const auto question = *written ? question_of(**written, content_, random_) : std::nullopt;
    if (!question || handover_.has(*question)) {
      conversation_.take_back();
      return {};
    }
    Tried tried{*question, screen_written(*question, task_.age, content_)};
    if (!passage.empty()) {
      tried.quote = find_quote((*written)->quote.value_or(""), passage);
      if (!tried.quote) tried.doubts.push_back(Doubt::no_quote);
    }
    if (!tried.doubts.empty()) {
      conversation_.take_back();
    } else if (const Result<> solved = solve(tried); !solved) {
      return solved;
    }
    handover_.consider(std::move(tried));
    return {};
  }

  Result<> solve(Tried& tried) const {
    if (tried.verdict) return {};
    return solver_.judge(tried.question, tried.quote.value_or("")).transform([&](Verdict verdict) {
      tried.verdict = std::move(verdict);
    });
  }

  const WriteQuestions& task_;
  const Content& content_;
  Random& random_;
  Conversation conversation_;
  Solver solver_;
  Handover handover_;
  std::vector<std::string> passages_;
  int earlier_tries_ = 0;
  int cut_replies_ = 0;
  std::future<Result<>> warming_;  // Last, so that it ends before the solver does.
};

}  // namespace

Result<> write_questions(const WriteQuestions& task, const Chat& chat, const Content& content,
                         Random& random, const Tell& tell) {
  return word_lesson_in(task, chat, content).and_then([&](const std::optional<WordLesson>& lesson) {
    if (lesson) return write_vocabulary(task, *lesson, chat, content, random, tell);
    const Phrasebook* book = phrasebook_of(task, content);
    if (book != nullptr && has_only_subject(task) && !task.like)
      return write_facts(task, *book, chat, content, random, tell);
    return Author(task, chat, content, random, tell).write();
  });
}

Result<> check_questions(const CheckQuestions& task, const Chat& chat, const Content& content,
                         const Tell& tell) {
  const Solver solver(chat, content);
  Asked asked(content);
  const Pacer pacer(tell, JobStep::checking, static_cast<double>(task.questions.size()),
                    content.tuning.seconds.check);
  int done = 0;
  for (const Question& question : task.questions) {
    std::vector<Doubt> doubts = screen(question, std::nullopt, content);
    if (asked.has(question)) doubts.push_back(Doubt::repeated_question);
    asked.add(question);
    Result<Verdict> verdict = solver.judge(question);
    if (!verdict) return pass_on(verdict);
    tell(draft_of(question, std::move(doubts), std::move(*verdict)));
    pacer.reached(++done);
  }
  return {};
}

}  // namespace qi::ai
