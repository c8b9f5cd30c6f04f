#pragma once

#include <memory>

namespace starlane::render {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};

/// An object of a C library, which `Release` frees.
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace starlane::render
