#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"

// The checks that need no model.
namespace qi::ai {

// What is wrong with a question by itself. Its reading level is judged only if there is an age.
std::vector<Doubt> screen(const quiz::Question& question, std::optional<int> age,
                          const Content& content);

// The same for a question that a model wrote, which is held to more: one word of its key can give
// that away.
std::vector<Doubt> screen_written(const quiz::Question& question, int age, const Content& content);

// Whether a question is about "this diagram" or "these rocks", which pupils are not shown.
bool points_away(const std::string& question, const Phrasebook& book);

// The rows of a table share most of their words, and are different questions all the same.
enum class Repeats { nearly, exactly };

// The questions so far, for telling when another is the same or nearly so.
class Asked {
 public:
  explicit Asked(const Content& content, Repeats repeats = Repeats::nearly)
      : content_(content), repeats_(repeats) {}

  [[nodiscard]] bool has(const quiz::Question& question) const;
  void add(const quiz::Question& question) { gists_.push_back(gist_of(question)); }

 private:
  struct Gist {
    std::string text;
    std::string key;
    Stems words;
  };

  [[nodiscard]] Gist gist_of(const quiz::Question& question) const;

  const Content& content_;
  Repeats repeats_;
  std::vector<Gist> gists_;
};

}  // namespace qi::ai
