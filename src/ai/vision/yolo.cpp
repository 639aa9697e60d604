#include <algorithm>
#include <cmath>
#include <regex>

#include "ai/vision/detector.hpp"

namespace qi::ai {
namespace {

constexpr int usual_side = 640;
constexpr std::uint8_t padding_grey = 114;
constexpr std::size_t most_detections = 300;

// Ultralytics stores them as Python would print them: {0: 'person', 1: 'bicycle'}.
std::vector<std::string> labels_in(const std::string& names) {
  const std::regex label(R"(\d+: (['"])(.*?)\1)");
  return {std::sregex_token_iterator(names.begin(), names.end(), label, 2), {}};
}

double overlap(const Box& first, const Box& second) {
  const double width =
      std::min(first.x + first.width, second.x + second.width) - std::max(first.x, second.x);
  const double height =
      std::min(first.y + first.height, second.y + second.height) - std::max(first.y, second.y);
  const double shared = std::max(width, 0.0) * std::max(height, 0.0);
  return shared / (first.width * first.height + second.width * second.height - shared);
}

// Of boxes on one object, only the best stays.
std::vector<Detection> suppress(std::vector<Detection> all, double most_overlap) {
  std::ranges::stable_sort(all, std::greater{}, &Detection::score);
  std::vector<Detection> kept;
  for (Detection& next : all) {
    const auto covers = [&](const Detection& better) {
      return better.label == next.label && overlap(better.box, next.box) > most_overlap;
    };
    if (std::ranges::none_of(kept, covers)) kept.push_back(std::move(next));
    if (kept.size() == most_detections) break;
  }
  return kept;
}

}  // namespace

std::vector<Detection> detect_with_yolo(Network& network, const Image& photo,
                                        const Tuning& tuning) {
  const Shape wanted = network.input("images").value_or(Shape{});
  network.require(wanted.size() == 4, "it is neither YOLO11 nor DETR");
  const auto side = [](std::int64_t size) {
    return size > 0 ? static_cast<int>(size) : usual_side;
  };
  Image letterbox(side(wanted[3]), side(wanted[2]), padding_grey);
  const double scale = std::min(static_cast<double>(letterbox.width) / photo.width,
                                static_cast<double>(letterbox.height) / photo.height);
  const int width = std::max(1, static_cast<int>(std::nearbyint(photo.width * scale)));
  const int height = std::max(1, static_cast<int>(std::nearbyint(photo.height * scale)));
  const int left = (letterbox.width - width) / 2;
  const int top = (letterbox.height - height) / 2;
  paste(resized(photo, width, height, Resampling::nearest_four), letterbox, left, top);

  // A column for each anchor: the box's centre and size, and then a score for each label.
  const Tensor output = network.run(
      {{"images", {{1, 3, letterbox.height, letterbox.width}, planes_of(letterbox)}}})[0];
  const std::vector<std::string> labels = labels_in(network.metadata("names"));
  network.require(
      !labels.empty() && output.shape.size() == 3 && output.shape[1] == 4 + std::ssize(labels),
      "it is not a plain YOLO11 detector");
  const auto anchors = static_cast<std::size_t>(output.shape[2]);
  std::vector<Detection> found;
  for (std::size_t anchor = 0; anchor < anchors; ++anchor) {
    const auto row = [&](std::size_t at) -> double { return output.values[at * anchors + anchor]; };
    std::size_t best = 0;
    for (std::size_t label = 1; label < labels.size(); ++label) {
      if (row(4 + label) > row(4 + best)) best = label;
    }
    if (!(row(4 + best) > tuning.yolo_score)) continue;
    found.push_back({labels[best],
                     row(4 + best),
                     {(row(0) - row(2) / 2 - left) / width, (row(1) - row(3) / 2 - top) / height,
                      row(2) / width, row(3) / height}});
  }
  return suppress(std::move(found), tuning.yolo_overlap);
}

}  // namespace qi::ai
