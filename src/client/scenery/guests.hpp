#pragma once

#include <map>
#include <memory>
#include <optional>

#include "render/model_store.hpp"

namespace wildseed {

/// Keeps models that come and go in a store, for as long as anything else holds them.
class GuestBook {
public:
    /// Frees the models that nothing holds any more. Unless `patient`, only a few will be let in before the next call.
    void begin_frame(ModelStore& store, bool patient);

    /// The model's number in the store, or none while it waits its turn.
    std::optional<std::uint32_t> number_of(const std::shared_ptr<const Model>& model, ModelStore& store);

private:
    struct Stay {
        std::weak_ptr<const Model> model;
        std::uint32_t number;
    };

    std::map<const Model*, Stay> stays_;
    int admissions_ = 0;
};

}  // namespace wildseed
