"""A bot that looks one action ahead. From this folder: marcopolo arena greedy:Greedy random"""

from marcopolo import Move, View


class Greedy:
    def choose(self, view: View) -> Move:
        return max(view.legal_moves(), key=lambda move: worth(view, move))


def worth(view: View, move: Move) -> float:
    game = view.sample(seed=0)  # a whole game, with the secrets guessed
    game.play(move)
    while game.seat == view.seat and game.view(None).pending:
        game.play(game.legal_moves()[0])  # finish the action somehow
    me = next(player for player in game.view(None).players if player.seat == view.seat)
    goods = sum(min(amount, 3) for amount in (me.pepper, me.silk, me.gold)) + min(me.camel, 5) / 2
    prospects = 2 * len(me.contracts) + 4 * len(me.posts) + 1.5 * len(me.dice) + me.coin / 10
    return me.vp + 5 * me.completed + goods + prospects
