#include "sets/pdf/pdf.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "sets/pdf/page.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using pdf::PlacedLine;

struct Sheet {
  std::vector<PlacedLine> lines;
  double width = 612;
  double height = 792;

  [[nodiscard]] bool is_in_margin(const PlacedLine& line) const {
    constexpr double margin = 56;
    return line.base < margin || line.base > height - margin;
  }
};

Letters without_digits(Letters text) {
  std::erase_if(text, [](char32_t letter) { return letter >= U'0' && letter <= U'9'; });
  return text;
}

// They stand in a margin, at one height on page after page.
void drop_running_heads(std::vector<Sheet>& sheets) {
  using Head = std::tuple<Letters, long, const pdf::Object*>;
  const auto head_of = [](const PlacedLine& line) {
    return Head{without_digits(line.line.text), std::lround(line.base), line.picture};
  };
  std::map<Head, std::size_t> counts;
  for (const Sheet& sheet : sheets) {
    for (const PlacedLine& line : sheet.lines) {
      if (sheet.is_in_margin(line) || line.picture != nullptr) ++counts[head_of(line)];
    }
  }
  for (Sheet& sheet : sheets) {
    std::erase_if(sheet.lines, [&](const PlacedLine& line) {
      const Head head = head_of(line);
      const bool is_page_number = line.picture == nullptr && std::get<0>(head).empty() &&
                                  (line.base < sheet.height / 8 || sheet.is_in_margin(line)) &&
                                  line.left > sheet.width / 3;
      const auto found = counts.find(head);
      return is_page_number ||
             (found != counts.end() && found->second > 1 && 2 * found->second >= sheets.size());
    });
  }
}

// The distance from one line to the next, where there is no gap.
double usual_step(const std::vector<PlacedLine>& lines) {
  std::vector<double> steps;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at].base < lines[at - 1].base) steps.push_back(lines[at - 1].base - lines[at].base);
  }
  std::ranges::sort(steps);
  return steps.empty() ? 0 : steps[steps.size() / 2];
}

// Its first word would not have fitted on the line above.
bool runs_on(const PlacedLine& above, const PlacedLine& line, double edge) {
  const Letters& text = line.line.text;
  if (text.empty() || above.line.text.empty() ||
      LettersView(U"?:؟").contains(above.line.text.back()))
    return false;
  if (u_islower(static_cast<UChar32>(text[0])) != 0 && above.right > 0.75 * edge &&
      above.base - line.base < 1.8 * line.size)
    return true;
  const double share = static_cast<double>(std::min(text.find(U' '), text.size()) + 2) /
                       static_cast<double>(text.size());
  return above.right - above.left > edge / 2 && above.base - line.base < 1.8 * line.size &&
         above.right + share * (line.right - line.left) > edge;
}

void add_sheet(Sheet& sheet, std::vector<const pdf::Object*>& pictures, Document& document) {
  if (sheet.lines.empty()) return;
  const double step = usual_step(sheet.lines);
  const double left = std::ranges::min(sheet.lines | std::views::transform(&PlacedLine::left));
  const double right = std::ranges::max(sheet.lines | std::views::transform(&PlacedLine::right));
  const PlacedLine* above = nullptr;
  for (PlacedLine& placed : sheet.lines) {
    if (placed.picture != nullptr) {
      placed.line.images.push_back({std::to_string(pictures.size())});
      pictures.push_back(placed.picture);
    } else if (above != nullptr) {
      placed.line.after_gap = above->base - placed.base > 1.35 * step;
      placed.line.runs_on = runs_on(*above, placed, std::max(right, sheet.width - left - 20));
    }
    document.add(placed.line);
    above = &placed;
  }
}

void check_text(const Document& document, std::size_t pages) {
  // A scanner may stamp a number or its own name on each page.
  constexpr std::size_t fewest_on_a_page = 20;
  std::size_t letters = 0;
  std::size_t unknown = 0;
  for (const Line& line : document.lines) {
    letters += line.text.size();
    unknown += std::ranges::count_if(line.text, [](char32_t letter) {
      return letter == unreadable || (letter < U' ' && letter != U'\t') ||
             (letter >= 0xe000 && letter < 0xf900);
    });
  }
  if (letters < fewest_on_a_page * pages) {
    throw Unreadable(
        say("That PDF holds pictures of its pages, as a scan does, and no text. Import the file "
            "that it was made from, or type its questions."));
  }
  if (10 * unknown > letters) {
    throw Unreadable(
        say("That PDF does not say which letters its fonts draw. Import the file that it was made "
            "from, or type its questions."));
  }
}

}  // namespace

Pdf read_pdf(std::string_view bytes) {
  const auto file = std::make_shared<pdf::File>(bytes);
  pdf::Fonts fonts;
  std::vector<Sheet> sheets;
  std::size_t lines = 0;
  for (const pdf::File::Page& page : file->pages()) {
    Sheet& sheet = sheets.emplace_back(lines_of(drawing_of(*file, page, fonts)));
    keep_within(lines += sheet.lines.size(), most_lines, say("lines"));
    if (page.box->items.size() != 4) continue;
    sheet.width = file->resolved(page.box->items[2]).number;
    sheet.height = file->resolved(page.box->items[3]).number;
  }
  if (sheets.empty()) throw Unreadable(say("The PDF is damaged, or only part of it was saved."));
  drop_running_heads(sheets);
  Document document;
  std::vector<const pdf::Object*> pictures;
  for (Sheet& sheet : sheets) add_sheet(sheet, pictures, document);
  check_text(document, sheets.size());
  return {std::move(document), [file, pictures](const std::string& source) {
            const auto place = static_cast<std::size_t>(number_in(source).value_or(0));
            return std::optional{picture_of(*file, *pictures.at(place))};
          }};
}

}  // namespace qi::sets
