"""A method for each kind of recorded event: it takes the decision, and compares what follows."""

from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar.components import CLEOPATRA, LABELS, SEAS, SIDES, opponent
from pbem.games.julius_caesar.decisions.winter import surplus
from tests.games.julius_caesar.recorded.choices import LISTS
from tests.games.julius_caesar.recorded.driver import Driver, snapshot
from tests.games.recorded import Mismatch


def replay(record):
    """Raises Mismatch, or returns how many things of each kind were compared."""
    game = _Replay(record["deployment"], _draws(record["events"]))
    for number, event in enumerate(record["events"]):
        try:
            getattr(game, f"on_{event['do']}")(event)
        except (Mismatch, LookupError, ValueError) as error:
            # The last two come from a listed draw that is missing, or cannot be made.
            raise Mismatch(f"game {record['id']}, event {number}: {error}\n{event}") from error
    game.finish(record["result"])
    return game.counts


def _draws(events):
    for event in events:
        match event:
            case {"do": "deal"}:
                yield from (card for side in SIDES for card in event[side])
            case {"do": "fire"}:
                yield from event["dice"]
            case {"do": "jupiter", "block": str(block)}:
                yield block


def _losses(losses):
    return {(loss["block"], loss["strength"], loss.get("outcome")) for loss in losses}


def _kind(block, path, by_sea):
    if LABELS[block].is_navis:
        return "navis"
    return by_sea if path[1] in SEAS else "land"


