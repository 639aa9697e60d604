#include "sets/table.hpp"

#include <algorithm>
#include <format>

#include "quiz/number.hpp"
#include "sets/headings.hpp"
#include "sets/keys.hpp"
#include "sets/layout.hpp"
#include "sets/limits.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

// Choices that are all lettered lose their letters, which would give the shuffle away.
void take_off_letters(Texts& texts) {
  Texts bare = texts;
  for (std::size_t at = 0; at < bare.size(); ++at) {
    if (bare[at].empty()) continue;
    const std::string label = lower(bare[at].substr(0, 3));
    if (label != lower(letter_of(at)) + ". " && label != lower(letter_of(at)) + ") ") return;
    bare[at].erase(0, label.size());
  }
  texts = std::move(bare);
}

// "007" is a name, and "1,500" could be either of two numbers.
bool is_plain_number(const std::string& text) {
  const bool padded = text.size() > 1 && text[0] == '0' && text[1] != '.' && text[1] != ',';
  return !padded && !text.contains(' ') && quiz::readings(text).size() == 1;
}

class RowReader {
 public:
  RowReader(const Row& row, const Row& heading, const Mapping& mapping, std::string where)
      : row_(row),
        mapping_(mapping),
        choices_(choices_in(row, heading, mapping.roles)),
        candidate_(std::move(where)) {}

  // Templates number their unused rows, and Quizizz's explains itself in its second.
  [[nodiscard]] bool is_blank() const {
    const std::string& text = cell(ColumnRole::question);
    const auto is_full = [](const std::string& each) { return !each.empty(); };
    const bool numbered = row_.cells.size() == 1 && number_in(row_[0]);
    const bool only_defaults =
        std::ranges::none_of(choices_.texts, is_full) && key().empty() && text.empty();
    return (text.empty() && numbered) || (only_defaults && row_.cells.size() > 1) ||
           lower(text.substr(0, 20)) == "text of the question";
  }

  Candidate read(const FindPicture& find) && {
    Rich text{cell(ColumnRole::question)};
    if (const std::string& source = row_.picture.empty() ? cell(ColumnRole::picture) : row_.picture;
        !source.empty()) {
      text.images.push_back({source});
    }
    candidate_.set_text(text, find);
    candidate_.set_explanation({cell(ColumnRole::explanation)});
    for (const std::size_t column : row_.dates) {
      if (column >= mapping_.roles.size() || mapping_.roles[column] == ColumnRole::unused) continue;
      candidate_.note(std::format("the workbook holds column {} as a date or a time, so check it",
                                  letter_of(column)));
    }
    const std::optional<NamedKind> kind = kind_named(cell(ColumnRole::kind));
    const auto offered = std::ssize(choices_.texts) - std::ranges::count(choices_.texts, "");
    if (kind == NamedKind::other) {
      candidate_.reject_kind(cell(ColumnRole::kind));
    } else if (kind == NamedKind::typed || kind == NamedKind::number || offered == 0) {
      read_typed(kind);
    } else {
      read_choices(kind);
    }
    return std::move(candidate_);
  }

 private:
  [[nodiscard]] const std::string& cell(ColumnRole role) const {
    const auto found = std::ranges::find(mapping_.roles, role);
    return row_[found == mapping_.roles.end() ? row_.cells.size() : found - mapping_.roles.begin()];
  }

  [[nodiscard]] const std::string& key() const { return cell(ColumnRole::key); }

  void read_typed(std::optional<NamedKind> kind) {
    Texts answers = mapping_.key == KeyStyle::apart ? Texts{} : choices_.texts;
    std::erase(answers, "");
    if (answers.empty() && !key().empty()) answers = {key()};
    const std::string word = answers.size() == 1 ? lower(answers.front()) : "";
    if (kind != NamedKind::typed && (word == "true" || word == "false")) {
      candidate_.add_choice({"True"}, word == "true");
      return candidate_.add_choice({"False"}, word == "false");
    }
    const bool by_place = mapping_.key != KeyStyle::apart && mapping_.key != KeyStyle::text;
    if (by_place && kind != NamedKind::typed && kind != NamedKind::number && word.size() == 1) {
      candidate_.reject("it has a key but no choices");
    }
    const bool is_number =
        kind == NamedKind::number ||
        (kind != NamedKind::typed && std::ranges::all_of(answers, is_plain_number));
    candidate_.question.kind = is_number ? QuestionKind::number : QuestionKind::text;
    for (const std::string& answer : answers) candidate_.add_typed(answer);
    if (const std::string& tolerance = cell(ColumnRole::tolerance);
        is_number && !tolerance.empty()) {
      candidate_.question.tolerance = tolerance;
    }
  }

