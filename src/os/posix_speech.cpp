#include <algorithm>
#include <cctype>
#include <regex>

#include "os/os.hpp"
#include "os/speech.hpp"
#include "os/system.hpp"

namespace qi::os {
namespace {

bool has_say() {
  return this_system() == System::macos;
}

// Runs the program that speaks, to its end. eSpeak NG is under the GPL, so it is never linked.
std::string output_of(const std::vector<std::string>& arguments) {
  const auto found =
      programs_called(has_say() ? "say" : "espeak-ng", ':', {"/usr/local/bin", "/usr/bin"});
  std::string output;
  if (found.empty()) return output;
  try {
    Child child(found.front(), arguments);
    for (std::string byte(1, '\0'); child.read(byte);) output += byte;
  } catch (const std::exception&) {
    output.clear();
  }
  return output;
}

// Each line of a list that has this form. A voice for a dialect has a longer tag, and is left out.
std::vector<Voice> voices_in(const std::string& list, const std::regex& line, const char* id) {
  std::vector<Voice> found;
  for (std::sregex_iterator each(list.begin(), list.end(), line), end; each != end; ++each) {
    std::string country = each->str(3);
    for (char& letter : country) letter = static_cast<char>(std::toupper(letter));
    const std::string tongue = each->str(2) == "cmn" ? "zh" : each->str(2);
    found.push_back({each->format(id), country.empty() ? tongue : tongue + "-" + country});
  }
  return found;
}

}  // namespace

std::vector<Voice> voices() {
  if (!has_say()) {
    // " 2  en-gb    --/M    English_(Great_Britain) gmw/en"
    static const std::regex line(
        R"(\n( +\d+ +)([a-z]{2,3})(?:-([a-z]{2}|\d{3}))? +\S+ +\S+ +(\S+))");
    return voices_in(output_of({"--voices"}), line, "$4");
  }
  // "Samantha    en_US    # Hello! My name is Samantha."
  static const std::regex line(R"(\n([^#\n]*[^#\s]) +([a-z]{2,3})_(\w+) +#)");
  std::vector<Voice> found = voices_in("\n" + output_of({"-v", "?"}), line, "$1");
  // The list is alphabetical, and its American voices begin with those that are jokes. Those with
  // a language in brackets after their names are mostly of an older, harsher kind.
  std::ranges::stable_sort(found, {}, [](const Voice& voice) {
    return voice.id.contains('(') || (voice.language == "en-US" && voice.id != "Samantha");
  });
  return found;
}

void speak_into(const std::filesystem::path& file, const Voice& voice, const std::string& text) {
  // Both programs take what is in double square brackets for commands.
  std::string plain = text;
  std::ranges::replace(plain, '[', '(');
  // It is a little slower than talk, in words a minute.
  if (has_say()) {
    output_of({"-v", voice.id, "-r", "150", "--data-format=LEI16@22050", "-o", file.string(), "--",
               plain});
  } else {
    output_of({"-v", voice.id, "-s", "140", "-b", "1", "-w", file.string(), "--", plain});
  }
}

}  // namespace qi::os
