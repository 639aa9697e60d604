#include <algorithm>

#include "formats/content/question_file.hpp"
#include "formats/json/loose.hpp"
#include "sets/import/loose_json.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using formats::Json;
using formats::loose_field;

std::string text_of(const Json& item, std::string_view field) {
  return formats::loose_text(loose_field(item, field)).value_or("");
}

// Open Trivia DB sends its text in one of four ways, and does not say which.
using Decode = std::string (*)(const std::string&);

Decode decoding_of(const Json& list) {
  const std::string type = formats::from_base64(text_of(list.front(), "type")).value_or("");
  if (type == "multiple" || type == "boolean") {
    return [](const std::string& text) { return formats::from_base64(text).value_or(text); };
  }
  const auto all_questions = [&](auto holds) {
    return std::ranges::all_of(list,
                               [&](const Json& item) { return holds(text_of(item, "question")); });
  };
  if (all_questions([](const std::string& text) { return text.contains("%20"); })) {
    return [](const std::string& text) { return url_decoded(text); };
  }
  if (all_questions([](const std::string& text) {
        return text.contains('+') && text.find_first_of(" ?=") == std::string::npos;
      })) {
    return [](const std::string& text) { return url_decoded(replaced(text, "+", " ")); };
  }
  return [](const std::string& text) { return read_html(replaced(text, "<", "&lt;")).text; };
}

void read_trivia(const Json& list, Harvest& harvest) {
  harvest.format = FileFormat::open_trivia;
  const Decode decode = decoding_of(list);
  int number = 0;
  for (const Json& item : list) {
    Candidate candidate(say("question {}", ++number));
    candidate.set_text({decode(text_of(item, "question"))});
    const auto wrong = formats::loose_texts(loose_field(item, "incorrectanswers"));
    for (const std::string& choice : wrong.value_or(Texts{})) {
      candidate.add_choice({decode(choice)}, false);
    }
    candidate.mix_in_key(decode(text_of(item, "correctanswer")));
    std::move(candidate).add_to(harvest);
  }
}

void read_item(const Json& item, Counting counting, const Phrase& where, Harvest& harvest) {
  Result<quiz::Question> own = formats::read_question(item, harvest.pictures);
  // In Quiz Isles' own JSON a number is a choice's text, but in others it may be its place.
  const bool is_ours =
      !loose_field(item, "kind").is_null() || !loose_field(item, "picture").is_null();
  const bool counts = counting == Counting::from_zero || counting == Counting::from_one;
  if (own && (is_ours || !counts || !loose_field(item, "correct").is_number()))
    return harvest.questions.push_back(std::move(*own));
  std::optional<Candidate> loose = read_loose_question(item, counting, where);
  if (!loose && !own) return harvest.skip(where, own.error().message);
  if (!loose) return;
  if (is_ours) loose->reject_first(own.error().message);
  std::move(*loose).add_to(harvest);
}

}  // namespace

void read_json(const Json& file, Harvest& harvest) {
  const Json& results = loose_field(file, "results");
  const Json& list = file.is_array()      ? file
                     : results.is_array() ? results
                                          : loose_field(file, "questions");
  if (const std::string code = text_of(file, "responsecode"); !code.empty() && code != "0") {
    throw Unreadable(say("Open Trivia DB sent an error in place of questions. Ask it for fewer."));
  }
  keep_within(list.size(), most_items, say("questions"));
  if (list.is_array() && !list.empty() &&
      !loose_field(list.front(), "incorrectanswers").is_null()) {
    return read_trivia(list, harvest);
  }
  harvest.title = text_of(file, "title");
  harvest.tags = formats::loose_texts(loose_field(file, "tags")).value_or(Texts{});
  JsonItems items = questions_within(list.is_array() ? list : file);
  // In a flat list, what is no question at all is reported too.
  const bool is_flat =
      list.is_array() && (items.empty() || std::ranges::any_of(list, [&](const Json& each) {
                            return &each == items.front();
                          }));
  if (is_flat)
    items.assign_range(list | std::views::transform([](const Json& each) { return &each; }));
  if (items.empty() && !is_flat)
    throw Unreadable(say(R"(The JSON must hold a list called "questions".)"));
  const Counting counting = counting_in(items);
  int number = 0;
  for (const Json* item : items) read_item(*item, counting, say("question {}", ++number), harvest);
}

}  // namespace qi::sets
