#include "sets/import/import.hpp"

#include <algorithm>
#include <array>

#include "formats/json/json.hpp"
#include "formats/text/text_file.hpp"
#include "sets/import/readers.hpp"
#include "sets/pdf/pdf.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/table.hpp"

namespace qi::sets {
namespace {

void read_zip(std::string_view bytes, Chosen chosen, Harvest& harvest) {
  Archive archive(bytes);
  const auto has = [&](const char* path) { return archive.files().contains(path); };
  const auto find = [&](const std::string& path) { return archive.read(path); };
  if (has("word/document.xml")) return read_document(read_word(archive), chosen, find, harvest);
  const bool is_open_sheet =
      has("content.xml") &&
      archive.read("mimetype").value_or("spreadsheet").contains("spreadsheet");
  if ((has("content.xml") && !is_open_sheet) || has("Index/Document.iwa") ||
      has("ppt/presentation.xml"))
    throw Unreadable(say("That kind of document cannot be read. Save it as .docx, .xlsx or PDF."));
  if (!is_open_sheet && !has("xl/workbook.xml")) return read_qti_package(archive, harvest);
  harvest.format = FileFormat::workbook;
  const std::vector<Table> sheets =
      is_open_sheet ? read_open_workbook(archive) : read_workbook(archive);
  if (sheets.size() == 1 && is_blackboard(sheets.front()))
    return read_blackboard(sheets.front(), harvest);
  read_tables(sheets, chosen, find, harvest);
}

void read_xml(std::string_view bytes, Harvest& harvest) {
  if (is_qti2(bytes.substr(0, megabyte / 16))) return read_qti2(bytes, "", {}, harvest);
  const std::string root =
      each_element(bytes, say("The file"), {"question", "item"}, [&](const Element& each) {
        each.name == "item" ? read_qti_item(each, "", {}, harvest)
                            : read_moodle_question(each, harvest);
      });
  if (root != "quiz" && root != "questestinterop")
    throw Unreadable(say("That XML is neither Moodle's nor QTI."));
  harvest.format = root == "quiz" ? FileFormat::moodle_xml : FileFormat::qti;
}

// GIFT too can begin with a comment, "[html]" or a brace.
bool is_json(std::string_view text) {
  std::string start;
  while (start.size() < 2 && !text.empty()) {
    const std::string_view line = stripped(take_line(text));
    if (!line.starts_with("//")) start += replaced(line.substr(0, 100), " ", "");
  }
  return std::ranges::any_of(std::array{"{\"", "[{", "[[", "[]", "{}", "{“", "{'", "/*"},
                             [&](const char* sign) { return start.starts_with(sign); });
}

// Chat programs and Markdown put a fence of backticks around what is to be copied, and may chat
// before and after JSON.
std::string_view unfenced(std::string_view text) {
  const std::size_t start = text.find("```");
  const std::size_t end = text.rfind("\n```");
  if (end == std::string_view::npos || start >= end) return text;
  std::string_view inner = text.substr(start, end + 1 - start);
  take_line(inner);
  const bool is_all =
      stripped(text.substr(0, start)).empty() && stripped(text.substr(end)) == "```";
  const bool is_most = 2 * inner.size() > text.size() && !inner.contains("```") && is_json(inner);
  return is_all || is_most ? inner : text;
}

void read_any(std::string bytes, Chosen chosen, Harvest& harvest) {
  if (bytes.starts_with("PK\3\4")) return read_zip(bytes, chosen, harvest);
  if (bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw Unreadable(say(
        "That is an old Office file, or has a password. Save it as .docx or .xlsx, with none."));
  }
  if (bytes.substr(0, 16).contains("%PDF-")) {
    Pdf pdf = read_pdf(bytes);
    return read_document(std::move(pdf.document), chosen, pdf.find, harvest);
  }
  // XML names its own encoding.
  const std::string start = replaced(bytes.substr(0, 400), std::string(1, '\0'), "");
  const std::size_t tag = start.find_first_not_of(" \t\r\n\xef\xbb\xbf\xff\xfe");
  for (const char* sign :
       {"<?xml", "<!--", "<quiz", "<questestinterop", "<assessmentItem", "<qti-"}) {
    if (tag != std::string::npos && start.substr(tag).starts_with(sign))
      return read_xml(std::string_view(bytes).substr(bytes.find_first_not_of(" \t\r\n")), harvest);
  }
  const Result<std::string> text = formats::read_text_file(std::move(bytes));
  if (!text)
    throw Unreadable(say("That is not a file of questions. It may be a picture or a program."));
  const std::string_view inner = unfenced(*text);
  if (!is_json(inner)) {
    if (!inner.contains("\u00a0")) return read_plain(inner, chosen, harvest);
    return read_plain(replaced(inner, "\u00a0", " "), chosen, harvest);
  }
  const Result<formats::Json> json = formats::parse_json_file(inner);
  if (!json) throw Unreadable(json.error().message, json.error().cause);
  read_json(*json, harvest);
}

}  // namespace

Result<Harvest> import_questions(std::string bytes, Chosen chosen, Asking asking) {
  Harvest harvest;
  try {
    read_any(std::move(bytes), chosen, harvest);
    harvest.has_pairs = is_list_of_pairs(harvest);
    if (harvest.has_pairs && (asking.reversed || asking.with_choices)) ask_pairs(asking, harvest);
  } catch (const Unreadable& fault) {
    return refuse(fault.cause, fault.phrase);
  }
  if (harvest.questions.empty() && harvest.skipped.empty()) {
    return refuse(Cause::malformed,
                  "No questions were found. Put each on a line of its own, with its choices or "
                  "\"Answer:\" on the lines below.");
  }
  return harvest;
}

}  // namespace qi::sets
