#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qi::isles::flood {

BOOST_DEFINE_ENUM_CLASS(Portrait, calm, happy, worried, sad, angry, surprised)

// What one speaker says before the next press. Lines are parted by "\n".
struct Frame {
  std::string speaker;
  Portrait portrait = Portrait::calm;
  std::string text;

  bool operator==(const Frame&) const = default;
};

BOOST_DEFINE_ENUM_CLASS(DialogueSlip, empty, too_long, no_speaker, long_speaker, no_portrait,
                        unknown_portrait, no_text, long_text, unclosed_quote, stray_quote)

struct DialogueFault {
  int line = 0;  // From 1.
  DialogueSlip slip = DialogueSlip::empty;

  bool operator==(const DialogueFault&) const = default;
};

// With a fault, the frames are those that came before it.
struct Reading {
  std::vector<Frame> frames;
  std::optional<DialogueFault> fault;

  bool operator==(const Reading&) const = default;
};

// In characters.
constexpr std::size_t longest_dialogue = 8000;
constexpr std::size_t longest_speaker = 40;
constexpr std::size_t longest_speech = 300;

std::size_t characters_in(std::string_view text);

// Reads the plain text that a teacher writes. docs/rising-tide.md describes it.
Reading read_dialogue(std::string_view text);

}  // namespace qi::isles::flood
