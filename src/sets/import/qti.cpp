#include <algorithm>
#include <map>

#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

// All the text and pictures under an element, less its choices.
void gather(const Element& parent, Rich& rich) {
  for (const Element& part : parent.children) {
    if (part.name == "mattext" || part.name == "mat_formattedtext") {
      const std::string type = part.attribute("texttype");
      Rich more = read_marked_up(part.text, type.contains("html")    ? "html"
                                            : type.contains("plain") ? "plain"
                                                                     : "");
      rich.text += rich.text.empty() ? more.text : " " + more.text;
      rich.images.append_range(more.images);
      rich.underlined |= more.underlined;
      rich.has_media |= more.has_media;
    } else if (part.name == "matimage") {
      const bool embedded = !stripped(part.text).empty();
      rich.images.push_back({embedded ? "data:;base64," + part.text : part.attribute("uri")});
    } else if (part.name != "response_label") {
      gather(part, rich);
    }
  }
}

Rich rich_text(const Element& parent) {
  Rich rich;
  gather(parent, rich);
  return rich;
}

// Canvas names the type in a field, and Blackboard in an element of its own.
std::string type_of(const Element& item) {
  for (const Element* field : item.all("qtimetadatafield")) {
    const std::string_view label = stripped(field->child("fieldlabel").text);
    if (label == "question_type" || label == "cc_profile") {
      return replaced(stripped(field->child("fieldentry").text), "_question", "");
    }
  }
  return lower(stripped(item.first("bbmd_questiontype").text));
}

// A test of the response that earns marks.
struct Scoring {
  const Element* test = nullptr;
  double marks = 0;
};

std::vector<Scoring> scoring_of(const Element& item) {
  std::vector<Scoring> scoring;
  for (const Element* condition : item.all("respcondition")) {
    const Element& score = condition->child("setvar");
    const double marks = score.text.contains(".max") ? 100 : number_in(score.text).value_or(0);
    if (marks > 0 && lower(score.attribute("action")) != "subtract") {
      scoring.push_back({&condition->child("conditionvar"), marks});
    }
  }
  return scoring;
}

// The values that a test asks for. Those under <not> are wrong ones.
Texts values_in(const Element& test) {
  Texts values;
  for (const Element& part : test.children) {
    if (part.name == "varequal") values.emplace_back(stripped(part.text));
    if (part.name != "not") values.append_range(values_in(part));
  }
  return values;
}

void read_choices(const Element& response, const std::vector<Scoring>& scoring,
                  Candidate& candidate) {
  if (lower(response.first("render_choice").attribute("shuffle")) == "no")
    candidate.question.keep_order = true;
  std::map<std::string, double> marks;
  double best = 0;
  for (const Scoring& each : scoring) {
    for (const std::string& value : values_in(*each.test)) marks[value] = each.marks;
    best = std::max(best, each.marks);
  }
  for (const Element* label : response.all("response_label")) {
    candidate.add_scored_choice(rich_text(*label), marks[label->attribute("ident")], best);
  }
}

// The best-scoring test lists the items in their order.
void read_order(const Element& response, const std::vector<Scoring>& scoring,
                Candidate& candidate) {
  if (scoring.empty()) return;
  std::map<std::string, const Element*> labels;
  for (const Element* label : response.all("response_label"))
    labels[label->attribute("ident")] = label;
  for (const std::string& value : values_in(*std::ranges::max(scoring, {}, &Scoring::marks).test)) {
    if (labels.contains(value)) candidate.add_next_item(rich_text(*labels.at(value)));
  }
}

// Blackboard keeps the parts of a question in flows, each of a class.
const Element* block_in(const Element& parent, std::string_view wanted) {
  for (const Element& part : parent.children) {
    if (part.attribute("class") == wanted) return &part;
    if (const Element* inner = block_in(part, wanted)) return inner;
  }
  return nullptr;
}

// Each response with its prompt, which Canvas puts inside it and Blackboard beside it.
std::vector<std::pair<const Element*, Rich>> prompts_in(const Element& shown) {
  std::vector<std::pair<const Element*, Rich>> prompts;
  if (const Element* block = block_in(shown, "RESPONSE_BLOCK")) {
    for (const Element& flow : block->children)
      prompts.emplace_back(&flow.first("response_lid"), rich_text(flow));
  } else {
    for (const Element* response : shown.all("response_lid"))
      prompts.emplace_back(response, rich_text(*response));
  }
  return prompts;
}

