#include "generator/limits.hpp"

#include <format>

#include "ai/protocol/limits.hpp"
#include "formats/api/lessons.hpp"
#include "formats/api/school.hpp"
#include "formats/pictures/limits.hpp"
#include "formats/sounds/sound.hpp"
#include "net/server.hpp"
#include "quiz/question.hpp"
#include "room/rules/common/names.hpp"
#include "room/state/settings.hpp"
#include "sets/library/resources.hpp"

namespace qi::generator {

std::string limits_text() {
  std::string text = "\n";
  const auto add = [&text](std::string_view name, auto value) {
    text += std::format("export const {} = {};\n", name, value);
  };
  add("mostQuestions", quiz::most_questions);
  add("mostChoices", quiz::most_choices);
  add("longestChoice", quiz::longest_choice);
  add("fewestParts", quiz::fewest_parts);
  add("mostParts", quiz::most_parts);
  add("longestUnit", quiz::longest_unit);
  add("longestSoundSeconds", formats::longest_sound_seconds);
  add("soundRate", formats::sound_rate);
  add("longestSpoken", formats::longest_spoken);
  add("mostSpellingWords", sets::most_spelling_words);
  add("longestTitle", sets::longest_title);
  add("mostLessons", formats::most_lessons);
  add("longestLessonName", formats::longest_lesson_name);
  add("fewestCrews", board::fewest_crews);
  add("mostCrews", board::most_crews);
  add("mostPupils", room::most_pupils);
  add("longestNickname", room::longest_nickname);
  add("shortestPassword", formats::shortest_password);
  add("largestUpload", net::largest_upload);
  add("longestPictureSide", formats::longest_side);
  add("youngestAge", ai::youngest);
  add("oldestAge", ai::oldest);
  add("mostWritten", ai::most_written);
  add("mostChecked", ai::most_checked);
  add("longestMaterial", ai::longest_material);
  add("fewestMaterialWords", ai::fewest_material_words);
  return text;
}

}  // namespace qi::generator
