#include "ai/vision/detector.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace qi::ai {
namespace {

Box within_photo(const Box& box) {
  const double left = std::clamp(box.x, 0.0, 1.0);
  const double top = std::clamp(box.y, 0.0, 1.0);
  return {left, top, std::clamp(box.x + box.width, left, 1.0) - left,
          std::clamp(box.y + box.height, top, 1.0) - top};
}

}  // namespace

std::vector<Item> find_objects(const Model& model, const Image& photo, const Tuning& tuning) {
  Network network(model.path);
  std::vector<Detection> detections = network.input("pixel_values")
                                          ? detect_with_detr(network, model.folder(), photo, tuning)
                                          : detect_with_yolo(network, photo, tuning);
  std::ranges::stable_sort(detections, std::greater{}, &Detection::score);
  std::vector<Item> items;
  for (const auto& [label, score, box] : detections) {
    // DETR's list of labels has gaps.
    if (label == "N/A" || std::ranges::contains(tuning.people, folded(label))) continue;
    auto item = std::ranges::find(items, label, &Item::label);
    if (item == items.end()) item = items.insert(item, {label, score, {}});
    item->boxes.push_back(within_photo(box));
  }
  return items;
}

}  // namespace qi::ai
