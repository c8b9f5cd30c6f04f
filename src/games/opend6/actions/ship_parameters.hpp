#pragma once

#include "games/opend6/actions/parameter.hpp"

namespace starlane::opend6 {

Parameter flight_conditions();

/// The flags by which a one-shot procedure is told what a campaign would know.
namespace ship {

Parameter rating();
Parameter move();
Parameter scale();
Parameter manoeuvrability();
Parameter sensors();
Parameter hull();
Parameter empty();
Parameter output();
Parameter systems_energy();
Parameter drive_energy();
Parameter jump_energy();
Parameter plant_damage();
Parameter speed();
Parameter atmosphere();
Parameter control();
Parameter formation();
Parameter link();
Parameter countermeasure();
Parameter towing(Tow tow);
Parameter tow_size();

}  // namespace ship
}  // namespace starlane::opend6
