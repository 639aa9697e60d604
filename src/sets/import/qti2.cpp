#include <algorithm>
#include <map>

#include "formats/json/bare.hpp"
#include "sets/documents/equations.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"

// QTI 2.1 and 2.2. QTI 3 is the same, with names such as "qti-simple-choice".
namespace qi::sets {
namespace {

using quiz::QuestionKind;

// Names become bare, as "simplechoice".
Element with_bare_names(Element element) {
  element.name = formats::bare(element.name.substr(element.name.starts_with("qti-") ? 4 : 0));
  for (auto& attribute : element.attributes) attribute.first = formats::bare(attribute.first);
  for (Element& child : element.children) child = with_bare_names(std::move(child));
  return element;
}

bool is_interaction(const Element& element) {
  return element.name.ends_with("interaction") && element.name != "endattemptinteraction";
}

void add_html(const Element& element, std::string& html);

void add_inner_html(const Element& parent, std::string& html) {
  parent.in_order([&](std::string_view text) { html += escaped(text); },
                  [&](const Element& child) { add_html(child, html); });
}

// What a pupil reads, less the choices and any feedback.
void add_html(const Element& element, std::string& html) {
  const std::string& name = element.name;
  if (name.starts_with("feedback") || name == "rubricblock") return;
  if (name == "math") {
    html += escaped(from_mathml(element));
  } else if (name == "textentryinteraction" || name == "inlinechoiceinteraction") {
    html += "_____";
  } else if (is_interaction(element)) {
    html += "<p>";
    add_inner_html(element.child("prompt"), html);
    html += "</p>";
  } else if (name == "img" ||
             (name == "object" && element.attribute("type").starts_with("image"))) {
    html += "<img src=\"" + escaped(element.attribute("src") + element.attribute("data")) +
            "\" alt=\"" + escaped(element.attribute("alt")) + "\">";
  } else {
    html += "<" + name + ">";
    add_inner_html(element, html);
    if (name != "br") html += "</" + name + ">";
  }
}

Rich html_within(const Element& parent) {
  std::string html;
  add_inner_html(parent, html);
  return read_html(html);
}

void collect_interactions(const Element& parent, std::vector<const Element*>& found) {
  for (const Element& child : parent.children)
    is_interaction(child) ? found.push_back(&child) : collect_interactions(child, found);
}

struct Item {
  const Element& interaction;
  const Element& response;  // Its declaration.
  const Element& marking;

  // Each right value, in order, with its marks.
  [[nodiscard]] std::vector<std::pair<std::string, double>> keys() const {
    std::vector<std::pair<std::string, double>> found;
    double best = 0;
    for (const Element* entry : response.all("mapentry")) {
      found.emplace_back(entry->attribute("mapkey"),
                         number_in(entry->attribute("mappedvalue")).value_or(0));
      best = std::max(best, found.back().second);
    }
    for (const Element* value : response.child("correctresponse").all("value"))
      found.emplace_back(stripped(value->text), best > 0 ? best : 1);
    if (found.empty()) add_rewarded(found);
    return found;
  }

