#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"

namespace qi::ai {

// Nothing, where the checker agrees with the key.
struct Verdict {
  std::optional<Doubt> doubt;
  std::optional<std::vector<std::string>> suggested;
};

// Answers a question without being shown its key, and then compares. A model favours some letters,
// so it gets the choices in several orders. Its odds for the first token make each order one step.
class Solver {
 public:
  Solver(const Chat& chat, const Content& content) : chat_(chat), content_(content) {}

  // Has the model read the part of the prompt that every question shares.
  [[nodiscard]] Result<> warm_up() const;

  // `source` is text that the answer may be taken from.
  [[nodiscard]] Result<Verdict> judge(const quiz::Question& question,
                                      const std::string& source = {}) const;

 private:
  // The model's belief in each choice. They add up to 1.
  using Beliefs = std::vector<double>;

  [[nodiscard]] std::vector<std::string> after_example(const std::string& asked) const;
  [[nodiscard]] Result<Beliefs> ask_once(const std::string& text,
                                         const std::vector<std::string>& choices,
                                         const std::vector<int>& order) const;
  [[nodiscard]] Result<Beliefs> weigh(const quiz::Question& question) const;
  [[nodiscard]] Result<std::string> ask_for(const std::string& prompt,
                                            const std::string& text) const;
  [[nodiscard]] Result<Verdict> judge_one(const quiz::Question& question) const;
  [[nodiscard]] Result<Verdict> judge_each(const quiz::Question& question) const;
  [[nodiscard]] Result<Verdict> judge_typed(const quiz::Question& question) const;
  [[nodiscard]] Result<Verdict> judge_by_model(const quiz::Question& question) const;

  const Chat& chat_;
  const Content& content_;
};

// A question with all that the checks found, gravest first.
DraftQuestion draft_of(quiz::Question question, std::vector<Doubt> doubts, Verdict verdict);

}  // namespace qi::ai
