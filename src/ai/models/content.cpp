#include "ai/models/content.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "formats/disk/load.hpp"
#include "os/os.hpp"

namespace qi::ai {

std::string filled(std::string text, const Blanks& blanks) {
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at)) {
    const std::size_t size = text.find('}', at) - at;
    const auto blank = blanks.find(text.substr(at + 1, size - 1));
    if (blank != blanks.end()) text.replace(at, size + 1, blank->second);
    at += blank != blanks.end() ? blank->second.size() : 1;
  }
  return text;
}

std::string Content::prompt(const std::string& name, const Blanks& blanks) const {
  return filled(prompts.at(name), blanks);
}

const Phrasebook& Content::phrasebook_for(std::string_view text) const {
  return *std::ranges::max_element(phrasebooks, {},
                                   [&](const Phrasebook& book) { return book.likeness(text); });
}

std::string Content::picture(const std::string& subject, int age, formats::Place place) const {
  const std::vector<std::string> named = words(folded(subject));
  const auto scene = std::ranges::find_if(scenery.scenes, [&](const Scene& each) {
    return std::ranges::any_of(each.subjects, [&](const std::string& phrase) {
      return std::ranges::contains_subrange(named, words(phrase));
    });
  });
  const auto style = std::ranges::find_if(scenery.styles,
                                          [&](const Style& each) { return age <= each.up_to_age; });
  return prompt("paint-" + formats::name_of(place),
                {{"scene", scene != scenery.scenes.end()
                               ? scene->scene
                               : prompt("paint-any", {{"subject", one_line(subject)}})},
                 {"style", style != scenery.styles.end() ? style->style : ""}});
}

Result<Content> load_content(const std::filesystem::path& folder) {
  auto tuning = formats::load<Tuning>(folder / "ai/tuning.json");
  if (!tuning) return pass_on(tuning);
  auto scenery = formats::load<Scenery>(folder / "ai/scenery.json");
  if (!scenery) return pass_on(scenery);
  auto game = formats::load(folder / "tuning.json", formats::parse_json_file)
                  .and_then([](const formats::Json& json) {
                    return formats::decode<quiz::Tuning>(json.at("quiz"));
                  });
  if (!game) return pass_on(game);
  Content content{std::move(*tuning), std::move(*game), std::move(*scenery), {}};
  for (const auto& file : std::filesystem::directory_iterator(folder / "ai/prompts")) {
    content.prompts[file.path().stem().string()] = trimmed(os::read_file(file.path()).value_or(""));
  }
  for (const char* name : {"en.json", "fr.json", "es.json", "ar.json"}) {
    auto book = formats::load<Phrasebook>(folder / "ai/phrasebooks" / name);
    if (!book) return pass_on(book);
    auto tables = formats::load<std::vector<GrammarTable>>(folder / "ai/grammar" / name);
    if (!tables) return pass_on(tables);
    content.grammar[book->tag] = std::move(*tables);
    content.phrasebooks.push_back(std::move(*book));
  }
  return content;
}

}  // namespace qi::ai
