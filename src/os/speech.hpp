#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// The computer's own voices: Windows', macOS's `say`, or on Linux eSpeak NG, if it is installed.
// Each of these takes a moment, and any thread may call it.
namespace qi::os {

struct Voice {
  std::string id;
  std::string language;  // A BCP 47 tag, such as "en-GB".
};

// The better ones come first.
std::vector<Voice> voices();

// One of that country if there is one, and otherwise any of that language.
std::optional<Voice> voice_for(const std::vector<Voice>& among, const std::string& language);

// A WAV file. The text is only ever spoken, and never taken for commands to the voice.
std::optional<std::string> speak(const Voice& voice, const std::string& text);

// Each system's part of that.
void speak_into(const std::filesystem::path& file, const Voice& voice, const std::string& text);

}  // namespace qi::os
