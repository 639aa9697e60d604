#include "isles/flood/dialogue.hpp"

#include <algorithm>
#include <array>
#include <boost/describe/enum_from_string.hpp>
#include <expected>
#include <utility>

namespace qi::isles::flood {
namespace {

using Lines = std::vector<std::string>;
template <class Value>
using Read = std::expected<Value, DialogueFault>;

std::unexpected<DialogueFault> fault(std::size_t line, DialogueSlip slip) {
  return std::unexpected(DialogueFault{static_cast<int>(line) + 1, slip});
}

// Undoes what word processors and other systems do to line ends and quotation marks.
Lines plain_lines(std::string_view text) {
  using Swap = std::pair<std::string_view, char>;
  static constexpr auto swaps = std::to_array<Swap>({{"\r\n", '\n'},
                                                     {"\r", '\n'},
                                                     {"“", '"'},
                                                     {"”", '"'},
                                                     {"„", '"'},
                                                     {"«", '"'},
                                                     {"»", '"'},
                                                     {"‘", '\''},
                                                     {"’", '\''}});
  Lines lines(1);
  while (!text.empty()) {
    const auto* found =
        std::ranges::find_if(swaps, [&](const Swap& swap) { return text.starts_with(swap.first); });
    const auto [was, plain] = found == swaps.end() ? Swap{text.substr(0, 1), text[0]} : *found;
    text.remove_prefix(was.size());
    plain == '\n' ? void(lines.emplace_back()) : lines.back().push_back(plain);
  }
  return lines;
}

// Besides spaces, it drops the byte order mark and the direction marks that Arabic text gathers.
std::string_view trimmed(std::string_view text) {
  static constexpr auto blanks = std::to_array<std::string_view>(
      {" ", "\t", "\u00a0", "\u202f", "\ufeff", "\u200e", "\u200f"});
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string_view uncommented(std::string_view line) {
  return trimmed(line.substr(0, line.find('#')));
}

// Moves on to the next line that says anything, and tells whether there is one.
bool find_words(const Lines& lines, std::size_t& at) {
  while (at < lines.size() && uncommented(lines[at]).empty()) ++at;
  return at < lines.size();
}

// Where a line's speech ends, if it does. Quotation marks inside a speech come in pairs.
std::optional<std::size_t> closing_quote(std::string_view line, bool& inside_pair) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != '"') continue;
    const bool opens_on_hash = at > 0 && line.substr(at - 1).starts_with(" \"#");
    if (!inside_pair && !opens_on_hash && uncommented(line.substr(at + 1)).empty()) return at;
    inside_pair = !inside_pair;
  }
  return std::nullopt;
}

std::string broken_at_tildes(std::string_view speech) {
  std::string text;
  for (std::size_t tilde = 0; (tilde = speech.find('~')) != std::string_view::npos;) {
    (text += trimmed(speech.substr(0, tilde))) += '\n';
    speech.remove_prefix(tilde + 1);
  }
  return text += trimmed(speech);
}

// Reads from a line that begins with a quotation mark to the line after the one that closes it.
Read<std::string> read_speech(const Lines& lines, std::size_t& at) {
  const std::size_t first = at;
  std::optional<std::size_t> stray;
  std::string speech;
  bool inside_pair = false;
  for (; at < lines.size(); ++at) {
    const std::string_view line = trimmed(trimmed(lines[at]).substr(at == first ? 1 : 0));
    // This is the next frame's speech.
    if (at > first && line.starts_with('"') && !uncommented(line.substr(1)).empty()) break;
    const std::optional<std::size_t> end = closing_quote(line, inside_pair);
    if (!line.empty()) (speech += ' ') += line.substr(0, end.value_or(line.size()));
    if (end) {
      ++at;
      return broken_at_tildes(speech);
    }
    stray = inside_pair ? std::optional(stray.value_or(at)) : std::nullopt;
  }
  return stray ? fault(*stray, DialogueSlip::stray_quote)
               : fault(first, DialogueSlip::unclosed_quote);
}

Read<Frame> read_frame(const Lines& lines, std::size_t& at) {
  Frame frame{std::string(uncommented(lines[at]))};
  if (frame.speaker.starts_with('"')) return fault(at, DialogueSlip::no_speaker);
  if (characters_in(frame.speaker) > longest_speaker) return fault(at, DialogueSlip::long_speaker);

  const std::size_t speaker_line = at++;
  if (!find_words(lines, at)) return fault(speaker_line, DialogueSlip::no_portrait);
  std::string portrait(uncommented(lines[at]));
  if (portrait.starts_with('"')) return fault(at, DialogueSlip::no_portrait);
  for (char& letter : portrait) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  if (!boost::describe::enum_from_string(portrait, frame.portrait)) {
    return fault(at, DialogueSlip::unknown_portrait);
  }

  const std::size_t portrait_line = at++;
  if (!find_words(lines, at)) return fault(portrait_line, DialogueSlip::no_text);
  const std::size_t speech_line = at;
  if (!trimmed(lines[at]).starts_with('"')) return fault(at, DialogueSlip::no_text);
  const Read<std::string> speech = read_speech(lines, at);
  if (!speech) return std::unexpected(speech.error());
  if (speech->find_first_not_of('\n') == std::string::npos) {
    return fault(speech_line, DialogueSlip::no_text);
  }
  if (characters_in(*speech) > longest_speech) return fault(speech_line, DialogueSlip::long_text);
  frame.text = *speech;
  return frame;
}

}  // namespace

std::size_t characters_in(std::string_view text) {
  const auto begins_one = [](char byte) { return (static_cast<unsigned char>(byte) >> 6U) != 2; };
  return static_cast<std::size_t>(std::ranges::count_if(text, begins_one));
}

Reading read_dialogue(std::string_view text) {
  if (text.size() > 4 * longest_dialogue || characters_in(text) > longest_dialogue) {
    return {.fault = DialogueFault{1, DialogueSlip::too_long}};
  }
  const Lines lines = plain_lines(text);
  Reading reading;
  for (std::size_t at = 0; find_words(lines, at);) {
    Read<Frame> frame = read_frame(lines, at);
    if (!frame) return {std::move(reading.frames), frame.error()};
    reading.frames.push_back(std::move(*frame));
  }
  if (reading.frames.empty()) reading.fault = DialogueFault{1, DialogueSlip::empty};
  return reading;
}

}  // namespace qi::isles::flood
