#include "ai/protocol/frames.hpp"

#include <charconv>
#include <format>
#include <utility>

#include "formats/json/json.hpp"

namespace qi::ai {
namespace {

constexpr std::size_t size_digits = 9;

struct Said {
  std::optional<News> news;
  std::optional<Refusal> failure;
};

std::string sized(std::string_view bytes) {
  return std::format("{:0{}}{}", bytes.size(), size_digits, bytes);
}

bool read_sized(const Fill& fill, std::string& bytes) {
  std::string digits(size_digits, ' ');
  std::size_t size = 0;
  if (!fill(digits) ||
      std::from_chars(digits.data(), digits.data() + size_digits, size).ec != std::errc{}) {
    return false;
  }
  bytes.resize(size);
  return fill(bytes);
}

template <class Value>
std::optional<Value> read_frame(const Fill& fill, std::string& picture) {
  std::string json;
  if (!read_sized(fill, json) || !read_sized(fill, picture)) return std::nullopt;
  Result<Value> value = formats::from_text<Value>(json);
  return value ? std::optional{std::move(*value)} : std::nullopt;
}

}  // namespace

std::string frame_of(Assignment assignment) {
  const std::string photo = std::exchange(assignment.photo, {});
  return sized(formats::to_text(assignment)) + sized(photo);
}

std::string frame_of(Word word) {
  Said said;
  std::string picture;
  if (News* news = std::get_if<News>(&word)) {
    if (auto* painting = std::get_if<Painting>(news)) picture = std::exchange(painting->png, {});
    said.news = std::move(*news);
  } else {
    said.failure = std::get<Finished>(word).failure;
  }
  return sized(formats::to_text(said)) + sized(picture);
}

std::optional<Assignment> read_assignment(const Fill& fill) {
  std::string photo;
  std::optional<Assignment> assignment = read_frame<Assignment>(fill, photo);
  if (assignment) assignment->photo = std::move(photo);
  return assignment;
}

std::optional<Word> read_word(const Fill& fill) {
  std::string picture;
  std::optional<Said> said = read_frame<Said>(fill, picture);
  if (!said) return std::nullopt;
  if (!said->news) return Finished{said->failure};
  if (auto* painting = std::get_if<Painting>(&*said->news)) painting->png = std::move(picture);
  return std::move(*said->news);
}

}  // namespace qi::ai