// Every response offers the same choices. Blackboard writes them once, in a block of their own.
void read_pairs(const Element& item, const FindPicture& find, Candidate& candidate) {
  const Element& shown = item.child("presentation");
  const Element* asked = block_in(shown, "QUESTION_BLOCK");
  candidate.set_text(
      rich_text(asked != nullptr ? *asked : Element{.children = {shown.first("material")}}), find);
  const Element* apart = block_in(shown, "RIGHT_MATCH_BLOCK");
  std::map<std::string, std::string> right;
  for (const Element* condition : item.all("respcondition")) {
    if (number_in(condition->child("setvar").text).value_or(1) <= 0) continue;
    const Element& test = condition->child("conditionvar").child("varequal");
    right.emplace(test.attribute("respident"), stripped(test.text));
  }
  for (const auto& [response, prompt] : prompts_in(shown)) {
    std::vector<Rich> choices;
    Rich answer;
    for (const Element* label : response->all("response_label")) {
      const bool is_apart = apart != nullptr && choices.size() < apart->children.size();
      choices.push_back(rich_text(is_apart ? apart->children[choices.size()] : *label));
      if (label->attribute("ident") == right[response->attribute("ident")]) answer = choices.back();
    }
    candidate.add_pair(prompt, answer);
    for (const Rich& choice : choices) candidate.add_pair({}, choice);
  }
}

void read_number(const Scoring& scoring, Candidate& candidate) {
  const auto bound = [&](std::string_view inclusive, std::string_view exclusive) {
    return number_in(scoring.test->first(inclusive).text + scoring.test->first(exclusive).text);
  };
  const auto low = bound("vargte", "vargt");
  const auto high = bound("varlte", "varlt");
  if (low && high && *low != *high) return candidate.add_range(*low, *high, scoring.marks);
  Texts values = values_in(*scoring.test);
  if (values.empty() && low && high) values.push_back(plain_number(*low));
  for (const std::string& value : values) candidate.add_number(value, 0, scoring.marks);
}

void read_text(const Scoring& scoring, Candidate& candidate) {
  for (const std::string& value : values_in(*scoring.test))
    candidate.add_typed(value, scoring.marks);
  if (lower(scoring.test->first("varequal").attribute("case")) == "yes")
    candidate.question.match_case = true;
}

}  // namespace

void read_qti_item(const Element& item, const std::string& file, const FindPicture& find,
                   Harvest& harvest) {
  const Phrase line = say("line {}", item.line);
  Candidate candidate(file.empty() ? line : say("{}, {}", file, line));
  const Element& shown = item.child("presentation");
  for (const Element* feedback : item.all("itemfeedback")) {
    if (feedback->attribute("ident") == "general_fb")
      candidate.set_explanation(rich_text(*feedback));
  }
  const std::string type = type_of(item);
  if (!type.contains("matching")) candidate.set_text(rich_text(shown), find);
  for (const char* other : {"blanks", "dropdowns", "calculated", "essay", "upload", "text_only"}) {
    if (type.contains(other)) candidate.reject_kind(replaced(type, "_", " "));
  }
  if (type.contains("matching")) {
    read_pairs(item, find, candidate);
    return std::move(candidate).add_to(harvest);
  }
  const std::vector<const Element*> picked = shown.all("response_lid");
  const std::size_t numbers = shown.all("response_num").size();
  const std::size_t responses = picked.size() + numbers + shown.all("response_str").size();
  if (responses != 1) candidate.reject(say("it does not ask for just one answer"));

  const std::vector<Scoring> scoring = scoring_of(item);
  if (!picked.empty()) {
    const std::string many = lower(picked.front()->attribute("rcardinality"));
    if (many == "multiple" || type == "multiple_answers")
      candidate.question.kind = QuestionKind::multi;
    (many == "ordered" || type == "ordering" ? read_order : read_choices)(*picked.front(), scoring,
                                                                          candidate);
  } else if (type == "numerical" || numbers > 0 ||
             shown.first("render_fib").attribute("fibtype") == "Decimal") {
    candidate.question.kind = QuestionKind::number;
    for (const Scoring& each : scoring) read_number(each, candidate);
  } else {
    candidate.question.kind = QuestionKind::text;
    for (const Scoring& each : scoring) read_text(each, candidate);
  }
  std::move(candidate).add_to(harvest);
}

// Manifests differ, so every XML file is looked into. Canvas can hold each quiz twice, once in the
// Common Cartridge's poorer form, and then the fuller ones end in ".qti".
void read_qti_package(Archive& archive, Harvest& harvest) {
  harvest.format = FileFormat::qti;
  for (const std::string& name : std::views::keys(archive.files())) {
    const std::string path = lower(name);
    const std::string folder = name.substr(0, name.find('/'));
    const bool has_twin = archive.files().contains("non_cc_assessments/" + folder + ".xml.qti");
    const bool is_xml = path.ends_with(".xml") || path.ends_with(".qti") || path.ends_with(".dat");
    if (!is_xml || has_twin || path.starts_with("__macosx/")) continue;
    const std::string xml = archive.read(name).value_or("");
    const auto find = [&](const std::string& source) {
      return packed_picture(archive, name, source);
    };
    if (is_qti2(xml)) read_qti2(xml, name, find, harvest);
    if (!xml.contains("questestinterop")) continue;
    each_element(xml, verbatim(name), {"item"}, [&](const Element& item) {
      read_qti_item(item, name.substr(name.rfind('/') + 1), find, harvest);
    });
  }
  if (!harvest.questions.empty() || !harvest.skipped.empty()) return;
  throw Unreadable(
      say("That zip holds no QTI quiz. If it holds a question file, unpack it and import that."));
}

}  // namespace qi::sets
