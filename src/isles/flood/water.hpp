#pragma once

#include <vector>

// Shallow water on a grid: the local inertial scheme of Bates, Horritt and Fewtrell (2010), with
// the flux weighting of de Almeida and others (2012). It knows nothing of the game.
namespace qi::isles::flood {

constexpr double gravity = 9.81;

// Each list has a value for every cell, row by row. The edges are walls.
struct Basin {
  std::size_t columns = 0;
  double cell_m = 0;
  std::vector<double> land;
  std::vector<double> roughness;  // Manning's n.
  std::vector<double> depth;
  // The flux out of a cell's east and south faces, in square metres a second.
  std::vector<double> east;
  std::vector<double> south;
};

// The cells that share a face with one.
std::vector<std::size_t> neighbours(const Basin& basin, std::size_t cell);

// The longest step, in seconds, that is stable in water this deep.
double safe_step(double cell_m, double deepest);

// Moves the water on by one step, which must be no longer than is safe.
void flow(Basin& basin, double seconds);

}  // namespace qi::isles::flood
