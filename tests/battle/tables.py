"""Battles to test with, and players who choose at random among all that is offered."""

from random import Random

from attrs import evolve

from mechconvert import battle as b
from mechconvert.army import Scenario
from mechconvert.battle import attacks, shooting, situations
from mechconvert.combat import Cover, Facing
from mechconvert.combat.steps import sides
from mechconvert.units import Catalog, Edition, Kind, Rank

CATALOG = Catalog()


def piece(name, player, **more):
    return b.Piece(unit=CATALOG.unit(name), player=player, **more)


def start(*pieces, sums=False, own_dice=True, seed=1, **rules):
    """Ana against Ben. Names alone go to each in turn."""
    players = (
        b.Player(name="Ana", side=0, sums=sums, own_dice=own_dice),
        b.Player(name="Ben", side=1, own_dice=own_dice),
    )
    found = (piece(it, at % 2) if isinstance(it, str) else it for at, it in enumerate(pieces))
    return b.Game.start(b.Setup(players=players, pieces=tuple(found), seed=seed, **rules))


def played(game, *moves):
    """An aim is fired, and a list is the faces rolled on the table."""
    for move in moves:
        if isinstance(move, b.Aim):
            move = b.sights(game.now, move).fire
        game = game.play(b.Roll(tuple(map(str, move))) if isinstance(move, list) else move)
    return game


def any_move(now, dice: Random):
    if now.risks:
        return b.Roll()
    if now.firing:
        return _in_attack(now, dice)
    if now.asks:
        return b.Report(dice.choices(list(b.Objective), (8, 8, 1))[0])
    everyone = range(len(now.units))
    movers = [at for at in everyone if now.paces(at)]
    if movers and dice.random() < 0.4:
        unit = dice.choice(movers)
        return b.Travel(unit, dice.choice(now.paces(unit)))
    able = [at for at in everyone if attacks.can_attack(now, at) and situations.targets(now, at)]
    for unit in dice.sample(able, len(able)) if dice.random() < 0.9 else ():
        if fire := b.sights(now, _any_aim(now, unit, dice)).fire:
            return fire
    return b.EndTurn()


def _in_attack(now, dice):
    if asked := shooting.open_sum(now):
        return b.Answer(asked.answer)
    if (step := now.firing.walk.waiting) is None:
        return b.Done()
    if shooting.roller(now).own_dice and dice.random() < 0.7:
        faces = [dice.choice(sides(die, now.setup.edition)) for die in step.dice]
        return b.Roll(tuple(map(str, faces or [dice.choice(step.options)])))
    return b.Roll(rest=dice.random() < 0.4)


def _any_aim(now, unit, dice):
    def some(units):
        return tuple(at for at in units if dice.random() < 0.7)

    target = dice.choice(situations.targets(now, unit))
    aim = b.Aim(
        unit=unit,
        target=target,
        cm=sum(dice.choice(b.distances(now, unit)[:4])) / 2,
        facing=dice.choice(list(Facing)),
        cover=dice.choices(list(Cover), (9, 2, 2, 1, 1, 1))[0],
        blow=dice.choice([None, None, b.Blow.RAM, b.Blow.STRIKE]),
        bearing=dice.choice([0, 0, 0, 0, 90, 180]),
        helpers=some(situations.helpers(now, unit, target)),
        squad=some(situations.squad_mates(now, unit)),
        apart=dice.random() < 0.2,
        single_shots=dice.random() < 0.2,
        keeps_actions=dice.random() < 0.2,
        alpha_strike=now.setup.is_brawl
        and now.units[unit].state.unit.has_heat
        and dice.random() < 0.3,
    )
    if now.setup.edition is Edition.Y2026:
        places = situations.holds(now, unit, target)
        aim = evolve(
            aim,
            shielded_by=next(iter(some(some(situations.shields(now, target)))), None),
            clings_to=dice.choice(places) if places and aim.cm < 1 else None,
        )
    return aim


def any_setup(seed, edition, house_rules, mode):
    dice = Random(seed)
    players = tuple(
        b.Player(name=f"P{at}", side=at % 2, sums=dice.random() < 0.5, own_dice=dice.random() < 0.3)
        for at in range(dice.choice([2, 2, 3, 4]))
    )
    pieces = []
    for player in range(len(players)):
        for kind in Kind if player < 2 else [dice.choice(list(Kind))]:
            unit = dice.choice([it for it in CATALOG.units if it.kind is kind])
            size = 2 if unit.cost < 25 and kind is not Kind.INFANTRY else 1
            pieces += [
                b.Piece(
                    unit=unit,
                    player=player,
                    bases=dice.randint(1, 4),
                    rank=dice.choice(list(Rank)),
                    vip=kind is Kind.VEHICLE,
                    squad=unit.name,
                    leader=at == 1,
                )
                for at in range(size)
            ]
    return b.Setup(
        players=players,
        pieces=tuple(pieces),
        seed=seed,
        edition=edition,
        house_rules=house_rules,
        mode=mode,
        first=dice.randrange(2),
        rounds=dice.choice([2, 2, 12]),
        scenario=dice.choice([None, *Scenario]),
    )


def play_out(setup):
    game, dice = b.Game.start(setup), Random(setup.seed)
    while not game.finish:
        game = game.play(any_move(game.now, dice))
    return game
