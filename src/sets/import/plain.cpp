#include <algorithm>
#include <functional>

#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/tables/layout.hpp"
#include "sets/worksheets/labels.hpp"
#include "sets/worksheets/matching.hpp"
#include "sets/worksheets/worksheet.hpp"

// Tells apart the formats that are only lines of text, whether typed or in a document.
namespace qi::sets {
namespace {

constexpr std::size_t head_size = megabyte / 16;

void read_table(std::string_view text, Chosen chosen, Harvest& harvest) {
  harvest.format = FileFormat::table;
  const Table table = read_delimited(text);
  // Word puts a tab after a list's numbers and bullets, which are not questions.
  const auto is_listed = [](const Row& row) {
    if (row.cells.size() != 2) return false;
    const Letters first = letters_of(row.cells[0]);
    return !first.empty() && first.size() < 6 && label_of(first).size == first.size();
  };
  if (chosen.empty() && 2 * std::ranges::count_if(table.rows, is_listed) > std::ssize(table.rows))
    return;
  if (!table.rows.empty()) read_tables({&table, 1}, chosen, {}, harvest);
}

bool is_empty(const Harvest& harvest) {
  return harvest.questions.empty() && harvest.skipped.empty();
}

// The formats that say what they are.
bool read_signed(std::string_view text, Chosen chosen, Harvest& harvest) {
  const std::string_view head = text.substr(0, head_size);
  if (is_anki(head)) {
    read_anki(text, chosen, harvest);
    return true;
  }
  for (const char* separator : {"\t", ";", ","}) {
    if (!is_blackboard(split_delimited(head, separator, 200))) continue;
    read_blackboard(split_delimited(text, separator), harvest);
    return true;
  }
  if (!head.starts_with("::") && !head.contains("\n::") && !head.contains("$CATEGORY:"))
    return false;
  read_gift(text, harvest);
  return true;
}

// A row of numbers above a row of letters is a list of keys, though it could be read as a question.
bool is_question_table(const Table& table) {
  const std::vector<Row>& rows = table.rows;
  return find_layout(table).is_sure &&
         (rows.size() < 2 ||
          !are_keys_across(joined(rows[0].cells, "\t"), joined(rows[1].cells, "\t")));
}

// TeX and programs have braces too.
bool has_gift_signs(std::string_view text) {
  return (text.contains('~') && text.contains('{')) ||
         std::ranges::any_of(std::array{"{=", "{ =", "{\n=", "{\n\t=", "{\r\n=", "{#", "{T}", "{F}",
                                        "{TRUE", "{FALSE"},
                             [&](const char* sign) { return text.contains(sign); });
}

// A worksheet's reader takes "Sky? {=blue ~red}" for a question and its answer.
bool has_gift_key(const quiz::Question& question) {
  return std::ranges::any_of(question.correct, [](const std::string& key) {
    return key.starts_with('{') && has_gift_signs(key);
  });
}

// What each reader makes of the start of a text.
struct Trial {
  Trial(std::string_view head, const std::vector<Line>& lines, Chosen chosen)
      : table(sample_delimited(head)),
        is_sure(is_question_table(table)),
        is_cut(head.size() == head_size) {
    read_gift(head, gift);
    read_aiken(head, aiken);
    likeness = read_worksheet(lines, {}, sheet);
    const std::size_t worded = std::ranges::count_if(sheet.questions, std::not_fn(has_gift_key));
    is_gift =
        has_gift_signs(head) && !gift.questions.empty() && 4 * gift.questions.size() >= 3 * worded;
    // The readers make different things of a question that is cut short.
    if (is_cut) {
      if (sheet.questions.size() == aiken.questions.size() + 1) sheet.questions.pop_back();
      if (!aiken.skipped.empty()) aiken.skipped.pop_back();
    }
    if (likeness.lines > 0 && !has_gift_signs(head) &&
        (head.contains("\n```") ||
         sheet.questions.size() + sheet.unfinished.size() >= gift.questions.size()))
      gift = {};
    if (is_sure) read_tables({&table, 1}, chosen, {}, rows);
  }

