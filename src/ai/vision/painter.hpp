#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "ai/models/content.hpp"
#include "ai/vision/image.hpp"
#include "ai/vision/scheduler.hpp"

// The Stable Diffusion 1.5 pipeline, on a folder of ONNX files. These throw BadModel.
namespace qi::ai {

struct Commission {
  std::string prompt;
  std::string unwanted;  // A model with its guidance built in cannot use this.
  Size size;
};

// `reached` is told the steps done and their number. Each network is in memory only for its part.
Image paint(const std::filesystem::path& folder, const Commission& commission,
            const PaintingTuning& tuning, const Noise& noise,
            const std::function<void(int, int)>& reached);

bool has_safety_checker(const std::filesystem::path& folder);

bool is_unfit(const std::filesystem::path& folder, const Image& image);

}  // namespace qi::ai
