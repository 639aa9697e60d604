#include "ai/language/replies.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <ranges>
#include <span>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "formats/json/json.hpp"

namespace qi::ai {

std::string as_data(const std::string& text) {
  return formats::print_json(one_line(text));
}

std::string joined(const Texts& items, std::string_view between) {
  std::string text;
  for (const std::string& item : items) (text += text.empty() ? "" : between) += item;
  return text;
}

Texts after(Texts first, const Texts& then) {
  first.append_range(then);
  return first;
}

// Ollama lets a request in only between tokens, so a reply of one could be over before a request
// that was sent beside it began.
Result<> read_examples(const Chat& chat, const std::string& system, const Texts& examples) {
  constexpr int tokens = 4;
  return chat({.system = system,
               .turns = after(examples, {examples.front()}),
               .most_tokens = tokens})
      .transform([](const ChatReply&) {});
}

Texts keys_had(const WriteQuestions& task) {
  Texts keys;
  for (const quiz::Question& question : task.avoid.value_or(std::vector<quiz::Question>{}))
    keys.push_back(question.correct.front());
  return keys;
}

std::string not_again(const std::string& prompt, const WriteQuestions& task, const Texts& done,
                      const Content& content) {
  if (done.empty()) return "";
  const auto count = std::min<std::size_t>(done.size(), content.tuning.writing.recalled_topics);
  return "\n" +
         content.prompt(prompt, {{"subject", as_data(task.subject)},
                                 {"covered", formats::to_text(std::span(done).last(count))}});
}

std::string plain_item(std::string_view item) {
  static const unicode::Pattern marks(uR"(^(?:[A-D]\)|\d{1,2}[.)] |[•*] |- (?=\D))|\*\*)");
  std::string text = trimmed(unicode::encode(marks.replace(unicode::decode(one_line(item)), u"")));
  if (!text.empty() && text.find('.') == text.size() - 1) text.pop_back();
  return text;
}

std::string with_initial(const std::string& text) {
  unicode::Text letters = unicode::decode(text);
  if (!letters.empty() && (letters.size() < 2 || u_isupper(letters[1]) == 0))
    letters.front() = static_cast<char16_t>(u_toupper(letters.front()));
  return unicode::encode(letters);
}

std::string with_small_initial(const std::string& text) {
  unicode::Text letters = unicode::decode(text);
  if (!letters.empty()) letters.front() = static_cast<char16_t>(u_tolower(letters.front()));
  return unicode::encode(letters);
}

Texts items_in(std::string_view list, std::string_view marks) {
  const std::string text = boost::replace_all_copy(std::string(list), "؛", ";");
  Texts items;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t to = std::min(text.find_first_of(marks, from), text.size());
    if (std::string item = plain_item(text.substr(from, to - from)); !item.empty())
      items.push_back(std::move(item));
    from = to + 1;
  }
  return items;
}

std::string whole_items(const ChatReply& reply, std::string_view marks) {
  return reply.is_cut_short ? reply.text.substr(0, reply.text.find_last_of(marks) + 1) : reply.text;
}

}  // namespace qi::ai