  void read_choices(std::optional<NamedKind> kind) {
    if (mapping_.key == KeyStyle::apart) {
      for (const std::string& wrong : choices_.texts) candidate_.add_choice({wrong}, false);
      return candidate_.mix_in_key(key());
    }
    const auto right = named_by(key(), mapping_.key, choices_);
    if (!right) {
      return candidate_.reject(
          key().empty()
              ? "it has no right answer"
              : std::format("its right answer, \"{:.60}\", names none of its choices", key()));
    }
    take_off_letters(choices_.texts);
    for (std::size_t at = 0; at < choices_.texts.size(); ++at) {
      candidate_.add_choice({choices_.texts[at]}, std::ranges::contains(*right, at));
    }
    const bool several = right->size() > 1 && !mapping_.any_one && kind != NamedKind::choice;
    if (several || kind == NamedKind::multi) candidate_.question.kind = QuestionKind::multi;
  }

  const Row& row_;
  const Mapping& mapping_;
  Choices choices_;
  Candidate candidate_;
};

void read_rows(const Table& table, const Mapping& mapping, const std::string& sheet,
               const FindPicture& find, Harvest& harvest) {
  const auto first = std::ranges::lower_bound(table.rows, mapping.first_row, {}, &Row::number);
  const Row heading = first == table.rows.begin() ? Row{} : *(first - 1);
  for (const Row& row : std::ranges::subrange(first, table.rows.end())) {
    RowReader reader(row, heading, mapping, std::format("{}row {}", sheet, row.number));
    if (!reader.is_blank() && row.cells != heading.cells)
      std::move(reader).read(find).add_to(harvest);
  }
}

// The heading and the first few questions, for a teacher to map the columns by.
std::vector<SampleRow> sample_of(const Table& table, int first_row) {
  const auto first = std::ranges::lower_bound(table.rows, first_row, {}, &Row::number);
  std::vector<SampleRow> sample;
  for (const Row& row :
       table.rows | std::views::drop(std::max(first - table.rows.begin() - 1, std::ptrdiff_t{0})) |
           std::views::take(5)) {
    sample.push_back({row.number});
    for (const std::string& cell : row.cells)
      sample.back().cells.push_back(std::format("{:.80}", cell));
  }
  return sample;
}

}  // namespace

void read_tables(std::span<const Table> tables, std::span<const TableChoice> chosen,
                 const FindPicture& find, Harvest& harvest) {
  keep_within(tables.size(), most_sheets, "sheets");
  const auto layouts = tables | std::views::transform(find_layout) | std::ranges::to<std::vector>();
  const bool any_sure = std::ranges::any_of(layouts, &Layout::is_sure);
  for (const auto [place, table] : std::views::enumerate(tables)) {
    Layout layout = layouts[place];
    if (any_sure && !layout.is_sure && !layout.doubt)
      layout.doubt = "it may hold notes and not questions";
    if (const auto own = std::ranges::find(chosen, place, &TableChoice::table);
        own != chosen.end()) {
      const int first_row =
          own->mapping.first_row > 0 ? own->mapping.first_row : layout.mapping.first_row;
      layout = {own->mapping};
      layout.mapping.first_row = first_row;
    }
    const std::string sheet = tables.size() > 1 ? std::format("sheet \"{}\", ", table.name) : "";
    if (layout.doubt) {
      harvest.skip(sheet + "every row", *layout.doubt);
    } else {
      read_rows(table, layout.mapping, sheet, find, harvest);
    }
    harvest.tables.push_back(
        {table.name, sample_of(table, layout.mapping.first_row), layout.mapping, layout.doubt});
  }
}

}  // namespace qi::sets
