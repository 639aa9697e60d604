#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace qi::ai {

// So many numbers from a standard normal distribution.
using Noise = std::function<std::vector<float>(std::size_t)>;

// Takes a picture from noise to its end, step by step. A model whose scheduler_config.json names
// LCMScheduler gets that one, and any other gets DDIM. It throws BadModel.
class Scheduler {
 public:
  explicit Scheduler(const std::filesystem::path& config);

  [[nodiscard]] bool is_lcm() const { return is_lcm_; }

  [[nodiscard]] std::vector<int> timesteps(int steps) const;

  // Moves the latents on by step `step` of `steps`, given what the UNet made of them.
  void advance(std::vector<float>& latents, const std::vector<float>& predicted, int step,
               int steps, const Noise& noise) const;

 private:
  std::vector<double> signal_;  // The share of the picture that is left at each timestep.
  bool is_lcm_ = false;
  bool predicts_velocity_ = false;
  bool ends_clean_ = false;
  int offset_ = 0;
  int distilled_steps_ = 0;
  double timestep_scaling_ = 0;
};

}  // namespace qi::ai
