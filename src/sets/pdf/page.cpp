#include "sets/pdf/page.hpp"

#include <algorithm>
#include <cmath>

#include "sets/reading/limits.hpp"

namespace qi::sets::pdf {
namespace {

using enum Object::Type;
using Operands = std::vector<Object>;

// Keeps a place finite, however a file scales it.
double bounded(double value) {
  return std::clamp(value, -1e9, 1e9);
}

struct Matrix {
  double a = 1, b = 0, c = 0, d = 1, x = 0, y = 0;

  [[nodiscard]] Matrix then(const Matrix& to) const {
    return {bounded(a * to.a + b * to.c),        bounded(a * to.b + b * to.d),
            bounded(c * to.a + d * to.c),        bounded(c * to.b + d * to.d),
            bounded(x * to.a + y * to.c + to.x), bounded(x * to.b + y * to.d + to.y)};
  }
};

Matrix moved(double x, double y) {
  return {.x = x, .y = y};
}

Matrix matrix_of(const Operands& given) {
  if (given.size() != 6) return {};
  return {given[0].number, given[1].number, given[2].number,
          given[3].number, given[4].number, given[5].number};
}

Colour colour_of(const Operands& given) {
  if (given.size() == 3) return {given[0].number, given[1].number, given[2].number};
  if (given.size() != 4) return {};
  const auto part = [&](std::size_t at) { return (1 - given[at].number) * (1 - given[3].number); };
  return {part(0), part(1), part(2)};
}

struct State {
  Matrix place;
  Colour fill;
  const Font* font = nullptr;
  double size = 0;
  double letter_space = 0;
  double word_space = 0;
  double stretch = 1;
  double leading = 0;
  double rise = 0;
  bool is_outlined = false;  // Which stands in for a bold face.
};

class Painter {
 public:
  Painter(File& file, Fonts& fonts) : file_(file), fonts_(fonts) {}

  void run(const std::string& content, const Object& resources, int depth) {
    Scanner scanner(content);
    for (Object token = scanner.next(); !token.is(none); token = scanner.next()) {
      if (!token.is(word)) {
        if (given_.size() < 8) given_.push_back(std::move(token));
        continue;
      }
      const std::string& order = token.text;
      // A small picture may stand in the content itself.
      if (order == "ID") skip_picture(scanner.rest);
      if (order == "Do") place_object(resources, depth);
      if (order == "Tf") choose_font(resources);
      order[0] == 'T' || order == "'" || order == "\"" ? write(order) : draw(order);
      given_.clear();
    }
  }

  Drawing drawing;

 private:
  [[nodiscard]] double value(std::size_t at) const {
    return at < given_.size() ? given_[at].number : 0;
  }

  static void skip_picture(std::string_view& rest) {
    std::size_t end = rest.find("EI");
    while (end != std::string_view::npos && end > 0 &&
           (!std::string_view(" \r\n>").contains(rest[end - 1]) ||
            rest.substr(end + 2, 1).find_first_not_of(" \r\n") != std::string_view::npos))
      end = rest.find("EI", end + 1);
    rest.remove_prefix(std::min(end, rest.size()));
  }

  const Object& resource(const Object& resources, std::string_view kind) {
    const Object& list = file_.get(resources, kind);
    file_.spend((resources.items.size() + list.items.size()) / 8);
    return file_.get(list, given_.empty() ? "" : given_[0].text);
  }

  void choose_font(const Object& resources) {
    const Object& font = resource(resources, "Font");
    state_.font = &fonts_.try_emplace(&font, file_, font).first->second;
    state_.size = value(1);
  }

  void place_object(const Object& resources, int depth) {
    constexpr int deepest = 8;
    constexpr double smallest = 30;
    const Object& object = resource(resources, "XObject");
    const Matrix& at = state_.place;
    file_.spend(object.items.size());
    if (file_.get(object, "Subtype").text == "Image") {
      if (std::min(std::abs(at.a), std::abs(at.d)) < smallest) return;
      return add({{}, at.x, at.x + at.a, at.y + at.d / 2, 0, 0, &object});
    }
    if (depth == deepest) return;
    const State before = state_;
    state_.place = matrix_of(file_.get(object, "Matrix").items).then(state_.place);
    const Object& own = file_.get(object, "Resources");
    given_.clear();
    run(file_.data_of(object), own.is(none) ? resources : own, depth + 1);
    state_ = before;
  }

  void add(Glyph glyph) {
    constexpr std::size_t cost = 8;
    file_.spend(cost);
    keep_within(drawing.glyphs.size(), 5 * most_parts, say("letters on a page"));
    drawing.glyphs.push_back(std::move(glyph));
  }

