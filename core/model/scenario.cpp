#include "model/scenario.h"

namespace hexmuster {

Scenario::Scenario(QString gameId, RuleTables rules, Map map)
    : gameId(std::move(gameId)), rules(std::move(rules)), map(std::move(map))
{
}
Scenario::Scenario(const Scenario &) = default;
Scenario::Scenario(Scenario &&) noexcept = default;
Scenario &Scenario::operator=(const Scenario &) = default;
Scenario &Scenario::operator=(Scenario &&) noexcept = default;
Scenario::~Scenario() = default;

} // namespace hexmuster
