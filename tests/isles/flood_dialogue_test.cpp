#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "formats/json/naming.hpp"
#include "isles/flood/dialogue.hpp"
#include "support/mutate.hpp"

namespace qi::test {
namespace {

using namespace isles::flood;

const std::string harbour =
    "# the harbour\nKeeper\nworried\n\"The tide is early today.~\nStay off the dike.\"\n";

std::string speech_of(const std::string& quoted) {
  return read_dialogue("Keeper\ncalm\n" + quoted).frames.at(0).text;
}

TEST(FloodDialogue, AFrameIsASpeakerAPortraitAndQuotedText) {
  const Frame frame{"Keeper", Portrait::worried, "The tide is early today.\nStay off the dike."};
  EXPECT_EQ(read_dialogue(harbour), Reading{{frame}});
}

TEST(FloodDialogue, OnlyATildeBreaksALine) {
  EXPECT_EQ(speech_of("\"One\n  two ~ three\n\"\n"), "One two\nthree");
}

TEST(FloodDialogue, AHashIsACommentOnlyOutsideQuotes) {
  EXPECT_EQ(speech_of("\"We are #1\n# and proud\" # say \"it\" loud"), "We are #1 # and proud");
  EXPECT_EQ(speech_of("\"We are \"#1\" here\""), "We are \"#1\" here");
}

TEST(FloodDialogue, ASpeechCanQuoteSomeone) {
  EXPECT_EQ(speech_of("“She said “run”\nand I didn’t.”"), "She said \"run\" and I didn't.");
  EXPECT_EQ(speech_of("«\u00a0Bonjour\u00a0»"), "Bonjour");
}

TEST(FloodDialogue, AFaultIsReportedWithItsLine) {
  using enum DialogueSlip;
  const std::vector<std::pair<std::string, DialogueFault>> cases{
      {"# nothing\n", {1, empty}},
      {std::string(longest_dialogue + 1, '\n'), {1, too_long}},
      {harbour + "\"Hello\"", {6, no_speaker}},
      {std::string(41, 'x') + "\ncalm\n\"Hello\"", {1, long_speaker}},
      {"Keeper\n\"Hello\"", {2, no_portrait}},
      {harbour + "Keeper\n", {6, no_portrait}},
      {"Keeper\r\n\r\ngrumpy\r\n\"Hello\"", {3, unknown_portrait}},
      {"Keeper\ncalm\nHello", {3, no_text}},
      {"Keeper\ncalm\n\" ~ \"", {3, no_text}},
      {"Keeper\ncalm\n\"" + std::string(301, 'x') + '"', {3, long_text}},
      {"Keeper\ncalm\n\"Hello\nthere", {3, unclosed_quote}},
      {"Keeper\ncalm\n\"Hello\n" + harbour, {3, unclosed_quote}},
      {"Keeper\ncalm\n\"Hello\nthere\" you", {4, stray_quote}},
  };
  for (const auto& [text, fault] : cases) EXPECT_EQ(read_dialogue(text).fault, fault) << text;
}

// Types some frames as one of many teachers might have.
std::string typed(const std::vector<Frame>& frames, Random& random) {
  const std::string end = random.pick(std::array{"\n", "\r\n", "\r"});
  const auto next_line = [&] {
    return random.pick(std::array<std::string, 4>{"", " \t", " # a \"note\"", end + "#" + end}) +
           end;
  };
  const bool curly = random.chance(0.5);
  std::string text = random.chance(0.3) ? "\ufeff" : "";
  for (const Frame& frame : frames) {
    std::string portrait = formats::name_of(frame.portrait);
    if (random.chance(0.3)) portrait[0] = static_cast<char>(portrait[0] - 'a' + 'A');
    text += frame.speaker + next_line();
    text += portrait + next_line() + (curly ? "“" : "\"");
    for (const char letter : frame.text) {
      if (letter == '\n') {
        text += random.chance(0.5) ? "~" : "~" + end;
      } else if (letter == '\'' && curly) {
        text += "’";
      } else {
        text += letter == ' ' && random.chance(0.2) ? end : std::string(1, letter);
      }
    }
    text += (curly ? "”" : "\"") + next_line();
  }
  return text;
}

std::vector<Frame> random_frames(Random& random) {
  const std::array words{"tide", "#1", "l'île", "البحر", "calm", "¿qué?", "<b>", "🌊"};
  std::vector<Frame> frames(1 + random.below(5));
  for (Frame& frame : frames) {
    frame = {random.pick(std::array{"Keeper", "Old Fisher", "الحارس"}),
             static_cast<Portrait>(random.below(6)), random.pick(words)};
    for (std::size_t left = random.below(12); left > 0; --left) {
      (frame.text += random.chance(0.2) ? '\n' : ' ') += random.pick(words);
    }
  }
  return frames;
}

TEST(FloodDialogue, AnyFramesReadBackTheSameHoweverTheyWereTyped) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const std::vector<Frame> frames = random_frames(random);
    const std::string text = typed(frames, random);
    ASSERT_EQ(read_dialogue(text), Reading{frames}) << text;
  }
}

TEST(FloodDialogue, MangledTextGivesSoundFramesOrALineThatExists) {
  Random random(2);
  int faults = 0;
  for (int round = 0; round < 10'000; ++round) {
    std::string text = typed(random_frames(random), random);
    for (int left = random.between(1, 4); left > 0; --left) mutate(text, harbour, random);
    const auto [frames, fault] = read_dialogue(text);
    const auto lines = std::ranges::count(text, '\n') + std::ranges::count(text, '\r') + 1;
    faults += fault ? 1 : 0;
    ASSERT_TRUE(fault ? fault->line >= 1 && fault->line <= lines : !frames.empty()) << text;
    for (const Frame& frame : frames) {
      ASSERT_FALSE(frame.speaker.empty() || frame.text.empty() || frame.text.contains('~')) << text;
    }
  }
  EXPECT_GT(faults, 1000);
  EXPECT_LT(faults, 9000);
}

}  // namespace
}  // namespace qi::test
