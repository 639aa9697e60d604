#include "ai/vision/tokenizer.hpp"

#include <sstream>

#include "ai/vision/model_config.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "os/os.hpp"

namespace qi::ai {
namespace {

constexpr std::size_t prompt_tokens = 77;
constexpr const char* start_token = "<|startoftext|>";
constexpr const char* end_token = "<|endoftext|>";

// The vocabulary spells each byte as a character that can be printed: its own, or one from U+0100.
std::string spelt(unsigned char byte) {
  UChar32 point = byte;
  if (byte <= 32) point = 256 + byte;
  if (byte >= 127 && byte <= 160) point = 289 + byte - 127;
  if (byte == 173) point = 323;
  return unicode::encode(unicode::Text(1, static_cast<char16_t>(point)));
}

std::vector<std::string> pieces_of(std::string_view text) {
  static const unicode::Pattern piece(uR"('s|'t|'re|'ve|'m|'ll|'d|\p{L}+|\p{N}|[^\s\p{L}\p{N}]+)");
  std::vector<std::string> pieces;
  for (const auto& found : piece.matches_in(unicode::lowered(unicode::decode(one_line(text))))) {
    pieces.push_back(unicode::encode(found));
  }
  return pieces;
}

}  // namespace

Tokenizer::Tokenizer(const std::filesystem::path& folder)
    : ids_(ModelConfig(folder / "vocab.json").get("", std::map<std::string, int>{})) {
  const Result<std::string> merges = os::read_file(folder / "merges.txt");
  if (!merges) throw BadModel(folder / "merges.txt", merges.error().message.english());
  if (!ids_.contains(start_token) || !ids_.contains(end_token)) {
    throw BadModel(folder / "vocab.json", "it is not CLIP's");
  }
  std::istringstream words(
      merges->substr(merges->starts_with("#version") ? merges->find('\n') + 1 : 0));
  for (std::string first, second; words >> first >> second;) {
    ranks_.emplace(first.append(" ").append(second), ranks_.size());
  }
}

std::vector<std::string> Tokenizer::merged(std::string_view word) const {
  std::vector<std::string> parts;
  for (const char byte : word) parts.push_back(spelt(static_cast<unsigned char>(byte)));
  parts.back() += "</w>";
  while (true) {
    std::size_t best_rank = ranks_.size();
    std::size_t best = 0;
    for (std::size_t at = 1; at < parts.size(); ++at) {
      const auto rank = ranks_.find(parts[at - 1] + " " + parts[at]);
      if (rank == ranks_.end() || rank->second >= best_rank) continue;
      best_rank = rank->second;
      best = at;
    }
    if (best == 0) return parts;
    parts[best - 1] += parts[best];
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(best));
  }
}

std::vector<int> Tokenizer::encode(std::string_view text) const {
  const int end = ids_.at(end_token);
  std::vector<int> ids{ids_.at(start_token)};
  for (const std::string& piece : pieces_of(text)) {
    for (const std::string& part : merged(piece)) {
      ids.push_back(ids_.contains(part) ? ids_.at(part) : end);
    }
  }
  ids.resize(prompt_tokens, end);
  ids.back() = end;
  return ids;
}

}  // namespace qi::ai
