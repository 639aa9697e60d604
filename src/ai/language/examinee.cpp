#include "ai/language/examinee.hpp"

#include "ai/language/replies.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

constexpr int reply_tokens = 50;

}  // namespace

double Answered::belief_in(const std::string& choice) const {
  if (openings.empty()) return choice == answer ? 1 : 0;
  double belief = 0;
  for (const auto& [token, probability] : openings) {
    const std::string opening = folded(token);
    if (!opening.empty() && folded(choice).starts_with(opening)) belief += probability;
  }
  return belief;
}

Result<> Examinee::warm_up() const {
  return read_examples(chat_, book_.answering_brief, book_.answering_examples);
}

Result<ChatReply> Examinee::ask(const std::string& text, int most_tokens, std::string stops) const {
  return chat_({.system = book_.answering_brief,
                .turns = after(book_.answering_examples, {as_data(subject_) + "\n" + text}),
                .most_tokens = most_tokens,
                .with_odds = true,
                .stops = std::move(stops)});
}

Result<Answered> Examinee::answer(const std::string& question, bool with_wrong) const {
  return ask(question, reply_tokens, with_wrong ? "\n" : "\n|")
      .transform([](const ChatReply& reply) {
        const Texts items = items_in(whole_items(reply, "|;"), "|;");
        if (items.empty()) return Answered{};
        return Answered{items.front(), {items.begin() + 1, items.end()}, reply.first_token};
      });
}

Result<bool> Examinee::would_accept(const std::string& question, const std::string& choice) const {
  return ask(content_.prompt("answer-mark", {{"question", question}, {"choice", choice}}), 1, "")
      .transform([&](const ChatReply& reply) {
        double yes = 0;
        for (const auto& [token, probability] : reply.candidates()) {
          const Texts said = plain_words(token);
          if (!said.empty() && said.front() == "yes") yes += probability;
        }
        return yes >= content_.tuning.checking.also_right;
      });
}

}  // namespace qi::ai
