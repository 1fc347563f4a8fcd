#include <sinew/world.h>

#include <tests/character/busy_machine.h>
#include <tests/support/allocations.h>
#include <tests/support/registry.h>

namespace sinew::test {

class WorldTest : public QObject {
    Q_OBJECT

    static World crowd(std::shared_ptr<JobSystem> jobs) {
        World world(std::move(jobs));
        Character character(busyDefinition());
        Random random(3);
        for (int count = 0; count < 150; ++count) {
            tickAtRandom(character, random);
            world.add(character);
        }
        return world;
    }

    static bool areEqual(std::span<const Character> a, std::span<const Character> b) {
        return std::ranges::equal(a, b, std::ranges::equal, &Character::bytes, &Character::bytes);
    }

    /// A game's own job system, which here goes backwards one at a time.
    struct BackwardJobs : JobSystem {
        void parallelFor(std::size_t count, Job job, void* context) override {
            for (std::size_t index = count; index > 0; --index, ++calls) {
                job(context, index - 1, index);
            }
        }
        int calls = 0;
    };

private slots:
    void idsSurviveOthersComingAndGoing() {
        World world;
        std::vector<CharacterId> ids;
        for (int index = 0; index < 3; ++index) {
            ids.push_back(world.add(Character(define(sliderModel()))));
            world.find(ids.back())->place({.heading = 1.0 * index});
        }
        QVERIFY(world.remove(ids[0]));
        QVERIFY(!world.remove(ids[0]) && !world.remove({}));
        const CharacterId later = world.add(Character(define(sliderModel())));
        QVERIFY(later != ids[0] && world.find(ids[0]) == nullptr);
        QCOMPARE(world.find(ids[2])->placement().heading, 2.0);
        QVERIFY(world.remove(later));
        QCOMPARE(world.ids().size(), 2U);
        QCOMPARE(world.find(world.ids()[1]), &world.characters()[1]);
    }

    void anyJobSystemGivesWhatTickingAloneDoes() {
        const World start = crowd(nullptr);
        std::vector<Character> alone(start.characters().begin(), start.characters().end());
        for (Character& character : alone) {
            tickFor(character, 20, 0.02);
        }
        QVERIFY(!areEqual(alone, start.characters()));
        const auto backward = std::make_shared<BackwardJobs>();
        for (const std::shared_ptr<JobSystem>& jobs : {makeThreadPool(1), makeThreadPool(5), {backward}}) {
            World world = crowd(jobs);
            for (int tick = 0; tick < 10; ++tick) {
                world.tick(0.02);
                world.advance(0.02);
                world.finish();
            }
            QVERIFY(areEqual(alone, world.characters()));
        }
        QCOMPARE(backward->calls, 150 * 30);
    }

    void aTickAllocatesNothing() {
        for (const std::size_t threads : {1, 3}) {
            World world = crowd(makeThreadPool(threads));
            const std::size_t before = allocationCount();
            world.tick(0.02);
            QCOMPARE(allocationCount(), before);
        }
    }
};

SINEW_TEST(WorldTest)

} // namespace sinew::test

#include "world_test.moc"
