#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"

// The checks that need no model.
namespace qi::ai {

// What is wrong with a question by itself. Its reading level is judged only if there is an age.
std::vector<Doubt> screen(const quiz::Question& question, std::optional<int> age,
                          const Content& content);

// The questions so far, for telling when another is the same or nearly so.
class Asked {
 public:
  explicit Asked(const CheckingTuning& tuning) : tuning_(tuning) {}

  [[nodiscard]] bool has(const quiz::Question& question) const;
  void add(const quiz::Question& question) { gists_.push_back(gist_of(question)); }

 private:
  struct Gist {
    std::string text;
    std::string key;
    std::set<std::string> words;
  };

  [[nodiscard]] Gist gist_of(const quiz::Question& question) const;

  const CheckingTuning& tuning_;
  std::vector<Gist> gists_;
};

}  // namespace qi::ai
