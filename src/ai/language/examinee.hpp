#pragma once

#include <string>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"

namespace qi::ai {

struct Answered {
  std::string answer;
  Texts wrong;  // Other answers of its kind, which the model takes to be false.
};

// The model as a pupil who is shown a question and nothing else: no subject, key or choices. Every
// request begins with the question, so the model reads that only once.
class Examinee {
 public:
  Examinee(const Phrasebook& book, const Chat& chat, const Content& content)
      : book_(book), chat_(chat), content_(content) {}

  [[nodiscard]] Result<> warm_up() const;

  [[nodiscard]] Result<Answered> answer(const std::string& question) const;
  [[nodiscard]] Result<bool> would_accept(const std::string& question,
                                          const std::string& choice) const;
  // One sentence, or "" if that was cut short.
  [[nodiscard]] Result<std::string> explain(const std::string& question,
                                            const std::string& answer) const;

 private:
  [[nodiscard]] Result<ChatReply> ask(const std::string& text, int most_tokens) const;

  const Phrasebook& book_;
  const Chat& chat_;
  const Content& content_;
};

}  // namespace qi::ai
