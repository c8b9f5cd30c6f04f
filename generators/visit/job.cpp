#include "generators/visit/job.hpp"

namespace starlane {
namespace {

constexpr std::string_view job_name_opening = "Job for ";
constexpr std::string_view job_pay_label = " Pay: ";
constexpr std::string_view job_destination_label = " Destination: ";

/// Cuts the notes at the label, and returns what followed it, without its full stop.
std::string take_labelled_ending(std::string& notes, std::string_view label) {
  const std::size_t start = notes.rfind(label);
  if (start == std::string::npos) return {};
  std::string ending(trimmed(notes.substr(start + label.size())));
  if (ending.ends_with('.')) ending.pop_back();
  notes.resize(start);
  return ending;
}

std::optional<Hex> known_system_with_id(const Region& region, const HexId& id) {
  for (const Sector& sector : region.sectors) {
    const System* system = sector.code == id.sector ? region.system_at(sector.hex_at(id.hex)) : nullptr;
    if (system != nullptr && !system->hidden.whole && system->knowledge != Knowledge::unexplored) return system->hex;
  }
  return std::nullopt;
}

}  // namespace

std::string job_thread_name(std::string_view patron) { return formatted("{}{}", job_name_opening, patron); }

Thread thread_of(const Job& job, const Region& region, Hex offered_at) {
  std::string notes = job.text;
  if (!job.pay.empty()) notes += formatted("{}{}.", job_pay_label, job.pay);
  if (job.to) notes += formatted("{}{}.", job_destination_label, to_string(region.id_at(*job.to)));
  return {.name = job_thread_name(job.patron), .at = offered_at, .notes = std::move(notes), .secret = job.twist};
}

std::optional<Job> job_in(const Thread& thread, const Region& region) {
  if (!thread.name.starts_with(job_name_opening)) return std::nullopt;
  Job job{.patron = thread.name.substr(job_name_opening.size()), .text = thread.notes, .twist = thread.secret};
  if (const auto id = try_parse_hex_id(take_labelled_ending(job.text, job_destination_label), region.grid())) {
    job.to = known_system_with_id(region, *id);
  } else {
    job.text = thread.notes;
  }
  job.pay = take_labelled_ending(job.text, job_pay_label);
  return job;
}

}  // namespace starlane
