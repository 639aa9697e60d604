#pragma once

#include <string>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"

namespace qi::ai {

struct Answered {
  std::string answer;
  Texts wrong;                      // Other answers of its kind, which the model takes to be false.
  std::vector<Candidate> openings;  // How it might have begun, if the server can say.

  // The model's belief that the answer begins as this does.
  [[nodiscard]] double belief_in(const std::string& choice) const;
};

// The model as a pupil who knows the subject, and is shown a question with no key or choices. Every
// request begins with the question, so the model reads that only once.
class Examinee {
 public:
  Examinee(std::string subject, const Phrasebook& book, const Chat& chat, const Content& content)
      : subject_(std::move(subject)), book_(book), chat_(chat), content_(content) {}

  [[nodiscard]] Result<> warm_up() const;

  [[nodiscard]] Result<Answered> answer(const std::string& question, bool with_wrong) const;
  [[nodiscard]] Result<bool> would_accept(const std::string& question,
                                          const std::string& choice) const;

 private:
  [[nodiscard]] Result<ChatReply> ask(const std::string& text, int most_tokens,
                                      std::string stops) const;

  std::string subject_;
  const Phrasebook& book_;
  const Chat& chat_;
  const Content& content_;
};

}  // namespace qi::ai
