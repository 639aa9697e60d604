#include "ai/language/syllabus.hpp"

#include <algorithm>

#include "ai/language/languages.hpp"
#include "ai/language/replies.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

constexpr int tokens_a_word = 12;
constexpr int question_tokens = 90;

}  // namespace

Syllabus::Syllabus(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
                   const Content& content)
    : task_(task),
      book_(book),
      chat_(chat),
      content_(content),
      is_grammar_(book.mentions(task.subject, book.grammar_words)),
      examples_(book.setting_examples),
      met_(keys_had(task)) {
  // Grammar is practised on examples. Its key words would give only definitions.
  if (is_grammar_) examples_.append_range(book.grammar_examples);
}

Result<> Syllabus::warm_up() const {
  return read_examples(chat_, content_.prompt("set"), examples_);
}

std::string Syllabus::request(const std::string& kind, Blanks blanks) const {
  blanks.insert({{"subject", as_data(task_.subject)}, {"age", std::to_string(task_.age)}});
  std::string text = content_.prompt((is_grammar_ ? "set-grammar-" : "set-") + kind, blanks);
  const std::string language = language_asked(task_, content_);
  // The examples show the language, unless there is no phrasebook for it.
  if (!language.empty() && (kind == "list" || phrasebook_of(task_, content_) == nullptr))
    text += "\n" + content_.prompt("write-language", {{"language", language}});
  return text;
}

Result<> Syllabus::plan(int wanted, int seed) {
  const WritingTuning& tuning = content_.tuning.writing;
  const int count = std::clamp(wanted * 3 / 2, tuning.shortest_list, tuning.longest_list);
  planning_ = {request("list", {{"count", std::to_string(count)}}) +
               not_again("list-others", task_, met_, content_)};
  return chat_({.system = content_.prompt("set"),
                .turns = after(examples_, planning_),
                .temperature = tuning.planning_temperature,
                .most_tokens = count * tokens_a_word,
                .seed = seed,
                .one_line = true})
      .transform([&](const ChatReply& reply) {
        planning_.push_back(reply.text);
        words_ = items_in(whole_items(reply, ";,"), ";,");
        const Stems subject = book_.stems(task_.subject);
        for (const std::string& word : words_) {
          const Stems own = book_.stems(word);
          const auto is_same = [&](const std::string& each) {
            return own.empty() ? folded(each) == folded(word) : book_.stems(each) == own;
          };
          const bool is_subject = !own.empty() && std::ranges::includes(subject, own);
          if (is_subject || std::ranges::any_of(met_, is_same)) continue;
          met_.push_back(word);
          waiting_.push_back(word);
        }
        if (waiting_.empty()) ++barren_;
      });
}

Result<std::optional<Point>> Syllabus::next(int wanted, int seed) {
  while (waiting_.empty()) {
    if (barren_ >= content_.tuning.writing.barren_lists) return std::nullopt;
    if (const Result<> planned = plan(wanted, seed + barren_); !planned) return pass_on(planned);
  }
  const std::string answer = waiting_.front();
  waiting_.erase(waiting_.begin());
  return chat_({.system = content_.prompt("set"),
                .turns = after(after(examples_, planning_), {request("one", {{"answer", answer}})}),
                .most_tokens = question_tokens,
                .one_line = true})
      .transform([&](const ChatReply& reply) {
        return std::optional{Point{answer, reply.is_cut_short ? "" : one_line(reply.text)}};
      });
}

}  // namespace qi::ai
