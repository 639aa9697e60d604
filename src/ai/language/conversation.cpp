#include "ai/language/conversation.hpp"

#include "ai/language/languages.hpp"
#include "ai/language/replies.hpp"
#include "core/text.hpp"
#include "formats/json/json.hpp"

namespace qi::ai {

Conversation::Conversation(const WriteQuestions& task, const Chat& chat, const Content& content)
    : task_(task), chat_(chat), content_(content), topics_(keys_had(task)) {}

std::string Conversation::request(const std::string& prompt) const {
  std::string text = content_.prompt(
      prompt, {{"subject", as_data(task_.subject)}, {"age", std::to_string(task_.age)}});
  const auto add = [&](const std::string& name, const std::string& value) {
    text += "\n" + content_.prompt("write-" + name, {{name, value}});
  };
  // A small model forgets the object unless every request names it.
  if (!one_line(task_.item.value_or("")).empty()) add("item", as_data(*task_.item));
  if (!turns_.empty()) return text;
  if (const std::string asked = language_asked(task_, content_); !asked.empty())
    add("language", asked);
  if (task_.like) add("like", as_data(task_.like->text));
  if (passage_.empty()) return text + not_again("write-covered", task_, topics_, content_);
  add("passage", as_data(passage_));
  return text;
}

Result<std::optional<Written>> Conversation::next(const std::string& passage, int seed) {
  const WritingTuning& tuning = content_.tuning.writing;
  if (passage != passage_ || std::ssize(turns_) / 2 >= tuning.turns) turns_.clear();
  passage_ = passage;
  const std::string prompt = passage.empty() ? "write" : "write-from-material";
  turns_.push_back(request(turns_.empty() ? "write-ask" : prompt + "-next"));
  std::vector turns{content_.prompt(prompt + "-example"), content_.prompt(prompt + "-reply")};
  turns.insert(turns.end(), turns_.begin(), turns_.end());
  Result<ChatReply> reply = chat_({.system = content_.prompt(prompt),
                                   .turns = std::move(turns),
                                   .schema = content_.prompt(prompt + "-schema"),
                                   .temperature = tuning.temperature,
                                   .most_tokens = tuning.reply_tokens,
                                   .seed = seed});
  if (!reply) return pass_on(reply);
  turns_.push_back(reply->text);
  Result<Written> written = formats::from_text<Written>(reply->text);
  if (!written) return std::nullopt;
  topics_.push_back(one_line(written->topic.value_or(written->answer)));
  return std::move(*written);
}

void Conversation::take_back() {
  turns_.resize(turns_.size() - 2);
}

}  // namespace qi::ai