  // Aiken's rules are strict, so it keeps whatever it reads as well as a worksheet's would.
  [[nodiscard]] bool is_aiken(bool is_marked_up) const {
    if (likeness.has_matching) return false;
    const std::size_t count = aiken.questions.size();
    if (count == 0 || count != sheet.questions.size()) return count > sheet.questions.size();
    if (aiken.skipped.size() > sheet.skipped.size()) return false;
    return aiken.questions == sheet.questions || (!likeness.is_numbered && !is_marked_up);
  }

  [[nodiscard]] bool is_worksheet() const {
    if (is_gift || likeness.has_matching) return !is_gift;
    const std::size_t count = sheet.questions.size();
    const std::size_t others = std::max(gift.questions.size(), rows.questions.size());
    if (others > 0 && others + (is_cut ? 1 : 0) >= count) return false;
    if (is_sure && count == 0) return false;
    return 2 * likeness.lines > table.rows.size();
  }

  Table table;
  bool is_sure = false;
  bool is_cut = false;
  bool is_gift = false;
  Harvest gift;
  Harvest aiken;
  Harvest sheet;
  Harvest rows;
  Likeness likeness;
};

// Almost any lines make a table, but GIFT and Aiken seldom come about by chance, so they lose only
// to a table that is sure of its layout and gives more questions, or is far longer.
void read_unlike_worksheet(std::string_view text, const Trial& trial, Chosen chosen,
                           Harvest& harvest) {
  const std::size_t gift = trial.gift.questions.size();
  const std::size_t aiken = trial.aiken.questions.size();
  const std::size_t marked = std::max(gift, aiken);
  if (trial.rows.questions.size() > marked || trial.table.rows.size() > 12 * marked)
    return read_table(text, chosen, harvest);
  if (aiken > gift) return read_aiken(text, harvest);
  if (gift > 0 || text.substr(0, head_size).contains("{=")) read_gift(text, harvest);
}

bool has_marks(const std::vector<Line>& lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    return line.is_heading || std::ranges::any_of(line.marks, [](Marks each) {
             return (each & ~unsigned{mark::italic}) != 0;
           });
  });
}

// Its instruction stands above it, and its first row may be headings.
bool is_for_matching(const PlacedTable& placed, std::span<const Line> lines) {
  for (std::size_t at = placed.first_line - std::min<std::size_t>(placed.first_line, 3);
       at < std::min(placed.first_line + 2, placed.end_line); ++at) {
    const std::optional<Matching> matching = matching_at(lines.subspan(at));
    if (matching && at + matching->lines > placed.first_line) return true;
  }
  return false;
}

// Takes out the tables whose rows are questions. Others only lay out a page.
std::vector<Table> take_question_tables(Document& document) {
  std::vector<Table> tables;
  std::vector<bool> taken(document.lines.size());
  for (PlacedTable& placed : document.tables | std::views::take(most_sheets)) {
    if (placed.table.rows.size() < 2 || is_for_matching(placed, document.lines)) continue;
    if (!is_question_table(placed.table) || find_layout(placed.table).doubt) continue;
    Harvest rows;
    read_tables({&placed.table, 1}, {}, {}, rows);
    const bool is_key_list = std::ranges::all_of(rows.questions, [](const quiz::Question& each) {
      const Letters text = letters_of(each.text + ".");
      const Label label = label_of(text);
      return number_in(each.text) || (label.role == Role::number && label.size == text.size());
    });
    if (is_key_list || rows.questions.size() < rows.skipped.size()) continue;
    for (std::size_t at = placed.first_line; at < placed.end_line; ++at) taken[at] = true;
    placed.table.name = std::to_string(tables.size() + 1);
    tables.push_back(std::exchange(placed.table, {}));
  }
  std::size_t kept = 0;
  for (std::size_t at = 0; at < taken.size(); ++at) {
    if (!taken[at]) std::swap(document.lines[kept++], document.lines[at]);
  }
  document.lines.resize(kept);
  return tables;
}

