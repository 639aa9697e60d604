#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace qi::ai {

// CLIP's byte-pair encoding, from a folder with vocab.json and merges.txt. It throws BadModel.
class Tokenizer {
 public:
  explicit Tokenizer(const std::filesystem::path& folder);

  // Always 77 ids: a start, as much of the text as fits, an end, and padding.
  [[nodiscard]] std::vector<int> encode(std::string_view text) const;

 private:
  [[nodiscard]] std::vector<std::string> merged(std::string_view word) const;

  std::map<std::string, int> ids_;
  std::map<std::string, std::size_t> ranks_;  // By the two parts, with a space between.
};

}  // namespace qi::ai
