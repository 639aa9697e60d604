#include "ai/language/author.hpp"

#include <algorithm>
#include <future>

#include "ai/language/conversation.hpp"
#include "ai/language/material.hpp"
#include "ai/language/screening.hpp"
#include "ai/language/solver.hpp"
#include "ai/models/pacer.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

using quiz::Question;

constexpr std::size_t choices_written = 4;

// A model sometimes letters its choices, or ends only the right one with a full stop. Either would
// give it away.
std::string plain_choice(const std::string& choice) {
  std::string text = one_line(choice);
  if (!text.empty() && text.find('.') == text.size() - 1) text.pop_back();
  const bool labelled = text.size() > 3 && text[0] >= 'A' && text[0] <= 'D' && text[1] == ')';
  return labelled ? trimmed(text.substr(2)) : text;
}

std::optional<Question> question_of(const Written& written, const WritingTuning& tuning,
                                    Random& random) {
  const std::vector<std::string> said = words(folded(written.question));
  if (std::ranges::find_first_of(said, tuning.pointing_words) != said.end()) return std::nullopt;
  Question question{.text = one_line(written.question),
                    .choices = {plain_choice(written.answer)},
                    .correct = {plain_choice(written.answer)},
                    .explanation = one_line(written.fact)};
  for (const std::string& wrong : written.wrong) question.choices.push_back(plain_choice(wrong));
  if (question.choices.size() != choices_written || !quiz::check(question)) return std::nullopt;
  random.shuffle(question.choices);
  return question;
}

// One job of writing.
class Author {
 public:
  Author(const WriteQuestions& task, const Chat& chat, const Content& content, Random& random)
      : task_(task),
        content_(content),
        random_(random),
        conversation_(task, chat, content),
        solver_(chat, content),
        asked_(content.tuning.checking) {
    if (task.material) {
      passages_ =
          passages_of(*task.material, task.count, content.tuning.writing.passage_characters);
    }
    for (const Question& had : task.avoid.value_or(std::vector<Question>{})) asked_.add(had);
    if (task.like) asked_.add(*task.like);
  }

  Result<> write(const Tell& tell) {
    const WritingTuning& tuning = content_.tuning.writing;
    const Pacer pacer(tell, JobStep::writing, task_.count, content_.tuning.seconds.question);
    // Ollama gives two requests at once a memory each, and later requests find their own again.
    // Without this the writer and the checker would share one, and each erase the other's prompt.
    warming_ = std::async(std::launch::async, [this] { return solver_.warm_up(); });
    int tries = task_.count * tuning.tries_per_question + tuning.spare_tries;
    for (; tries > 0 && told_ < task_.count; --tries) {
      if (const Result<> tried = try_one(tell); !tried) return tried;
      if (cut_replies_ >= tuning.cut_replies) {
        return refuse(Cause::model_failed,
                      "The model's replies keep being cut short or garbled. Try a simpler subject, "
                      "or another model.");
      }
      pacer.reached(told_);
    }
    if (const Result<> made_up = make_up_the_count(tell); !made_up) return made_up;
    pacer.reached(told_);
    if (told_ == task_.count) return {};
    const Saying advice = say("Try a wider subject, more material or a larger model.");
    if (told_ == 0)
      return refuse(Cause::model_failed, "The model wrote no usable question. {}", advice);
    tell(Remark{say("Only {} of the {} could be written. {}", told_, task_.count, advice)});
    return {};
  }

 private:
  struct Tried {
    Question question;
    std::vector<Doubt> doubts;
    std::optional<std::string> quote;
    std::optional<Verdict> verdict;  // Solving is slow, so it waits until the rest has passed.

    [[nodiscard]] DraftQuestion draft() const {
      DraftQuestion made = draft_of(question, doubts, verdict.value_or(Verdict{}));
      made.quote = quote;
      return made;
    }
  };

  Result<> try_one(const Tell& tell) {
    const std::string passage =
        passages_.empty()
            ? ""
            : passages_[passage_for(told_, task_.count, earlier_tries_++, passages_.size())];
    const auto written = conversation_.next(passage, random_.between(1, 1'000'000'000));
    if (!written) return pass_on(written);
    if (const Result<> warm = warming_.valid() ? warming_.get() : Result<>{}; !warm) return warm;
    cut_replies_ = *written ? 0 : cut_replies_ + 1;
    const auto question =
        *written ? question_of(**written, content_.tuning.writing, random_) : std::nullopt;
    Tried tried;
    if (question) tried = {*question, screen(*question, task_.age, content_), {}, {}};
    if (!question || std::ranges::contains(tried.doubts, Doubt::repeated_choice) ||
        asked_.has(*question)) {
      conversation_.take_back();
      return {};
    }
    if (!passage.empty()) {
      tried.quote = find_quote((*written)->quote.value_or(""), passage);
      if (!tried.quote) tried.doubts.push_back(Doubt::no_quote);
    }
    if (!tried.doubts.empty()) {
      conversation_.take_back();
    } else if (const Result<> solved = solve(tried); !solved) {
      return solved;
    }
    if (tried.draft().doubts.empty()) {
      hand_over(tried, tell);
    } else {
      doubted_.push_back(std::move(tried));
    }
    return {};
  }

  Result<> solve(Tried& tried) const {
    if (tried.verdict) return {};
    return solver_.judge(tried.question, tried.quote.value_or("")).transform([&](Verdict verdict) {
      tried.verdict = std::move(verdict);
    });
  }

  void hand_over(const Tried& tried, const Tell& tell) {
    asked_.add(tried.question);
    earlier_tries_ = 0;
    ++told_;
    tell(tried.draft());
  }

  Result<> make_up_the_count(const Tell& tell) {
    std::ranges::stable_sort(doubted_, std::greater{},
                             [](const Tried& tried) { return tried.draft().doubts.front(); });
    for (Tried& tried : doubted_) {
      if (told_ == task_.count || asked_.has(tried.question)) continue;
      if (const Result<> solved = solve(tried); !solved) return solved;
      hand_over(tried, tell);
    }
    return {};
  }

  const WriteQuestions& task_;
  const Content& content_;
  Random& random_;
  Conversation conversation_;
  Solver solver_;
  Asked asked_;
  std::vector<std::string> passages_;
  std::vector<Tried> doubted_;
  int told_ = 0;
  int earlier_tries_ = 0;
  int cut_replies_ = 0;
  std::future<Result<>> warming_;  // Last, so that it ends before the solver does.
};

}  // namespace

Result<> write_questions(const WriteQuestions& task, const Chat& chat, const Content& content,
                         Random& random, const Tell& tell) {
  return Author(task, chat, content, random).write(tell);
}

Result<> check_questions(const CheckQuestions& task, const Chat& chat, const Content& content,
                         const Tell& tell) {
  const Solver solver(chat, content);
  Asked asked(content.tuning.checking);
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