// Any other table may be a list of pairs, or need the teacher to map it.
bool read_other_tables(const Document& document, const Likeness& likeness, Chosen chosen,
                       const FindPicture& find, Harvest& harvest) {
  std::vector<Table> tables;
  std::size_t rows = 0;
  for (const PlacedTable& placed : document.tables) {
    const auto wide = std::ranges::count_if(placed.table.rows,
                                            [](const Row& row) { return row.cells.size() > 1; });
    if (wide < 2 || tables.size() == most_sheets) continue;
    tables.push_back(placed.table);
    tables.back().name = std::to_string(tables.size());
    rows += wide;
  }
  if (rows <= 2 * likeness.lines) return false;
  harvest = {FileFormat::table};
  read_tables(tables, chosen, find, harvest);
  return true;
}

// Numbered questions have commas too, but not in line after line, and no answer follows them.
bool is_cut_up_prose(const Harvest& rows, const Trial& trial) {
  if (rows.format != FileFormat::table || trial.likeness.lines == 0 || !trial.likeness.is_numbered)
    return false;
  const std::size_t asking = std::ranges::count_if(rows.questions, [](const quiz::Question& each) {
    return !each.correct.empty() && each.correct[0].ends_with('?');
  });
  return 4 * asking > rows.questions.size() ||
         (!trial.is_sure && 4 * rows.skipped.size() > rows.questions.size());
}

// `raw` is the text as it was typed, or else the document's.
void read_lines(std::string_view raw, const std::function<Document()>& whole, const Document& start,
                Chosen chosen, const FindPicture& find, Harvest& harvest) {
  const Trial trial(raw.substr(0, head_size), start.lines, chosen);
  const bool is_marked_up = has_marks(start.lines);
  const bool is_sheet = trial.is_worksheet();
  if (is_sheet && !find && trial.is_aiken(is_marked_up)) return read_aiken(raw, harvest);
  const bool has_pairs = !trial.table.rows.empty() && trial.table.rows.back().cells.size() == 2;
  if (!is_sheet && (has_pairs || !read_word_list(start, harvest))) {
    // A chatbot sets each term of a list in bold.
    const bool is_plain = !is_marked_up || trial.is_sure || !trial.gift.questions.empty();
    read_unlike_worksheet(is_plain ? raw : std::string_view(whole().plain_text()), trial, chosen,
                          harvest);
    if (!is_empty(harvest) && !(chosen.empty() && is_cut_up_prose(harvest, trial))) return;
  }
  const Document document = whole();
  harvest = {};
  if (is_sheet || !read_word_list(document, harvest)) read_worksheet(document.lines, find, harvest);
}

}  // namespace

void read_document(Document document, Chosen chosen, const FindPicture& find, Harvest& harvest) {
  read_typed_bold(document);
  if (const std::vector<Table> tables = take_question_tables(document); !tables.empty()) {
    if (read_worksheet(document.lines, find, harvest).lines == 0 || harvest.questions.empty())
      harvest = {FileFormat::table, harvest.title};
    return read_tables(tables, chosen, find, harvest);
  }
  const Likeness likeness = read_worksheet(document.lines, find, harvest);
  const std::string text = document.plain_text();
  const bool may_be_gift = harvest.questions.empty() && has_gift_signs(text);
  if (likeness.has_matching || (2 * likeness.lines > document.lines.size() && !may_be_gift)) return;
  const bool has_keys = !harvest.questions.empty() && likeness.lines > 0;
  if (!has_keys && !may_be_gift && read_other_tables(document, likeness, chosen, find, harvest))
    return;
  harvest = {};
  if (!read_signed(text, chosen, harvest))
    read_lines(text, [&] { return document; }, document, chosen, find, harvest);
}

void read_plain(std::string_view text, Chosen chosen, Harvest& harvest) {
  if (read_signed(text, chosen, harvest)) return;
  const Document start = read_markdown(text.substr(0, head_size));
  if (!start.tables.empty()) {
    return read_document(
        read_markdown(text), chosen, [](const std::string&) { return std::nullopt; }, harvest);
  }
  read_lines(text, [&] { return read_markdown(text); }, start, chosen, {}, harvest);
}

}  // namespace qi::sets
