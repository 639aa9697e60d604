#pragma once

#include <string>
#include <string_view>

#include "formats/pictures/picture.hpp"

// The sounds of questions. Each is kept as a 16-bit mono WAV file, which every browser plays.
namespace qi::formats {

constexpr int longest_sound_seconds = 15;
// Samples a second. It is plenty for speech, and a faster sound is brought down to about this.
constexpr int sound_rate = 22'050;

bool is_sound(std::string_view bytes);

// Adds a WAV file and returns its id, or says why it will not do. Only its samples are kept, so no
// title can tell the word. Long silences at its ends go, and a quiet sound is made louder.
Result<std::string> keep_sound(std::string_view bytes, Pictures& kept);

}  // namespace qi::formats
