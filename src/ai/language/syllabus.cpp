#include "ai/language/syllabus.hpp"

#include <algorithm>

#include "ai/language/replies.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

constexpr int tokens_a_point = 40;
constexpr std::size_t words_in_a_name = 7;

}  // namespace

Syllabus::Syllabus(const WriteQuestions& task, const Phrasebook& book, const Chat& chat,
                   const Content& content)
    : task_(task), book_(book), chat_(chat), content_(content), had_(keys_had(task)) {}

Result<> Syllabus::warm_up() const {
  return read_examples(chat_, book_.glossary.brief, book_.glossary.examples);
}

bool Syllabus::is_subject(const std::string& word) const {
  const Stems own = book_.stems(word);
  return !own.empty() && own == book_.stems(task_.subject);
}

std::string Syllabus::request(int count) const {
  const Blanks blanks{{"subject", as_data(task_.subject)},
                      {"age", std::to_string(task_.age)},
                      {"count", std::to_string(count)}};
  if (!turns_.empty()) return filled(book_.glossary.ask_more, blanks);
  return filled(book_.glossary.ask, blanks) +
         not_again("list-others", task_, after(had_, met_), content_);
}

void Syllabus::take(const std::string& line) {
  const std::size_t colon = line.find(':');
  // The model may add a note in brackets.
  if (colon == nowhere || line.starts_with('(')) return;
  Point point{plain_item(line.substr(0, colon)), plain_item(line.substr(colon + 1))};
  const Stems own = book_.stems(point.word);
  const auto is_same = [&](const std::string& each) { return book_.stems(each) == own; };
  if (own.empty() || own.size() > words_in_a_name || plain_words(point.clue).size() < 2 ||
      is_subject(point.word) || std::ranges::any_of(met_, is_same)) {
    return;
  }
  met_.push_back(point.word);
  if (std::ranges::none_of(had_, is_same)) points_.push_back(std::move(point));
}

Result<> Syllabus::extend(int wanted) {
  const WritingTuning& tuning = content_.tuning.writing;
  const int count = std::min(wanted + 3, tuning.glossary_lines);
  if (std::ssize(turns_) >= 2L * tuning.turns) turns_.clear();
  const bool is_fresh = turns_.empty();
  turns_.push_back(request(count));
  return chat_({.system = book_.glossary.brief,
                .turns = after(book_.glossary.examples, turns_),
                .most_tokens = count * tokens_a_point})
      .transform([&](const ChatReply& reply) {
        const std::size_t met_before = met_.size();
        turns_.push_back(whole_items(reply, "\n"));
        for (const std::string& line : items_in(turns_.back(), "\n")) take(line);
        // Words that the teacher has are progress too: the next list will go on from them.
        if (met_.size() > met_before) return;
        // It would only say the same again, so it starts afresh with a list of what is done.
        is_dry_ = is_fresh;
        turns_.clear();
      });
}

Result<std::optional<Point>> Syllabus::next(int wanted) {
  while (given_ == points_.size()) {
    if (is_dry_) return std::nullopt;
    if (const Result<> longer = extend(wanted); !longer) return pass_on(longer);
  }
  return points_[given_++];
}

}  // namespace qi::ai
