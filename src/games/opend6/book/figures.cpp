#include "games/opend6/book/figures.hpp"

#include "document/fields.hpp"
#include "document/read.hpp"

namespace starlane::opend6 {
namespace {

template <class Figures>
const Figures& read_once(std::string_view file) {
  static const auto figures = from_node<Figures>(read_builtin(formatted("tables/opend6/{}.yaml", file)));
  return figures;
}

}  // namespace

const CheckFigures& check_figures() { return read_once<CheckFigures>("checks"); }
const FlightFigures& flight_figures() { return read_once<FlightFigures>("flight"); }
const NavigationFigures& navigation_figures() { return read_once<NavigationFigures>("navigation"); }
const SensorFigures& sensor_figures() { return read_once<SensorFigures>("sensors"); }
const MovementFigures& movement_figures() { return read_once<MovementFigures>("movement"); }
const StuntFigures& stunt_figures() { return read_once<StuntFigures>("stunts"); }
const FormationFigures& formation_figures() { return read_once<FormationFigures>("formations"); }
const BoardingFigures& boarding_figures() { return read_once<BoardingFigures>("boarding"); }
const EngineeringFigures& engineering_figures() { return read_once<EngineeringFigures>("engineering"); }

}  // namespace starlane::opend6