  void reach(double x, double y) {
    const Matrix at = moved(x, y).then(state_.place);
    if (!path_) path_ = {at.x, at.x, at.y, at.y};
    path_ = {std::min(path_->left, at.x), std::max(path_->right, at.x),
             std::min(path_->bottom, at.y), std::max(path_->top, at.y)};
  }

  void end_path(bool is_filled) {
    constexpr std::size_t most_patches = 1000;
    if (path_ && drawing.patches.size() < most_patches) {
      const bool is_rule = path_->top - path_->bottom < 2;
      path_->marks = is_rule ? mark::underline : is_filled ? state_.fill.as_background() : 0;
      if (path_->marks != 0 && path_->right - path_->left > 3) drawing.patches.push_back(*path_);
    }
    path_.reset();
  }

  void draw(const std::string& order) {
    if (order == "q" && saved_.size() < 256) saved_.push_back(state_);
    if (order == "Q" && !saved_.empty()) {
      state_ = saved_.back();
      saved_.pop_back();
    }
    if (order == "cm") state_.place = matrix_of(given_).then(state_.place);
    if (order == "BT") text_ = line_ = {};
    if (order == "g" || order == "rg" || order == "k" || order.starts_with("sc"))
      state_.fill = colour_of(given_);
    if (order == "m" || order == "l" || order == "re") reach(value(0), value(1));
    if (order == "re") reach(value(0) + value(2), value(1) + value(3));
    if (order == "n") path_.reset();
    if (order.size() == 1 || order.ends_with('*')) {
      if (std::string_view("fFBbSs").contains(order[0])) end_path(order != "S" && order != "s");
    }
  }

  void new_line(double x, double y) { text_ = line_ = moved(x, y).then(line_); }

  void write(const std::string& order) {
    if (order == "Tc") state_.letter_space = value(0);
    if (order == "Tw") state_.word_space = value(0);
    if (order == "Tz") state_.stretch = value(0) / 100;
    if (order == "TL") state_.leading = value(0);
    if (order == "Ts") state_.rise = value(0);
    if (order == "Tr") state_.is_outlined = value(0) == 2;
    if (order == "Tm") text_ = line_ = matrix_of(given_);
    if (order == "TD") state_.leading = -value(1);
    if (order == "Td" || order == "TD") new_line(value(0), value(1));
    if (order == "T*" || order[0] != 'T') new_line(0, -state_.leading);
    if (given_.empty() || state_.font == nullptr) return;
    if (order == "Tj" || order[0] != 'T') show(given_.back().text);
    if (order != "TJ") return;
    for (const Object& part : given_.back().items)
      part.is(string) ? show(part.text) : advance(-part.number / 1000 * state_.size);
  }

  void advance(double by) { text_ = moved(bounded(by * state_.stretch), 0).then(text_); }

  void show(std::string_view codes) {
    const Font& font = *state_.font;
    const Marks marks = font.marks | state_.fill.as_ink() | (state_.is_outlined ? mark::bold : 0);
    for (; codes.size() >= font.code_size; codes.remove_prefix(font.code_size)) {
      unsigned code = 0;
      for (const unsigned char byte : codes.substr(0, font.code_size)) code = code << 8U | byte;
      const Matrix at = moved(0, state_.rise).then(text_).then(state_.place);
      const double width = font.width(code) * state_.size;
      // What is set at an angle is a watermark or a margin's note.
      if (std::abs(at.b) < at.a / 10) {
        add({font.letters(code), at.x, at.x + bounded(width * state_.stretch * at.a), at.y,
             bounded(std::abs(state_.size * at.d) * font.height), marks});
      }
      advance(width + state_.letter_space +
              (code == ' ' && font.code_size == 1 ? state_.word_space : 0));
    }
  }

  File& file_;
  Fonts& fonts_;
  Operands given_;
  State state_;
  std::vector<State> saved_;
  Matrix text_;
  Matrix line_;
  std::optional<Patch> path_;
};

}  // namespace

Drawing drawing_of(File& file, const File::Page& page, Fonts& fonts) {
  const Object& contents = file.get(*page.page, "Contents");
  std::string content = file.data_of(contents);
  if (contents.is(array)) {
    for (const Object& part : contents.items) content += file.data_of(file.resolved(part)) + "\n";
  }
  Painter painter(file, fonts);
  painter.run(content, *page.resources, 0);
  // A key may have been marked afterwards, in a program that reads PDFs.
  for (const Object& each : file.get(*page.page, "Annots").items | std::views::take(200)) {
    const Object& note = file.resolved(each);
    const std::vector<Object>& box = file.get(note, "Rect").items;
    if (file.get(note, "Subtype").text != "Highlight" || box.size() != 4) continue;
    painter.drawing.patches.push_back(
        {box[0].number, box[2].number, box[1].number, box[3].number, mark::highlight});
  }
  return std::move(painter.drawing);
}

}  // namespace qi::sets::pdf