  // Some programs declare no key, and only give a score for a match with it.
  void add_rewarded(std::vector<std::pair<std::string, double>>& found) const {
    for (const Element* rule : marking.all("responseif")) {
      const Element& test = rule->child("match");
      if (test.child("variable").attribute("identifier") != response.attribute("identifier"))
        continue;
      for (const Element* outcome : rule->all("setoutcomevalue")) {
        const double score = number_in(stripped(outcome->first("basevalue").text)).value_or(0);
        if (outcome->attribute("identifier") != "SCORE" || score <= 0) continue;
        for (const Element* value : test.all("basevalue"))
          found.emplace_back(stripped(value->text), score);
      }
    }
  }
};

void read_choices(const Item& item, std::string_view name, Candidate& candidate) {
  if (item.response.attribute("cardinality") == "multiple" &&
      item.interaction.attribute("maxchoices") != "1")
    candidate.question.kind = QuestionKind::multi;
  if (item.interaction.attribute("shuffle") == "false") candidate.question.keep_order = true;
  std::map<std::string, double> marks;
  double best = 0;
  for (const auto& [value, credit] : item.keys()) {
    marks[value] = credit;
    best = std::max(best, credit);
  }
  for (const Element* choice : item.interaction.all(name))
    candidate.add_scored_choice(html_within(*choice), marks[choice->attribute("identifier")], best);
}

void read_choice(const Item& item, Candidate& candidate) {
  read_choices(item, "simplechoice", candidate);
}

void read_inline_choice(const Item& item, Candidate& candidate) {
  read_choices(item, "inlinechoice", candidate);
}

void read_text_entry(const Item& item, Candidate& candidate) {
  const std::string type = item.response.attribute("basetype");
  const bool is_number = type == "float" || type == "integer";
  candidate.question.kind = is_number ? QuestionKind::number : QuestionKind::text;
  for (const auto& [value, credit] : item.keys())
    is_number ? candidate.add_number(value, 0, credit) : candidate.add_typed(value, credit);
  if (item.response.first("mapentry").attribute("casesensitive") == "true")
    candidate.question.match_case = true;
}

std::map<std::string, Rich> parts_in(const Element& parent, std::string_view name) {
  std::map<std::string, Rich> parts;
  for (const Element* part : parent.all(name))
    parts[part->attribute("identifier")] = html_within(*part);
  return parts;
}

void read_order(const Item& item, Candidate& candidate) {
  std::map<std::string, Rich> parts = parts_in(item.interaction, "simplechoice");
  for (const Element* value : item.response.child("correctresponse").all("value"))
    candidate.add_next_item(parts[std::string(stripped(value->text))]);
}

// Each key names a prompt and then its answer.
void read_pairs(const Item& item, Candidate& candidate) {
  std::map<std::string, Rich> parts = parts_in(item.interaction, "simpleassociablechoice");
  std::map<std::string, std::string> right;
  for (const auto& [value, credit] : item.keys()) {
    const Texts sides = pieces_of(value, " \t\n");
    if (sides.size() != 2 || credit <= 0) continue;
    if (right.emplace(sides[0], sides[1]).first->second != sides[1])
      candidate.reject(say("two of its pairs begin the same"));
  }
  const std::vector<const Element*> all = item.interaction.all("simpleassociablechoice");
  for (const Element* part : all) {
    const std::string name = part->attribute("identifier");
    if (right.contains(name)) candidate.add_pair(parts[name], parts[right[name]]);
  }
  const std::vector<const Element*> sets = item.interaction.all("simplematchset");
  if (sets.size() != 2 || right.empty()) return;
  for (const Element* spare : sets[1]->all("simpleassociablechoice")) {
    if (!right.contains(spare->attribute("identifier")))
      candidate.add_pair({}, html_within(*spare));
  }
}

void read_interaction(const Item& item, Candidate& candidate) {
  static const std::map<std::string, void (*)(const Item&, Candidate&)> readers{
      {"choice", read_choice},    {"inlinechoice", read_inline_choice},
      {"order", read_order},      {"match", read_pairs},
      {"associate", read_pairs},  {"textentry", read_text_entry},
      {"slider", read_text_entry}};
  const std::string kind = replaced(item.interaction.name, "interaction", "");
  const auto found = readers.find(kind);
  found == readers.end() ? candidate.reject_kind(kind) : found->second(item, candidate);
}

// A number's margin is among the rules for marking it.
void read_tolerance(const Element& item, Candidate& candidate) {
  const Element& test = item.child("responseprocessing").first("equal");
  const Texts margins = pieces_of(test.attribute("tolerance"), " ");
  const std::string mode = test.attribute("tolerancemode");
  if (candidate.question.kind != QuestionKind::number || margins.empty() || mode == "exact") return;
  candidate.set_tolerance(margins[0] + (mode == "relative" ? "%" : ""),
                          stripped(item.first("correctresponse").child("value").text));
}

void read_item(const Element& item, Candidate& candidate, const FindPicture& find) {
  Rich text = html_within(item.child("itembody"));
  // A box on a line of its own is only where the answer goes.
  if (const std::string_view all = stripped(text.text); all.ends_with("\n_____"))
    text.text = std::string(all.substr(0, all.size() - 6));
  candidate.set_text(text, find);
  if (const auto feedback = item.all("modalfeedback"); feedback.size() == 1)
    candidate.set_explanation(html_within(*feedback[0]));
  if (!item.all("printedvariable").empty()) return candidate.reject_kind("calculated");
  std::vector<const Element*> interactions;
  collect_interactions(item.child("itembody"), interactions);
  if (interactions.size() != 1) return candidate.reject(say("it does not ask for just one answer"));
  const Element* response = &item.child("responsedeclaration");
  for (const Element* each : item.all("responsedeclaration")) {
    if (each->attribute("identifier") == interactions[0]->attribute("responseidentifier"))
      response = each;
  }
  read_interaction({*interactions[0], *response, item.child("responseprocessing")}, candidate);
  read_tolerance(item, candidate);
}

}  // namespace

bool is_qti2(std::string_view xml) {
  for (const std::string_view name : {"assessmentItem", "qti-assessment-item"}) {
    for (const char* end : {" ", ">", "\n", "\r", "\t"}) {
      if (xml.contains(std::string(name) + end)) return true;
    }
  }
  return false;
}

void read_qti2(std::string_view xml, const std::string& file, const FindPicture& find,
               Harvest& harvest) {
  harvest.format = FileFormat::qti;
  const Phrase source = file.empty() ? say("The file") : verbatim(file);
  each_element(xml, source, {"assessmentItem", "qti-assessment-item"}, [&](const Element& item) {
    Candidate candidate(file.empty() ? say("line {}", item.line)
                                     : verbatim(file.substr(file.rfind('/') + 1)));
    read_item(with_bare_names(item), candidate, find);
    std::move(candidate).add_to(harvest);
  });
}

}  // namespace qi::sets
