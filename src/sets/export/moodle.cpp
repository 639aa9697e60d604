#include <algorithm>
#include <format>
#include <utility>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "formats/pictures/image_file.hpp"
#include "sets/export/fitting.hpp"
#include "sets/export/moodle_text.hpp"
#include "sets/reading/html.hpp"

namespace qi::sets {
namespace {

using quiz::Question;

std::string xml_text(std::string_view element, std::string_view attributes, const std::string& html,
                     const std::string& more = "") {
  return std::format("    <{}{}><text>{}</text>{}</{}>\n", element, attributes, escaped(html), more,
                     element);
}

constexpr std::string_view as_markup = R"( format="html")";
constexpr std::string_view wholly_right = R"( fraction="100")";

// A picture or a sound, which HTML finds by its address.
struct Attachment {
  explicit Attachment(const std::string& bytes) {
    const std::optional<std::string> type = formats::media_type_of(bytes);
    std::string name = bytes.starts_with("<svg") ? "drawing.svg" : "sound.wav";
    if (type) name = "picture." + type->substr(type->find('/') + 1);
    address = "@@PLUGINFILE@@/" + name;
    element = std::format(R"(<file name="{}" path="/" encoding="base64">{}</file>)", name,
                          formats::to_base64(bytes));
  }

  std::string address;
  std::string element;
};

std::string xml_question_text(const Question& question, const Export& set) {
  std::string html = as_html(question.text);
  std::string files;
  if (const std::string* picture = picture_of(question, set);
      picture != nullptr && !question.places) {
    const Attachment file(*picture);
    html += "<br>" + image_tag(file.address, question.picture.value().alt);
    files += file.element;
  }
  if (const std::string* sound = set.media(question.sound.value_or(""))) {
    const Attachment file(*sound);
    html += std::format(R"(<br><audio controls="true"><source src="{}"></audio>)", file.address);
    files += file.element;
  }
  return xml_text("questiontext", as_markup, html, files);
}

template <class Kind, class Spell>
std::string xml_choices(const Kind& kind, const Export& set, Spell spell) {
  return each_of(kind.choices, [&](const std::string& choice) {
    const std::string attributes =
        std::format(R"( fraction="{}"{})", weight_of(kind, choice), as_markup);
    const std::string* picture = picture_of(kind, choice, set);
    if (picture == nullptr) return xml_text("answer", attributes, spell(choice));
    const Attachment file(*picture);
    return xml_text("answer", attributes, image_tag(file.address, choice), file.element);
  });
}

std::string xml_order(const quiz::Ordering& kind) {
  std::string xml = std::format(
      "    <layouttype>VERTICAL</layouttype>\n    <selecttype>ALL</selecttype>\n"
      "    <selectcount>{}</selectcount>\n    <gradingtype>ALL_OR_NOTHING</gradingtype>\n",
      kind.correct.size());
  for (const auto [place, item] : numbered(kind.correct)) {
    xml +=
        xml_text("answer", std::format(R"( fraction="{}"{})", place + 1, as_markup), as_html(item));
  }
  return xml;
}

std::string xml_pairs(const quiz::Matching& kind) {
  std::string xml = "    <shuffleanswers>true</shuffleanswers>\n";
  for (const auto& [prompt, answer] : pairs_of(kind)) {
    xml += xml_text("subquestion", as_markup, as_html(prompt),
                    "<answer><text>" + escaped(answer) + "</text></answer>");
  }
  return xml;
}

// Moodle places each box by its top left corner, in pixels.
std::string xml_labels(const quiz::Labelling& kind, const std::string* picture) {
  std::string xml = "    <shuffleanswers>1</shuffleanswers>\n";
  if (picture != nullptr) xml += "    " + Attachment(*picture).element + "\n";
  for (const auto [place, name] : numbered(kind.choices)) {
    xml += xml_text("drag", "", escaped(name),
                    std::format("<no>{}</no><draggroup>1</draggroup><infinite/>", place + 1));
  }
  const formats::Image image = formats::read_image(picture != nullptr ? *picture : std::string())
                                   .value_or(formats::Image(1, 1));
  const auto pixels = [](int thousandths, int side) {
    return ((thousandths * side) + (quiz::whole_side / 2)) / quiz::whole_side;
  };
  const std::vector<int> key = kind.key();
  for (const auto [slot, point] : numbered(kind.places)) {
    xml += xml_text(
        "drop", "", "",
        std::format("<no>{}</no><choice>{}</choice><xleft>{}</xleft><ytop>{}</ytop>", slot + 1,
                    key[slot] + 1, pixels(point.x, image.width), pixels(point.y, image.height)));
  }
  return xml;
}

// As here, the unit may be typed or left out.
std::string xml_unit(std::string_view unit) {
  if (unit.empty()) return "";
  return std::format(
      "    <units><unit><multiplier>1</multiplier><unit_name>{}</unit_name></unit></units>\n"
      "    <unitgradingtype>0</unitgradingtype>\n    <showunits>0</showunits>\n",
      escaped(unit));
}

std::string xml_shuffling(const quiz::Picked& kind) {
  return std::format("    <shuffleanswers>{}</shuffleanswers>\n", !kind.keep_order);
}

struct MoodleQuestion {
  std::string_view type;
  std::string answers;
};

MoodleQuestion for_moodle(const Question& question, const Export& set) {
  return match(
      kind_of(question),
      [&](const quiz::Choice& kind) {
        return MoodleQuestion{"multichoice", xml_choices(kind, set, as_html) + xml_shuffling(kind)};
      },
      [&](const quiz::Multi& kind) {
        return MoodleQuestion{
            "multichoice",
            xml_choices(kind, set, as_html) + "    <single>false</single>\n" + xml_shuffling(kind)};
      },
      [&](const quiz::TrueFalse& kind) {
        return MoodleQuestion{"truefalse", xml_choices(kind, set, lower)};
      },
      [&](const quiz::Words& kind) {
        const auto write = [&](const std::string& answer) {
          return xml_text("answer", wholly_right, moodle_words(answer));
        };
        return MoodleQuestion{"shortanswer",
                              each_of(kind.correct, write) +
                                  std::format("    <usecase>{:d}</usecase>\n", kind.match_case)};
      },
      [&](const quiz::Number& kind) {
        const auto write = [&](const std::string& answer) {
          return xml_text("answer", wholly_right, moodle_number(answer),
                          "<tolerance>" + moodle_number(kind.tolerance) + "</tolerance>");
        };
        return MoodleQuestion{"numerical", each_of(kind.correct, write) + xml_unit(kind.unit)};
      },
      [](const quiz::Ordering& kind) { return MoodleQuestion{"ordering", xml_order(kind)}; },
      [](const quiz::Matching& kind) { return MoodleQuestion{"matching", xml_pairs(kind)}; },
      [&](const quiz::Labelling& kind) {
        return MoodleQuestion{"ddimageortext", xml_labels(kind, picture_of(question, set))};
      },
      // It has been fitted to text.
      [](const quiz::Algebra&) -> MoodleQuestion { std::unreachable(); });
}

}  // namespace

std::string write_moodle_xml(const Export& set) {
  const std::vector<Question> questions = fitted(set.questions, ExportFormat::xml).questions;
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
  for (const auto [place, question] : numbered(questions)) {
    const MoodleQuestion own = for_moodle(question, set);
    xml += std::format("  <question type=\"{}\">\n", own.type);
    xml += xml_text("name", "", std::format("{} {}", one_line(set.title), place + 1));
    xml += xml_question_text(question, set);
    xml += xml_text("generalfeedback", as_markup, as_html(question.explanation));
    xml += own.answers + "  </question>\n";
  }
  return xml + "</quiz>\n";
}

}  // namespace qi::sets
