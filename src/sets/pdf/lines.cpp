#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "sets/pdf/page.hpp"

namespace qi::sets::pdf {
namespace {

using Glyphs = std::vector<Glyph>;

bool is_blank(const Glyph& glyph) {
  return std::ranges::all_of(glyph.text, is_space);
}

// 1 for a letter that reads from the left or a digit, -1 for one that reads from the right.
int direction_of(const Glyph& glyph) {
  const auto way = u_charDirection(glyph.text.empty() ? ' ' : static_cast<UChar32>(glyph.text[0]));
  if (way == U_RIGHT_TO_LEFT || way == U_RIGHT_TO_LEFT_ARABIC) return -1;
  return way == U_LEFT_TO_RIGHT || way == U_EUROPEAN_NUMBER || way == U_ARABIC_NUMBER ? 1 : 0;
}

// A rule underlines only if it is about as long as the text, unlike a table's.
void apply_patches(Glyphs& glyphs, const PlacedLine& line, const std::vector<Patch>& patches) {
  for (const Patch& patch : patches) {
    const bool applies =
        patch.marks == mark::underline
            ? patch.top < line.base + 0.5 && patch.top > line.base - line.size / 4 &&
                  patch.left > line.left - 2 && patch.right < line.right + line.size
            : patch.bottom < line.base + 1 && patch.top > line.base + line.size / 3;
    if (!applies) continue;
    auto glyph = std::ranges::lower_bound(glyphs, patch.left - 1, {}, &Glyph::left);
    for (std::size_t count = 0; glyph != glyphs.end() && count < 300; ++glyph, ++count) {
      if ((glyph->left + glyph->right) / 2 > patch.right) break;
      glyph->marks |= patch.marks;
    }
  }
}

// A PDF need not hold spaces, only distances. A wide one parts columns.
Glyphs spaced(const Glyphs& glyphs, double size) {
  Glyphs result;
  bool had_space = false;
  for (const Glyph& glyph : glyphs) {
    if (is_blank(glyph)) {
      had_space = had_space || !glyph.text.empty();
      continue;
    }
    if (!result.empty()) {
      const Glyph& last = result.back();
      // Drawing a letter twice makes it look bold.
      if (glyph.text == last.text && glyph.left - last.left < size / 15) continue;
      const double gap = glyph.left - last.right;
      if (had_space || gap > size / 6)
        result.push_back({gap > 1.2 * size ? U"\t" : U" ", 0, 0, 0, size});
    }
    result.push_back(glyph);
    had_space = false;
  }
  return result;
}

// Arabic and Hebrew are drawn from the left like the rest, so they are turned round.
void put_in_reading_order(Glyphs& glyphs) {
  const auto from_right = std::ranges::count(glyphs, -1, direction_of);
  if (from_right == 0) return;
  const int main = 2 * from_right >= std::ranges::count(glyphs, 1, direction_of) ? -1 : 1;
  if (main < 0) std::ranges::reverse(glyphs);
  for (auto first = glyphs.begin(); first != glyphs.end();) {
    first = std::ranges::find(first, glyphs.end(), -main, direction_of);
    auto end = first;
    for (auto at = first; at != glyphs.end() && direction_of(*at) != main && at->text != U"\t";
         ++at) {
      if (direction_of(*at) != 0) end = at + 1;
      // A list's number stands apart from the words after it.
      if (main < 0 && first == glyphs.begin() && at->text == U" ") break;
    }
    std::reverse(first, end);
    first = end;
  }
}

void write(const Glyphs& glyphs, PlacedLine& placed) {
  const auto height_of = [&](const Glyph& glyph) {
    const double rise = (glyph.base - placed.base) / placed.size;
    return glyph.size > 0.85 * placed.size ? 0 : rise > 0.2 ? 1 : rise < -0.05 ? -1 : 0;
  };
  for (auto first = glyphs.begin(); first != glyphs.end();) {
    const int height = height_of(*first);
    const Marks marks = first->marks;
    Letters text = (first++)->text;
    for (; height != 0 && first != glyphs.end() && height_of(*first) == height; ++first)
      text += first->text;
    placed.line.add(height == 0 ? text : letters_of(shifted(utf8_of(text), height > 0)), marks);
  }
}

std::optional<PlacedLine> line_of(Glyphs glyphs, const std::vector<Patch>& patches) {
  std::ranges::stable_sort(glyphs, {}, &Glyph::left);
  Glyphs seen = glyphs;
  std::erase_if(seen, is_blank);
  if (seen.empty()) return std::nullopt;
  PlacedLine placed{{}, seen.front().left, seen.back().right};
  const auto usual = seen.begin() + 2 * std::ssize(seen) / 3;
  std::ranges::nth_element(seen, usual, {}, &Glyph::size);
  placed.base = usual->base;
  placed.size = std::max(usual->size, 1.0);
  apply_patches(glyphs, placed, patches);
  glyphs = spaced(glyphs, placed.size);
  put_in_reading_order(glyphs);
  write(glyphs, placed);
  return placed;
}

}  // namespace

// Programs draw text in the order in which it is read, which keeps columns apart.
std::vector<PlacedLine> lines_of(const Drawing& drawing) {
  std::vector<PlacedLine> lines;
  Glyphs open;
  const auto close = [&] {
    if (auto line = line_of(std::exchange(open, {}), drawing.patches)) lines.push_back(*line);
  };
  for (const Glyph& glyph : drawing.glyphs) {
    if (glyph.picture != nullptr) continue;
    if (!open.empty() &&
        std::abs(glyph.base - open[0].base) > 0.6 * std::max(glyph.size, open[0].size))
      close();
    open.push_back(glyph);
  }
  close();
  // Pictures may be drawn first or last, so each goes above the first line that is below it.
  for (const Glyph& glyph :
       drawing.glyphs | std::views::filter(&Glyph::picture) | std::views::take(50)) {
    const auto below = std::ranges::find_if(lines, [&](const PlacedLine& line) {
      return line.base < glyph.base && line.left < glyph.right && line.right > glyph.left - 200;
    });
    lines.insert(below, {{}, glyph.left, glyph.right, glyph.base, 0, glyph.picture});
  }
  return lines;
}

}  // namespace qi::sets::pdf
