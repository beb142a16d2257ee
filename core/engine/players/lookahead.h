#pragma once
#include "engine/players/adviser.h"

#include <unordered_map>

namespace hexmuster {
/// These are set by matches in the arena, since games with search are too slow for the tuner.
struct SearchWeights {
    WeightSource of;
    float trials = of("trials", 256); ///< For a turn. It counts these and not the time, so that it is repeatable.
    /// The trials fall with this power of the armies' size, since each unit costs more in a large battle.
    float thinning = of("thinning", 0.2F);
    float trust = of("trust", 0.35F); ///< In the adviser's own scores, beside the trials.
    float doubt = of("doubt", 8);     ///< So many trials that showed nothing are added to those of each idea.
    float curiosity = of("curiosity", 0.09F);
    float window = of("window", 0.5F); ///< A choice that is rated so much below the best is not tried.
    float luck = of("luck", 0.15F);    ///< How far a combat counts as its dice fell, and not as expected.
    float progress = of("progress", 0.1F);
    float ground = of("ground", 1);
    float winning = of("winning", 1);
    float orderCost = of("order-cost", 0.2F);      ///< What speaks against giving a formation an order of its own.
    float assaultCost = of("assault-cost", 0.12F); ///< The same for changing an assault.
    float urge = of("urge", 0.25F);
    float reach = of("reach", 2);
    float group = of("group", 4);
};

/// Improves on the adviser by trying its turn out many times, with imagined dice, up to the enemy's answer. Each
/// trial varies the orders of formations, the sets of attacks and the moves of single units, all over the field at
/// once. An idea is credited only with what then happens near it, so a large battle needs no more trials than a
/// small one.
class LookAhead : private BattleObserver {
public:
    /// `example` is any state of the game.
    LookAhead(Adviser &adviser, const State &example, const WeightSource &weights);

    void begin(std::uint64_t seed);
    /// Among the decision's choices.
    int choose(const State &now);

private:
    using Key = std::uint64_t;
    /// How much better than the other trials with the same dice those went that had an idea.
    struct Record {
        float total = 0;
        float trials = 0;
    };
    struct Idea {
        Record *record = nullptr;
        HexId hex; ///< Where it tells.
    };
    /// What a trial has brought the side, by blocks of the map.
    struct Outcome {
        std::vector<float> nearby;
        float everywhere = 0;
        std::vector<Idea> ideas;
    };
    enum class Mood { Curious, Earnest };

    void search(const State &now, int groups);
    void tryOut(Outcome &outcome);
    /// Gives the formations their orders, and the assaults their urges.
    void direct(const State &now, Mood mood);
    /// The best of so many alternatives. `keyOf` and `priorOf` take the number of one.
    template <class KeyOf, class PriorOf>
    int pick(int count, HexId hex, Mood mood, KeyOf keyOf, PriorOf priorOf);
    const Option &pickOption(const State &now, Mood mood);
    void takeStock();
    void credit(HexId hex, float value) { mGains[blockOf(hex)] += value; }
    std::size_t blockOf(HexId hex) const;
    void spread(std::vector<float> &nearby) const;

    void fought(std::span<const UnitId> attackers, std::span<const UnitId> defenders, HexId hex) override;

    Adviser &mAdviser;
    const Field &mField;
    const SearchWeights mWeights;
    std::uint64_t mStream = 0;
    std::unique_ptr<State> mGuess; ///< The real state, with guesses for what the player cannot see.
    std::unique_ptr<State> mTrial;

    struct Occasion {
        int turn = -1;
        int activation = 0;
        const Question *question = nullptr;

        bool operator==(const Occasion &) const = default;
    };
    Occasion mLastSearch;
    float mTrialsDue = 0;
    SideId mSide;
    std::vector<BodyId> mBodies; ///< That may be given an order.
    HexList mTargets;
    std::unordered_map<Key, Record> mRecords;

    // Of the trial in hand.
    std::vector<Idea> *mIdeas = nullptr;
    int mBlockColumns = 0;
    std::vector<float> mGains;
    ByUnit<std::uint8_t> mHasFought;
};
} // namespace hexmuster
