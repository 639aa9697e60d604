#include "os/speech.hpp"

#include <unicode/uloc.h>

#include <algorithm>
#include <array>
#include <format>
#include <random>

#include "os/os.hpp"

namespace qi::os {
namespace {

// With its likely script and country, so "fr" is "fr_Latn_FR".
std::string in_full(const std::string& language) {
  std::array<char, ULOC_FULLNAME_CAPACITY + 1> full{};
  UErrorCode status = U_ZERO_ERROR;
  uloc_addLikelySubtags(language.c_str(), full.data(), ULOC_FULLNAME_CAPACITY, &status);
  return full.data();
}

}  // namespace

std::optional<Voice> voice_for(const std::vector<Voice>& among, const std::string& language) {
  const std::string wanted = in_full(language);
  const std::string tongue = wanted.substr(0, wanted.find('_'));
  // ICU would take no language for the computer's own.
  if (language.empty() || tongue.empty()) return std::nullopt;
  for (const std::string& start : {wanted, in_full(tongue), tongue}) {
    const auto found = std::ranges::find_if(among, [&](const Voice& voice) {
      return (in_full(voice.language) + "_").starts_with(start + "_");
    });
    if (found != among.end()) return *found;
  }
  return std::nullopt;
}

std::optional<std::string> speak(const Voice& voice, const std::string& text) {
  std::error_code error;
  std::random_device random;
  const std::filesystem::path folder = std::filesystem::temp_directory_path(error) /
                                       std::format("quizisles-{:x}{:x}", random(), random());
  if (error || !std::filesystem::create_directory(folder, error)) return std::nullopt;
  speak_into(folder / "spoken.wav", voice, text);
  Result<std::string> sound = read_file(folder / "spoken.wav");
  std::filesystem::remove_all(folder, error);
  return sound ? std::optional{std::move(*sound)} : std::nullopt;
}

}  // namespace qi::os
