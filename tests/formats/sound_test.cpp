#include "formats/sounds/sound.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "core/random.hpp"
#include "os/speech.hpp"
#include "support/wav.hpp"

namespace qi::test {
namespace {

// The file that is kept, or why none is.
std::string kept(const std::string& file) {
  formats::Pictures sounds;
  const Result<std::string> id = formats::keep_sound(file, sounds);
  return id ? sounds.at(*id) : id.error().message.english();
}

double seconds_in(const std::string& file) {
  std::uint32_t rate = 0;
  std::memcpy(&rate, &file.at(24), sizeof rate);
  return static_cast<double>(file.size() - 44) / 2 / rate;
}

int peak_of(const std::string& file) {
  std::vector<std::int16_t> samples((file.size() - 44) / 2);
  std::memcpy(samples.data(), &file.at(44), 2 * samples.size());
  return std::ranges::max(samples);
}

TEST(Sounds, OnlyTheSamplesAreKept) {
  EXPECT_EQ(kept(Wav{.title = "rhythm!"}.file() + "rhythm"), kept(Wav{}.file()));
}

TEST(Sounds, AnyRateDepthOrStereoKeepsItsLengthAndIsMadeAsLoud) {
  for (const std::uint32_t rate : {8000, 22'050, 44'100, 48'000, 96'000}) {
    for (const std::uint32_t bits : {8, 16, 24, 32}) {
      const std::string file =
          kept(Wav{.loudness = 0.2, .rate = rate, .channels = 2, .bits = bits}.file());
      ASSERT_TRUE(formats::is_sound(file)) << file;
      EXPECT_NEAR(seconds_in(file), 0.2, 0.001);
      EXPECT_NEAR(peak_of(file), 29'500, 1200);
      EXPECT_LT(file.size(), 10'000);
      EXPECT_EQ(kept(file), file) << "It is the same after an export and an import.";
    }
  }
}

TEST(Sounds, LongSilencesAtTheEndsAreCutShort) {
  const std::string file = kept(Wav{.silence = 2}.file());
  EXPECT_NEAR(seconds_in(file), 0.7, 0.01);
  EXPECT_EQ(kept(file), file);
}

TEST(Sounds, WhatWillNotDoIsRefusedWithItsCause) {
  EXPECT_EQ(kept(Wav{.loudness = 0}.file()), "it is silent");
  EXPECT_EQ(kept(Wav{.seconds = 16}.file()), "it is longer than 15 seconds");
  EXPECT_EQ(kept("ID3 an MP3 file"), "it is not an uncompressed WAV file");
  EXPECT_EQ(kept(""), "it is not an uncompressed WAV file");
}

TEST(Sounds, ADamagedFileIsRefusedOrKeptAsASoundFile) {
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    std::string file = Wav{.seconds = 0.01}.file();
    for (int change = 0; change < 3; ++change)
      file[random.below(56)] = static_cast<char>(random.next());
    file.resize(random.between(30, static_cast<int>(file.size())));
    const std::string result = kept(file);
    ASSERT_TRUE(result.starts_with("it is ") || formats::is_sound(kept(result)));
  }
}

TEST(Voices, OneOfTheCountryIsPreferredAndThenTheLanguagesUsualOne) {
  const std::vector<os::Voice> voices{{"1", "en-029"}, {"2", "en-GB"}, {"3", "en-US"},
                                      {"4", "fr-BE"},  {"5", "fr-FR"}, {"6", "ar-SA"},
                                      {"7", "fil"}};
  const auto found = [&](const std::string& language) {
    return voice_for(voices, language).value_or(os::Voice{}).language;
  };
  EXPECT_EQ(found("en-gb"), "en-GB");
  EXPECT_EQ(found("fr"), "fr-FR");
  EXPECT_EQ(found("fr-CA"), "fr-FR");
  EXPECT_EQ(found("ar"), "ar-SA");
  for (const char* other : {"fi", "es", "", "not a language"}) EXPECT_EQ(found(other), "") << other;
}

}  // namespace
}  // namespace qi::test
