#pragma once

#include <memory>
#include <string>

#include "core/random.hpp"
#include "generators/visit/job.hpp"
#include "oracle/rulebook.hpp"

namespace starlane {

/// The story of one arrival. It is made from what the players know, so all of it can be read aloud but the job's twist
/// and the patron's `wants` and `secret`.
struct Visit {
  Hex hex;
  std::string arrival;
  /// A detail of the port. It is empty if the crew cannot dock, or nobody lives there.
  std::string scene;
  /// The ships that are usually about.
  std::string traffic;
  Person patron;
  /// How the patron makes contact.
  std::string meeting;
  Job job;
  std::string rumour;
  bool is_new_patron = false;
  bool is_new_job = false;
};

/// The players' map once the crew is in the system, but before they have charted its neighbours.
std::shared_ptr<const Region> map_on_arrival(const std::shared_ptr<const Region>& region, Hex hex);

/// A job that the system already has is offered again, by the same patron.
Visit make_visit(const std::shared_ptr<const Region>& region, Hex hex, const Rulebook& rulebook, Seed seed);

/// Stores the patron and the job if they are new, and marks the system as visited.
void keep_visit(Region& region, const Visit& visit);

}  // namespace starlane
