"""Teach Ethnos's judge by self-play: python -m tools.train_judge FOLDER [--rounds N]

Needs PyTorch, which the bot itself does not. Each round plays some games with the latest weights, then fits
the values of all remembered positions to their TD(lambda) returns. FOLDER gets a checkpoint, from which a
later run carries on, and `ethnos-judge.npz`, which belongs in data/.
"""

import argparse
import copy
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import nn

from engine.ethnos.computer import planner
from engine.ethnos.computer.endings import endings
from engine.ethnos.computer.judge import GRAIN, SCALE, Judge
from engine.ethnos.computer.outlook import Outlook
from engine.ethnos.computer.worth import lead_over_rivals
from engine.ethnos.game import Ethnos
from engine.ethnos.rules.state import RULE_SETS

ETHNOS = Ethnos()
GAMES = 60  # a round
WARM_UP = 3  # rounds in which `normal` plays every seat
SEATS = (2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6)
SPARRING = 0.15  # the share of seats that `normal` plays afterwards
EXPLORE = 0.1  # how often the values are blurred, so that other moves get tried
LAMBDA = 0.7
MEMORY = 40  # rounds
BATCH = 256
WIDTH = 32


class Network(nn.Module):
    """The twin of `Judge.values`."""

    def __init__(self, table, colour, tribe):
        super().__init__()
        for name, columns in (("colour", colour), ("tribe", tribe)):
            self.add_module(f"{name}_in", nn.Linear(columns, WIDTH))
            self.add_module(f"{name}_at", nn.Linear(table, WIDTH))
            self.add_module(f"{name}_out", nn.Linear(WIDTH, WIDTH))
        self.head_in = nn.Linear(table + 4 * WIDTH, 2 * WIDTH)
        self.head_out = nn.Linear(2 * WIDTH, WIDTH)
        self.value = nn.Linear(WIDTH, 1)
        self.direct = nn.Linear(table + 4 * WIDTH, 1)

    def forward(self, table, colours, tribes):
        table, layer = table.float(), self.get_submodule
        pooled = [table]
        for name, rows in (("colour", colours), ("tribe", tribes)):
            first = layer(f"{name}_in")(rows.float()) + layer(f"{name}_at")(table)[:, None]
            second = layer(f"{name}_out")(first.relu()).relu()
            pooled += [second.sum(1) / 4, second.amax(1)]
        whole = torch.cat(pooled, -1)
        hidden = self.head_out(self.head_in(whole).relu()).relu()
        return SCALE * (self.value(hidden) + self.direct(whole))[:, 0]

    def grains(self):
        return {name: (array * GRAIN).round().int().numpy() for name, array in self.state_dict().items()}


def play(judge, rng):
    """For each learning seat: its final lead, and its turns' prospects with what exploring cost it."""
    seats = rng.choice(SEATS)
    state = ETHNOS.start({"rules": rng.choice(RULE_SETS)}, seats, rng.randbytes(16))
    turns = {seat: [] for seat in range(seats) if not judge or rng.random() > SPARRING}
    while decision := ETHNOS.decision(state):
        seat = decision.seat
        view = ETHNOS.view(state, seat)
        if seat not in turns or decision.kind == "horde":
            ETHNOS.apply(state, seat, planner.choose(view, rng))
            continue
        outlook = Outlook(view)
        ends = endings(view, outlook.gains, None if judge else [planner.choose(view, rng)])
        prospects = outlook.prospects(ends)
        values = judge.values(prospects) if judge else prospects.lead
        blurred = values + [rng.gauss(0, 1.5) for _ in ends] if rng.random() < EXPLORE else values
        chosen = int(blurred.argmax())
        ETHNOS.apply(state, seat, ends[chosen].first)
        cost = values.max() - values[chosen]
        if decision.kind != "turn":
            cost += turns[seat].pop()[0]
        turns[seat].append((cost, prospects.lead[chosen], *(part[chosen].copy() for part in prospects[1:])))
    glory = state.board.glory
    return [(lead_over_rivals(glory, seat), own) for seat, own in turns.items()]


class Round:
    def __init__(self, judge, rng):
        seats = [seat for _ in range(GAMES) for seat in play(judge, rng)]
        self.finals = [(final, len(turns)) for final, turns in seats]
        costs, lead, *inputs = map(np.array, zip(*(turn for _, own in seats for turn in own), strict=True))
        self.costs, self.lead = costs.tolist(), torch.tensor(lead).float()
        self.inputs = [torch.tensor(part).half() for part in inputs]

    @torch.no_grad()
    def aim(self, network):
        """Set the targets, and say how far the network is from them."""
        pieces = zip(*(part.split(1024) for part in self.inputs), strict=True)
        guesses = torch.cat([network(*piece) for piece in pieces])
        values, returns = (guesses + self.lead).tolist(), []
        at = len(values)
        for ahead, turns in reversed(self.finals):
            for _ in range(turns):
                at -= 1
                returns.append(ahead)
                ahead = self.costs[at] + LAMBDA * ahead + (1 - LAMBDA) * values[at]
        self.targets = torch.tensor(returns[::-1]) - self.lead
        return (self.targets - guesses).square().mean().sqrt().item()


def fit(network, average, optimiser, rounds):
    inputs = [torch.cat(parts) for parts in zip(*(one.inputs for one in rounds), strict=True)]
    targets = torch.cat([one.targets for one in rounds])
    for batch in torch.randperm(len(targets)).split(BATCH):
        loss = nn.functional.huber_loss(network(*(part[batch] for part in inputs)), targets[batch], delta=6)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        with torch.no_grad():
            torch._foreach_lerp_(list(average.parameters()), list(network.parameters()), 0.004)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=71, help="in all (default: 71)")
    folder, rounds = vars(parser.parse_args()).values()
    folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    checkpoint = folder / "checkpoint.pt"
    if checkpoint.exists():
        done, network, average, optimiser = torch.load(checkpoint, weights_only=False)
        numbers = range(max(0, done - MEMORY), done)
        memory = [torch.load(folder / f"{number % MEMORY}.pt", weights_only=False) for number in numbers]
    else:
        done, memory, network = 0, [], None
    for number in range(done, rounds):
        rng = Random(number)
        latest = Round(Judge(average.grains()) if number >= WARM_UP else None, rng)
        if network is None:
            network = Network(*(part.shape[-1] for part in latest.inputs))
            average = copy.deepcopy(network)
            optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
        optimiser.param_groups[0]["lr"] = 2e-3 / (1 + number / 40)
        error = latest.aim(average)
        memory = [*memory, latest][-MEMORY:]
        for _ in range(2):
            lesson = [latest, *rng.choices(memory, k=5)]
            for one in dict.fromkeys(lesson):
                one.aim(average)
            fit(network, average, optimiser, lesson)
        torch.save(latest, folder / f"{number % MEMORY}.pt")
        torch.save((number + 1, network, average, optimiser), checkpoint)
        print(f"Round {number + 1}: {len(latest.costs)} turns, off by {error:.2f} Glory", flush=True)
    # Small steps over all that is remembered settle the weights.
    for rate in (4e-4, 2e-4, 1e-4, 3e-5):
        optimiser.param_groups[0]["lr"] = rate
        for one in memory:
            one.aim(average)
        fit(network, average, optimiser, memory)
    np.savez_compressed(folder / "ethnos-judge.npz", **average.grains())


if __name__ == "__main__":
    main()
