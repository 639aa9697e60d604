#include <algorithm>
#include <cmath>
#include <span>

#include "ai/vision/detector.hpp"
#include "ai/vision/model_config.hpp"

namespace qi::ai {
namespace {

Size size_for(const Image& photo, const Shape& wanted, const ModelConfig& config) {
  if (wanted.size() == 4 && wanted[2] > 0 && wanted[3] > 0) {
    return {static_cast<int>(wanted[3]), static_cast<int>(wanted[2])};
  }
  if (const int width = config.get("/size/width", 0); width > 0) {
    return {width, config.get("/size/height", width)};
  }
  const auto [shorter, longer] = std::minmax(photo.width, photo.height);
  const double scale = std::min(config.get("/size/shortest_edge", 800.0) / shorter,
                                config.get("/size/longest_edge", 1333.0) / longer);
  const auto scaled = [scale](int side) {
    return std::max(32, static_cast<int>(std::lround(side * scale)));
  };
  return {scaled(photo.width), scaled(photo.height)};
}

// DETR scores the labels against each other and a last one for "nothing". Its successors, such as
// RT-DETR, score each label alone.
double score_of(std::span<const float> logits, std::size_t label, bool has_nothing) {
  if (!has_nothing) return 1 / (1 + std::exp(-static_cast<double>(logits[label])));
  double total = 0;
  for (const float logit : logits) total += std::exp(static_cast<double>(logit - logits[label]));
  return 1 / total;
}

}  // namespace

std::vector<Detection> detect_with_detr(Network& network, const std::filesystem::path& folder,
                                        const Image& photo, const Tuning& tuning) {
  const auto labels =
      ModelConfig(folder / "config.json").get("/id2label", std::map<std::string, std::string>{});
  const ModelConfig config(folder / "preprocessor_config.json");
  const auto [width, height] = size_for(photo, network.input("pixel_values").value(), config);
  const Image input = resized(photo, width, height, Resampling::averaging);
  Tensor pixels{{1, 3, height, width},
                config.get("/do_normalize", true)
                    ? planes_of(input, config.get("/image_mean", Colour{0.485F, 0.456F, 0.406F}),
                                config.get("/image_std", Colour{0.229F, 0.224F, 0.225F}))
                    : planes_of(input)};
  Shape mask = network.input("pixel_mask").value_or(Shape{});
  mask = mask.size() == 3 && mask[1] > 0 ? Shape{1, mask[1], mask[2]} : Shape{1, height, width};

  const std::vector<Tensor> outputs =
      network.run({{"pixel_values", std::move(pixels)},
                   {"pixel_mask", {mask, std::vector<float>(mask[1] * mask[2], 1)}}},
                  {"logits", "pred_boxes"});
  const std::span<const float> boxes = outputs[1].values;
  const std::size_t queries = boxes.size() / 4;
  const std::size_t columns = queries == 0 ? 0 : outputs[0].values.size() / queries;
  network.require(!labels.empty() && (columns == labels.size() || columns == labels.size() + 1),
                  "its labels do not fit it");
  std::vector<Detection> found;
  for (std::size_t query = 0; query < queries; ++query) {
    const auto logits = std::span(outputs[0].values).subspan(query * columns, columns);
    const auto named = logits.first(labels.size());
    const auto best = static_cast<std::size_t>(std::ranges::max_element(named) - named.begin());
    const double score = score_of(logits, best, columns > labels.size());
    const auto label = labels.find(std::to_string(best));
    if (!(score > tuning.detr_score) || label == labels.end()) continue;
    const auto box = boxes.subspan(4 * query, 4);
    found.push_back(
        {label->second, score, {box[0] - box[2] / 2, box[1] - box[3] / 2, box[2], box[3]}});
  }
  return found;
}

}  // namespace qi::ai
