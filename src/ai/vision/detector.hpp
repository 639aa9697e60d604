#pragma once

#include <string>
#include <vector>

#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/shelf.hpp"
#include "ai/vision/image.hpp"
#include "ai/vision/network.hpp"

namespace qi::ai {

struct Detection {
  std::string label;
  double score = 0;
  Box box;
};

std::vector<Detection> detect_with_yolo(Network& network, const Image& photo, const Tuning& tuning);

// `folder` holds the model's config.json and preprocessor_config.json.
std::vector<Detection> detect_with_detr(Network& network, const std::filesystem::path& folder,
                                        const Image& photo, const Tuning& tuning);

// The things in a photo, best first, without people.
std::vector<Item> find_objects(const Model& model, const Image& photo, const Tuning& tuning);

}  // namespace qi::ai
