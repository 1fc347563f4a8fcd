#include <sinew/character/character_state.h>
#include <sinew/parameter_map.h>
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
    void charactersAreListedByNameAndACounterTellsWhenThatChanges() {
        World world;
        const DefinitionPtr definition = busyDefinition();
        const CharacterId guard = world.add(Character(definition, {"guard", 7}));
        const CharacterId hero = world.add(Character(definition, {"hero", 42}));
        QVERIFY(world.findByName("hero") == hero && world.findByGameId(7) == guard && !world.findByName("ghost"));
        world.tick(0.1);
        QCOMPARE(world.revision(), 2U);
        QVERIFY(world.remove(guard) && !world.remove(guard));
        QCOMPARE(world.revision(), 3U);
        rebind(*world.find(hero), busyDefinition());
        QVERIFY(world.characters().size() == 1 && world.characters()[0].identity().name == "hero");
        QCOMPARE(world.characters()[0].activeLayers()[0].stateId, "m.body.move");
        QVERIFY(world.remove(hero) && world.ids().empty() && !world.findByGameId(42));
        QCOMPARE(definition.use_count(), 1);
    }

    void aGameMapsItsOwnDataToParameters() {
        struct Player {
            float speed;
            bool crouching;
            std::string weapon;
        };
        const auto defined = [](const std::string& context) {
            return defineMachine(sliderModel(), R"({"context": )" + context + "}");
        };
        Character character(defined(R"({"speed": 0, "low": false, "weapon": "", "fast": false})"));
        ParameterMap<Player> map;
        map.bind("speed", &Player::speed)
            .bind("low", &Player::crouching)
            .bind("weapon", &Player::weapon)
            .bind("fast", [](const Player& player) { return player.speed > 2.0F; });
        const Player player{2.5F, true, "bow"};
        const std::size_t allocations = allocationCount();
        QVERIFY(map.apply(player, character) && allocationCount() == allocations);
        QVERIFY(character.get({0}) == 2.5 && character.get({1}) == true && character.get({2}) == "bow" &&
                character.get({3}) == true);
        rebind(character, defined(R"({"fast": false, "weapon": "", "low": false, "speed": 0})"));
        QVERIFY(map.apply({1.0F, false, "axe"}, character) && character.get({3}) == 1.0);
        rebind(character, defined(R"({"speed": 0})"));
        QVERIFY(!map.apply(player, character) && character.get({0}) == 1.0);
    }

    void tagsAreThoseOfTheActiveStates() {
        Character character(defineMachine(sliderModel(), R"({"initial": "a", "states": {
            "a": {"tags": ["grounded"], "on": {"JUMP": "b"}}, "b": {}}})"));
        QVERIFY(character.hasTag("grounded") && !character.hasTag("other"));
        character.send("JUMP");
        QVERIFY(!character.hasTag("grounded"));
    }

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

    void aCrowdThatOutgrowsTheCachesGivesTheSameToo() {
        World few = crowd(nullptr);
        World many(makeThreadPool(3));
        QVERIFY(CharacterState::cachingFor(few.characters()) == CharacterState::Caching::Keep);
        while (CharacterState::cachingFor(many.characters()) == CharacterState::Caching::Keep) {
            for (const Character& character : few.characters()) {
                many.add(character);
            }
        }
        for (World* world : {&few, &many}) {
            world->tick(0.05);
            world->advance(0.05);
            for (Character& character : world->characters()) {
                character.overrideJoint({4}, {.translation = {0.0F, 1.0F, 0.0F}}, 0.5F);
            }
            world->finish();
        }
        const std::size_t count = few.characters().size();
        for (std::size_t first = 0; first < many.characters().size(); first += count) {
            QVERIFY(areEqual(few.characters(), many.characters().subspan(first, count)));
        }
    }

    void aDistantCharacterIsPosedLessOftenAndPlaysTheSame() {
        Character near(defineMachine(sliderModel(), R"({"meta": {"animation": {"clip": "ramp"}}})"));
        Character far = near;
        far.setDetail({.period = 3, .phase = 1});
        std::vector<long> tenths;
        for (int tick = 0; tick < 6; ++tick) {
            near.tick(0.1);
            far.tick(0.1);
            tenths.push_back(std::lround(10.0F * slideOf(far)));
        }
        QCOMPARE(tenths, (std::vector<long>{0, 2, 2, 2, 5, 5}));
        far.updatePose();
        QCOMPARE(slideOf(far), slideOf(near));
    }

    void aDistantCharacterLeavesItsSmallestBonesAtRest() {
        // A chain whose first eight bones are a metre long, and whose last eight are a millimetre.
        rig::Model model{.clips = {{.name = "bend", .duration = 1.0}}};
        for (std::int32_t index = 0; index < 17; ++index) {
            const std::string name = "j" + std::to_string(index);
            model.skeleton.joints.push_back(
                {name, name, index - 1, {.translation = {0.0F, index < 8 ? 1.0F : 0.001F, 0.0F}}});
            model.clips[0].curves.push_back({.joint = static_cast<std::uint32_t>(index),
                                             .channel = rig::Channel::Rotation,
                                             .width = 4,
                                             .times = {0.0F, 1.0F},
                                             .values = {0, 0, 0, 1, 0.6F, 0, 0, 0.8F}});
        }
        Character character(
            defineMachine(std::make_shared<const rig::Model>(model), R"({"meta": {"animation": {"clip": "bend"}}})"));
        character.setDetail({.leastBone = 0.15F});
        character.tick(0.5);
        QVERIFY(character.pose().local({3}).rotation.x > 0.3F && character.pose().local({12}).rotation.x == 0.0F);
        character.setDetail({});
        character.tick(0.0);
        QVERIFY(character.pose().local({12}).rotation.x > 0.3F);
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
