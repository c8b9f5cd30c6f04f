#include "cli/sector/sector_edit.hpp"

#include "cli/sector/edit_history.hpp"
#include "cli/sector/foreign_files.hpp"
#include "cli/sector/sector_input.hpp"
#include "core/input_files.hpp"
#include "engine/save.hpp"
#include "sector/editing/follow.hpp"
#include "sector/editing/sector_patch.hpp"
#include "sector/setting_file.hpp"

namespace starlane::cli {

SectorEdit::SectorEdit(EditTarget target)
    : target_(std::move(target)),
      output_(target_.output.value_or(target_.path)),
      is_in_place_(!target_.is_dry_run && is_regular_file(target_.path) && is_same_file(target_.path, output_)) {
  const std::string& path = target_.path;
  if (is_in_place_) {
    if (!target_.asks_a_person) lock_.emplace(path, warn);
    note_input_file(path);
    bytes_ = read_bytes(path);
  }
  file_ = is_in_place_ ? decode_sector_text(path, bytes_) : read_sector_text(path);
  if (is_save(file_)) save_ = file_;
  file_ = sector_file_in(std::move(file_));
  after_ = before_ = read_region(file_, warn, &document_);
  // An edit patches the file's own text, so it cannot also change its format.
  if (!is_same_file(path, output_) && extension_of(path) != extension_of(output_))
    refuse_other_format(output_, format_of_data(file_), "; 'starlane convert' changes a sector's format");
}

const std::vector<Change>& SectorEdit::prepare() {
  keep_routes_hidden(before_, after_, warn);
  if (!is_sector_table(file_)) rename_clashing_keys(after_, warn);
  changes_ = changes_between(before_, after_);
  patched_ = patched_sector(file_, before_, after_, std::move(document_));
  if (save_) patched_ = save_with_sector(*save_, std::move(patched_));
  return changes_;
}

void SectorEdit::save(const Words& command) {
  const std::string& path = target_.path;
  if (target_.is_dry_run) return;
  if (is_in_place_) {
    if (!lock_) lock_.emplace(path, warn);
    if (read_bytes(path) != bytes_)
      throw Refused(
          at_location({path, 0}, "the file was changed while this edit was being made, so the edit was not saved"));
    if (!changes_.empty())
      EditHistory(path, bytes_, warn).save_edit(patched_, summary_of_edit(command, changes_.size()));
    lock_.reset();
  } else if (output_ == "-") {
    show(patched_);
  } else {
    if (!is_same_input(path, output_)) refuse_to_replace_input(output_, "-o");
    FileWriter copy(output_, FileWriter::Safety::durable);
    copy.write(patched_);
    commit_keeping_work(copy, output_);
  }
}

}  // namespace starlane::cli
