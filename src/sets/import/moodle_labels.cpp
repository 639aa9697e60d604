#include <algorithm>
#include <cmath>
#include <map>

#include "core/text.hpp"
#include "formats/pictures/image_file.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

// In pixels.
struct Point {
  double x = 0;
  double y = 0;
};

Point point_in(const std::string& x, const std::string& y) {
  return {number_in(x).value_or(0), number_in(y).value_or(0)};
}

// A box has a corner. A circle is "x,y;radius", a rectangle "x,y;width,height" and a polygon a
// list of its corners.
Point point_of(const Element& drop) {
  std::vector<Point> points;
  for (const std::string& pair : pieces_of(drop.child("coords").text, ";")) {
    if (const Texts sides = pieces_of(pair, ","); sides.size() == 2)
      points.push_back(point_in(sides[0], sides[1]));
  }
  if (points.empty()) return point_in(drop.child("xleft").text, drop.child("ytop").text);
  if (points.size() == 2) return {points[0].x + (points[1].x / 2), points[0].y + (points[1].y / 2)};
  Point middle;
  const auto count = static_cast<double>(points.size());
  for (const auto [x, y] : points) middle = {middle.x + (x / count), middle.y + (y / count)};
  return middle;
}

int thousandths(double pixels, int side) {
  return static_cast<int>(std::lround(std::clamp(pixels / side, 0.0, 1.0) * quiz::whole_side));
}

}  // namespace

void read_moodle_labels(const Element& question, Rich text, Candidate& candidate) {
  const std::string& background = question.child("file").text;
  text.images.insert(text.images.begin(), {"data:;base64," + background});
  candidate.set_text(text);
  quiz::Question& made = candidate.question;
  made.kind = quiz::QuestionKind::label;
  const Result<formats::Image> image =
      formats::read_image(made.picture ? formats::from_base64(background).value_or("") : "");
  if (!image) return candidate.reject(say("it has no picture to label"));
  std::map<std::optional<double>, std::string> names;
  for (const Element* drag : question.all("drag") | std::views::take(quiz::most_answers)) {
    const std::string name = one_line(read_html(drag->child("text").text).text);
    if (!drag->child("file").text.empty())
      candidate.reject(say("what it orders or matches is pictures"));
    names[number_in(drag->child("no").text)] = name;
    if (!name.empty() && !std::ranges::contains(made.choices, name)) made.choices.push_back(name);
  }
  made.places.emplace();
  for (const Element* drop : question.all("drop")) {
    const auto [x, y] = point_of(*drop);
    made.places->push_back({thousandths(x, image->width), thousandths(y, image->height)});
    made.correct.push_back(names[number_in(drop->child("choice").text)]);
  }
}

}  // namespace qi::sets
