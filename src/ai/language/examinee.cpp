#include "ai/language/examinee.hpp"

#include <algorithm>

#include "ai/language/material.hpp"
#include "ai/language/replies.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

constexpr int reply_tokens = 70;

}  // namespace

Result<> Examinee::warm_up() const {
  return read_examples(chat_, content_.prompt("answer"), book_.answering_examples);
}

Result<ChatReply> Examinee::ask(const std::string& text, int most_tokens) const {
  return chat_({.system = content_.prompt("answer"),
                .turns = after(book_.answering_examples, {text}),
                .most_tokens = most_tokens,
                .with_odds = most_tokens == 1,
                .one_line = true});
}

Result<Answered> Examinee::answer(const std::string& question) const {
  return ask(question, reply_tokens).transform([](const ChatReply& reply) {
    const Texts items = items_in(whole_items(reply, "|;"), "|;");
    return items.empty() ? Answered{} : Answered{items.front(), {items.begin() + 1, items.end()}};
  });
}

Result<bool> Examinee::would_accept(const std::string& question, const std::string& choice) const {
  return ask(content_.prompt("answer-mark", {{"question", question}, {"choice", choice}}), 1)
      .transform([&](const ChatReply& reply) {
        double yes = 0;
        for (const auto& [token, probability] : reply.candidates()) {
          const Texts said = plain_words(token);
          if (!said.empty() && said.front() == "yes") yes += probability;
        }
        return yes >= content_.tuning.checking.also_right;
      });
}

Result<std::string> Examinee::explain(const std::string& question,
                                      const std::string& answer) const {
  return ask(question + "\n" + filled(book_.why, {{"answer", answer}}), reply_tokens)
      .transform([](const ChatReply& reply) {
        const Texts sentences = sentences_of(reply.text);
        // The model may only say the answer again, or go back to listing answers.
        const bool is_prose = words(reply.text).size() > 2 && items_in(reply.text, "|;").size() < 3;
        const bool is_whole = is_prose && sentences.size() > (reply.is_cut_short ? 1 : 0);
        return is_whole ? one_line(reply.is_cut_short ? sentences.front() : reply.text) : "";
      });
}

}  // namespace qi::ai
