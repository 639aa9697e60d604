#include "sets/import/import.hpp"

#include <algorithm>
#include <array>

#include "formats/json/json.hpp"
#include "formats/text/text_file.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/layout.hpp"
#include "sets/tables/table.hpp"

namespace qi::sets {
namespace {

using Chosen = std::span<const TableChoice>;

void read_zip(std::string_view bytes, Chosen chosen, Harvest& harvest) {
  Archive archive(bytes);
  if (archive.files().contains("word/document.xml")) {
    throw Unreadable(say(
        "That is a Word file. Copy its questions and paste them, or let the AI write from it."));
  }
  if (archive.files().contains("content.xml") || archive.files().contains("Index/Document.iwa")) {
    throw Unreadable(say("That kind of document cannot be read. Save it as .xlsx or .csv."));
  }
  if (!archive.files().contains("xl/workbook.xml")) return read_qti_package(archive, harvest);
  harvest.format = FileFormat::workbook;
  const std::vector<Table> sheets = read_workbook(archive);
  if (sheets.size() == 1 && is_blackboard(sheets.front()))
    return read_blackboard(sheets.front(), harvest);
  read_tables(sheets, chosen, [&](const std::string& path) { return archive.read(path); }, harvest);
}

void read_xml(std::string_view bytes, Harvest& harvest) {
  const std::string root =
      each_element(bytes, say("The file"), {"question", "item"}, [&](const Element& each) {
        each.name == "item" ? read_qti_item(each, "", {}, harvest)
                            : read_moodle_question(each, harvest);
      });
  if (root != "quiz" && root != "questestinterop")
    throw Unreadable(say("That XML is neither Moodle's nor QTI 1.2."));
  harvest.format = root == "quiz" ? FileFormat::moodle_xml : FileFormat::qti;
}

void read_table(std::string_view text, Chosen chosen, Harvest& harvest) {
  harvest.format = FileFormat::table;
  const Table table = read_delimited(text);
  if (!table.rows.empty()) read_tables({&table, 1}, chosen, {}, harvest);
}

// Each reader tries the start of the text. Almost any lines make a table, but GIFT and Aiken seldom
// come about by chance, so they lose only to a table that is sure of its layout and gives more
// questions, or is far longer.
void read_plain(std::string_view text, Chosen chosen, Harvest& harvest) {
  const std::string_view head = text.substr(0, megabyte / 16);
  if (is_anki(head)) return read_anki(text, chosen, harvest);
  for (const char* separator : {"\t", ";", ","}) {
    if (is_blackboard(split_delimited(head, separator, 200)))
      return read_blackboard(split_delimited(text, separator), harvest);
  }
  if (head.starts_with("::") || head.contains("\n::") || head.contains("$CATEGORY:"))
    return read_gift(text, harvest);
  Harvest as_gift;
  Harvest as_aiken;
  read_gift(head, as_gift);
  read_aiken(head, as_aiken);
  const std::size_t gift = as_gift.questions.size();
  const std::size_t aiken = as_aiken.questions.size();
  const Table table = sample_delimited(head);
  const std::size_t marked = std::max(gift, aiken);
  Harvest rows;
  if (marked > 0 && find_layout(table).is_sure) read_tables({&table, 1}, chosen, {}, rows);
  if (rows.questions.size() > marked || table.rows.size() > 12 * marked)
    return read_table(text, chosen, harvest);
  if (aiken > gift || (gift == 0 && lower(head).contains("\nanswer:")))
    return read_aiken(text, harvest);
  if (gift > 0 || head.contains("{=")) read_gift(text, harvest);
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

// Chat programs and Markdown put a fence of backticks around what is to be copied.
std::string_view unfenced(std::string_view text) {
  std::string_view inner = stripped(text);
  if (!inner.starts_with("```") || !inner.ends_with("\n```")) return text;
  inner.remove_suffix(3);
  take_line(inner);
  return inner;
}

void read_any(std::string bytes, Chosen chosen, Harvest& harvest) {
  if (bytes.starts_with("PK\3\4")) return read_zip(bytes, chosen, harvest);
  if (bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw Unreadable(
        say("That is an old Office file, or has a password. Save it as .xlsx, with none."));
  }
  // XML names its own encoding.
  const std::string start = replaced(bytes.substr(0, 400), std::string(1, '\0'), "");
  const std::size_t tag = start.find_first_not_of(" \t\r\n\xef\xbb\xbf\xff\xfe");
  for (const char* sign : {"<?xml", "<!--", "<quiz", "<questestinterop"}) {
    if (tag != std::string::npos && start.substr(tag).starts_with(sign))
      return read_xml(std::string_view(bytes).substr(bytes.find_first_not_of(" \t\r\n")), harvest);
  }
  const Result<std::string> text = formats::read_text_file(std::move(bytes));
  if (!text)
    throw Unreadable(
        say("That is not a file of questions. It may be a picture, a PDF or a program."));
  const std::string_view inner = unfenced(*text);
  if (!is_json(inner)) return read_plain(replaced(inner, "\u00a0", " "), chosen, harvest);
  const Result<formats::Json> json = formats::parse_json_file(inner);
  if (!json) throw Unreadable(json.error().message, json.error().cause);
  read_json(*json, harvest);
}

}  // namespace

Result<Harvest> import_questions(std::string bytes, Chosen chosen) {
  Harvest harvest;
  try {
    read_any(std::move(bytes), chosen, harvest);
  } catch (const Unreadable& fault) {
    return refuse(fault.cause, fault.phrase);
  }
  if (harvest.questions.empty() && harvest.skipped.empty()) {
    return refuse(Cause::malformed,
                  "No questions were found. Quiz Isles reads tables, lists of terms, GIFT, Aiken, "
                  "Moodle XML, QTI 1.2 and JSON.");
  }
  return harvest;
}

}  // namespace qi::sets