class _Replay(Driver):
    def __init__(self, deployment, draws):
        super().__init__(deployment, draws)
        self.table = {}
        self.result = None
        #: The records declare before the levies; here that is done after the whole command phase.
        self.declarations = []
        self.joined = {}
        self.stranded = {}

    def finish(self, result):
        self.check_all_recorded()
        self.same("result", self.result, {key: result[key] for key in ("winner", "by", "year", "vp")})
        self.same("unused draws", self.dice.results, [])

    def on_checkpoint(self, event):
        if event["after"] == "turn":
            ours = self.happened("turn_end")
        else:
            self.same("checkpoint before a deal", self.awaits("caesar"), "discard")
            ours = snapshot(self.state)
        self.table |= event["blocks"]
        blocks = [{(name, *block) for name, block in table.items()} for table in (ours["blocks"], self.table)]
        self.same("checkpoint", *blocks)
        self.same("checkpoint.vp", ours["vp"], event["vp"])

    def on_legal(self, event):
        side, (decision, compare) = event["side"], LISTS[event["what"]]
        if decision == "surprise" and self.awaits(side) == "command":
            self.declarations.append(lambda: self.on_legal(event))
            return
        if decision in ("port", "disband"):
            self._winter_up_to(side, decision)
        self.same("decision", self.awaits(side), decision)
        view = self.view(side)
        self.same(f"legal {event['what']}", *compare(view, self.game.legal_actions(view), event))

    # Deployment and cards

    def on_deploy(self, event):
        side, wanted, blocks = event["side"], event["blocks"], self.state.blocks
        # Navis go first, so that no later swap can leave one inland.
        for block in sorted(wanted, key=lambda block: not LABELS[block].is_navis):
            city = wanted[block]
            strays = [other for other in self.state.at(city, side) if wanted.get(other) != city]
            if blocks[block].place != city and strays:
                self.act(side, do.Swap(block, strays[0]))
        self.same("deploy", {name: block.place for name, block in self.view(side).blocks.items()}, wanted)
        self.act(side, do.Done())

    def on_deal(self, event):
        self.same("deal.year", self.happened("deal")["year"], event["year"])
        for side in SIDES:
            self.same("deal.hand", sorted(self.view(side).hand), sorted(event[side]))

    def on_discard(self, event):
        for side in SIDES:
            self.act(side, do.Discard(event[side]))

    def on_cards(self, event):
        events = [told for side in SIDES for told in self.act(side, do.PlayCard(event[side]))]
        shown = next(told.args for told in events if told.kind == "cards")
        self.same("cards.date", (shown["year"], shown["turn"]), (event["year"], event["turn"]))
        self.same("cards.player1", shown["player1"], event["player1"])
        self.same("cards.apollo_copies", shown.get("apollo"), event.get("apollo_copies"))

    # The command phase

    def on_command(self, event):
        decision = self.awaits(event["side"])
        card = self.state.steps[-1].card if decision == "command" else str(decision).title()
        self.same("command.card", card, event["card"])

    def on_move(self, event):
        block, path = event["block"], tuple(event["path"])
        kind = do.Sail if event["kind"] == "amphibious" else do.Move
        joins = self.act(event["side"], kind(block, path))[0].args.get("joins")
        self.same("move.kind", _kind(block, path, "amphibious"), event["kind"])
        if joins == "attack":
            self.joined[block] = event.get("joins")
        else:
            self.same("move.joins", joins, event.get("joins"))

    def on_main_attack(self, event):
        self.declarations.append(lambda: self.act(event["side"], do.MainAttack(event["at"], event["from"])))

    def on_surprise(self, event):
        self.declarations.append(lambda: self.act(event["side"], do.Surprise(event["at"])))

    def on_levy(self, event):
        side = event["side"]
        levy = self.act(side, do.Levy(event["block"], event["at"]))[0].secrets[side]
        self.same("levy.new", levy["new"], event["new"])
        self.same("levy.strength", levy["strength"], event["strength"])

    def on_end_command(self, event):
        side = event["side"]
        if self.awaits(side) == "command":
            self.act(side, do.Done())
        while self.declarations:
            self.declarations.pop(0)()
        while self.joined:
            block, joins = self.joined.popitem()
            self.same("move.joins", "reserve" if self.state.blocks[block].reserve else "main", joins)

    def on_jupiter(self, event):
        side = event["side"]
        if event["block"] is None:
            self.act(side, do.Done())
            return
        struck = self.act(side, do.Jupiter(event["at"]))[0]
        self.same("jupiter.block", struck.args["block"], event["block"])
        if "to" in event:
            cities = {action.city for action in self.game.legal_actions(self.view(side))}
            self.same("jupiter.could_go_to", cities, set(event["could_go_to"]))
            self.act(side, do.Defect(event["to"]))
        else:
            loss = {**struck.args, **struck.secrets[opponent(side)]}
            if loss["outcome"] == "reduced":
                del loss["outcome"]
            self.same("jupiter.losses", _losses([loss]), _losses(event["losses"]))

    def on_vulcan(self, event):
        side = event["side"]
        if event.get("at") is None:
            self.act(side, do.Done())
            return
        losses = self.act(side, do.Vulcan(event["at"]))[0].secrets[opponent(side)]["losses"]
        self.same("vulcan.losses", _losses(losses), _losses(event["losses"]))

    # Battles

    def on_battle(self, event):
        begun = self.act(event.get("side", self.state.player1), do.Fight(event["at"]))[0].args
        reserves = {name for name in self.state.at(event["at"]) if self.state.blocks[name].reserve}
        self.same("battle.attacker", begun["attacker"], event["attacker"])
        self.same("battle.reserves", reserves, set(event["reserves"]))

    def on_round(self, event):
        begun = self.happened("round")
        self.same("round.n", begun["number"], event["n"])
        self.same("round.attacker", begun["attacker"], event["attacker"])

    def on_fire(self, event):
        fired = self.act(event["side"], do.Fire(event["block"]))[0].args
        self.same("fire.dice", fired["dice"], event["dice"])
        self.same("fire.hits", fired["hits"], event["hits"])

    def on_hit(self, event):
        loss = self.act(event["side"], do.Hit(event["block"]))[0].args
        self.same("hit", _losses([loss]), _losses([event]))

    def on_pass(self, event):
        self.act(event["side"], do.Pass(event["block"]))

    def on_retreat(self, event):
        self.act(event["side"], do.Retreat(event["block"], tuple(event["path"])))
        self.same("retreat.kind", _kind(event["block"], event["path"], "sea"), event["kind"])

    def on_no_retreat(self, event):
        loss = self.act(event["side"], do.Perish(event["block"]))[0].args
        self.same("no_retreat.outcome", loss["outcome"], event["outcome"])

    def on_disruption(self, event):
        ours = self.happened("disruption")
        self.same("disruption", (ours["side"], ours["swap"]), (event["side"], event["swap"]))
        self.same("disruption.losses", _losses(ours["losses"]), _losses(event["losses"]))

    def on_battle_end(self, event):
        ours = self.happened("battle_end")
        self.same("battle_end", (ours["place"], ours["side"]), (event["at"], event["winner"]))

    def on_regroup(self, event):
        self.same("decision", self.awaits(event["side"]), "regroup")
        for block, place in event["moves"]:
            self.act(event["side"], do.Regroup(block, place))
        self.act(event["side"], do.Done())

    # Winter

    def on_winter(self, event):
        self.same("winter.vp", self.happened("points")["points"], event["vp"])
        self.same("winter.year", self.state.year, event["year"])
        self.same("winter.cleopatra", self.state.blocks[CLEOPATRA].owner, event["cleopatra"])

    def _winter_up_to(self, side, decision):
        """The records do not say when a side's Navis are all in, and omit a side that has none to move."""
        for each in SIDES:
            if self.awaits(each) == "port" and (each, "port") != (side, decision):
                self.stranded[each] = {told.secrets[each]["block"] for told in self.act(each, do.Done())}

    def on_to_port(self, event):
        self._winter_up_to(event["side"], "port")
        for block, port in event["moves"]:
            self.act(event["side"], do.ToPort(block, port))

    def on_disband(self, event):
        side = event["side"]
        self._winter_up_to(side, "disband")
        self.same("disband.stranded", self.stranded.pop(side), set(event["stranded"]))
        self.same("disband.surplus", sum(surplus(self.view(side)).values()), len(event["surplus"]))
        for block in event["surplus"]:
            self.act(side, do.Disband(block))
        self.same("over supply after the surplus", surplus(self.view(side)), {})
        for block in event["voluntary"]:
            self.act(side, do.Disband(block))
        self.act(side, do.Done())

    def on_result(self, event):
        ours = self.happened("result")
        winner = next(iter(ours["winners"]), None)
        self.result = {"winner": winner, "by": ours["by"], "year": self.state.year, "vp": ours["points"]}
        self.same("result event", self.result, {key: event[key] for key in self.result})
