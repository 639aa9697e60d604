#include "ai/vision/scheduler.hpp"

#include <cmath>

#include "ai/vision/model_config.hpp"

namespace qi::ai {

Scheduler::Scheduler(const std::filesystem::path& config) {
  const ModelConfig json(config);
  is_lcm_ = json.get<std::string>("/_class_name", "") == "LCMScheduler";
  predicts_velocity_ = json.get<std::string>("/prediction_type", "") == "v_prediction";
  ends_clean_ = json.get("/set_alpha_to_one", true);
  offset_ = json.get("/steps_offset", 0);
  distilled_steps_ = json.get("/original_inference_steps", 50);
  timestep_scaling_ = json.get("/timestep_scaling", 10.0);
  const int count = json.get("/num_train_timesteps", 1000);
  if (json.get<std::string>("/beta_schedule", "scaled_linear") != "scaled_linear" ||
      count != 1000 || offset_ < 0 || offset_ > 1 || distilled_steps_ < 1 ||
      distilled_steps_ > count) {
    throw BadModel(config, "it is not a Stable Diffusion 1.5 schedule");
  }
  const double first = std::sqrt(json.get("/beta_start", 0.00085));
  const double last = std::sqrt(json.get("/beta_end", 0.012));
  double left = 1;
  for (int timestep = 0; timestep < count; ++timestep) {
    left *= 1 - std::pow(std::lerp(first, last, timestep / (count - 1.0)), 2);
    signal_.push_back(left);
  }
}

std::vector<int> Scheduler::timesteps(int steps) const {
  const int count = static_cast<int>(signal_.size());
  std::vector<int> found(steps);
  for (int step = 0; step < steps; ++step) {
    // LCM keeps to the timesteps that it was distilled on.
    found[step] =
        is_lcm_
            ? (distilled_steps_ - step * distilled_steps_ / steps) * (count / distilled_steps_) - 1
            : (steps - 1 - step) * (count / steps) + offset_;
  }
  return found;
}

void Scheduler::advance(std::vector<float>& latents, const std::vector<float>& predicted, int step,
                        int steps, const Noise& noise) const {
  const std::vector<int> times = timesteps(steps);
  const bool is_last = step + 1 == steps;
  const double at_the_end = is_lcm_ || ends_clean_ ? 1 : signal_.front();
  const double next = is_last ? at_the_end : signal_[times[step + 1]];
  const double picture = std::sqrt(signal_[times[step]]);
  const double haze = std::sqrt(1 - signal_[times[step]]);
  // LCM's boundary condition, for data of variance 0.25.
  const double scaled = times[step] * timestep_scaling_;
  const double skip = is_lcm_ ? 0.25 / (scaled * scaled + 0.25) : 0;
  const double out = is_lcm_ ? scaled / std::sqrt(scaled * scaled + 0.25) : 1;
  // LCM goes all the way and adds fresh noise. DDIM puts back some of what it took out.
  const std::vector<float> fresh =
      is_lcm_ && !is_last ? noise(latents.size()) : std::vector<float>{};
  for (std::size_t at = 0; at < latents.size(); ++at) {
    const double now = latents[at];
    const double own = predicts_velocity_ ? picture * predicted[at] + haze * now : predicted[at];
    const double clean = out * (now - haze * own) / picture + skip * now;
    const double added = fresh.empty() ? own : fresh[at];
    latents[at] = static_cast<float>(std::sqrt(next) * clean + std::sqrt(1 - next) * added);
  }
}

}  // namespace qi::ai
