#include "ai/vision/painter.hpp"

#include <algorithm>
#include <cmath>

#include "ai/vision/model_config.hpp"
#include "ai/vision/tokenizer.hpp"

namespace qi::ai {
namespace {

namespace fs = std::filesystem;

constexpr int pixels_per_latent = 8;
constexpr int latent_channels = 4;

std::vector<Tensor> read_prompts(const fs::path& folder, const Commission& commission) {
  const Tokenizer tokenizer(folder / "tokenizer");
  Network encoder(folder / "text_encoder/model.onnx");
  std::vector<Tensor> meanings;
  for (const std::string& text : {commission.prompt, commission.unwanted}) {
    const std::vector<int> ids = tokenizer.encode(text);
    meanings.push_back(
        encoder.run({{"input_ids", {{1, std::ssize(ids)}, {ids.begin(), ids.end()}}}})[0]);
  }
  return meanings;
}

// How a distilled model is told its guidance: as waves of many lengths, the sines first.
Tensor guidance_waves(double guidance, std::int64_t size) {
  Tensor waves{{1, size}, std::vector<float>(size)};
  const std::int64_t half = size / 2;
  for (std::int64_t at = 0; at < half; ++at) {
    const double angle = (guidance - 1) * 1000 *
                         std::pow(10'000, -static_cast<double>(at) / static_cast<double>(half - 1));
    waves.values[at] = static_cast<float>(std::sin(angle));
    waves.values[half + at] = static_cast<float>(std::cos(angle));
  }
  return waves;
}

Tensor denoise(const fs::path& folder, const Commission& commission, const PaintingTuning& tuning,
               const Noise& noise, const std::function<void(int, int)>& reached) {
  const std::vector<Tensor> meanings = read_prompts(folder, commission);
  const Scheduler scheduler(folder / "scheduler/scheduler_config.json");
  Network unet(folder / "unet/model.onnx");
  const bool distilled = unet.input("timestep_cond").has_value();
  const Brush lcm = distilled ? tuning.distilled : tuning.few_step;
  const auto [steps, guidance] = scheduler.is_lcm() ? lcm : tuning.ordinary;

  std::map<std::string, Tensor> inputs;
  if (distilled) {
    inputs["timestep_cond"] = guidance_waves(
        guidance, ModelConfig(folder / "unet/config.json").get("/time_cond_proj_dim", 256));
  }
  Tensor& latents = inputs["sample"];
  latents.shape = {1, latent_channels, commission.size.height / pixels_per_latent,
                   commission.size.width / pixels_per_latent};
  latents.values = noise(latent_channels * latents.shape[2] * latents.shape[3]);
  const auto predict = [&](const Tensor& meaning) {
    inputs["encoder_hidden_states"] = meaning;
    std::vector<float> predicted = std::move(unet.run(inputs)[0].values);
    unet.require(predicted.size() == latents.values.size(), "its output is the wrong size");
    return predicted;
  };
  const Shape one(unet.input("timestep").value_or(Shape{}).size(), 1);
  const std::vector<int> timesteps = scheduler.timesteps(steps);
  for (int step = 0; step < steps; ++step) {
    reached(step, steps);
    inputs["timestep"] = {one, {static_cast<float>(timesteps[step])}};
    std::vector<float> predicted = predict(meanings[0]);
    if (!distilled && guidance > 1) {
      std::ranges::transform(predicted, predict(meanings[1]), predicted.begin(),
                             [&](float wanted, float unwanted) {
                               return std::lerp(unwanted, wanted, static_cast<float>(guidance));
                             });
    }
    scheduler.advance(latents.values, predicted, step, steps, noise);
  }
  reached(steps, steps);
  return latents;
}

}  // namespace

Image paint(const fs::path& folder, const Commission& commission, const PaintingTuning& tuning,
            const Noise& noise, const std::function<void(int, int)>& reached) {
  Tensor latents = denoise(folder, commission, tuning, noise, reached);
  const float scale =
      ModelConfig(folder / "vae_decoder/config.json").get("/scaling_factor", 0.18215F);
  for (float& value : latents.values) value /= scale;
  Network decoder(folder / "vae_decoder/model.onnx");
  const std::vector<float> planes = decoder.run({{"latent_sample", latents}})[0].values;
  Image image(commission.size.width, commission.size.height);
  decoder.require(planes.size() == image.pixels.size() &&
                      std::ranges::all_of(planes, [](float each) { return std::isfinite(each); }),
                  "it gave no picture");
  const std::size_t area = planes.size() / 3;
  for (std::size_t at = 0; at < planes.size(); ++at) {
    const float value = std::clamp(planes[at % 3 * area + at / 3] / 2 + 0.5F, 0.0F, 1.0F);
    image.pixels[at] = static_cast<std::uint8_t>(std::lround(255 * value));
  }
  return image;
}

bool has_safety_checker(const fs::path& folder) {
  return exists(folder / "safety_checker/model.onnx");
}

bool is_unfit(const fs::path& folder, const Image& image) {
  constexpr int side = 224;
  Network checker(folder / "safety_checker/model.onnx");
  const double scale = static_cast<double>(side) / std::min(image.width, image.height);
  const Image small =
      resized(image, static_cast<int>(std::lround(image.width * scale)),
              static_cast<int>(std::lround(image.height * scale)), Resampling::averaging);
  // The checker sees a square, so it is shown both ends of a wide picture as well as the middle.
  return std::ranges::any_of(std::array{0, 1, 2}, [&](int third) {
    Image square(side, side);
    paste(small, square, (side - small.width) * third / 2, (side - small.height) * third / 2);
    const Tensor seen{{1, 3, side, side},
                      planes_of(square, {0.48145466F, 0.4578275F, 0.40821073F},
                                {0.26862954F, 0.26130258F, 0.27577711F})};
    // `images` is only what the checker would black out.
    const Tensor unused{{1, side, side, 3}, std::vector<float>(seen.values.size())};
    const Tensor flags =
        checker.run({{"clip_input", seen}, {"images", unused}}, {"has_nsfw_concepts"})[0];
    return flags.values.at(0) != 0;
  });
}

}  // namespace qi::ai
