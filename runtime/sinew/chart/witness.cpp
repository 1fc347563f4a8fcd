#include <sinew/chart/witness.h>

#include <utility>

namespace sinew::chart {
namespace {

thread_local Witness* innermostWitness = nullptr;

} // namespace

Witness::Witness(std::function<void(const Step&)> hear)
    : hear_(std::move(hear)), outer_(std::exchange(innermostWitness, this)) {}

Witness::~Witness() {
    innermostWitness = outer_;
}

void Witness::tell(const Step& step) {
    if (innermostWitness != nullptr && innermostWitness->hear_) {
        innermostWitness->hear_(step);
    }
}

} // namespace sinew::chart
