"""A bot in twenty lines. From this folder, `moonbox simulate GAME --bots twenty_line_bot:greedy,random` seats it."""

import sys

from moonbox.analysis import simulate


def greedy(match, seat):
    def total_after(move):
        trial = match.copy()
        trial.play(seat, move)
        return trial.scores()[seat]["total"]

    return max(match.legal_moves(seat), key=total_after)


if __name__ == "__main__":
    games, bots = int(sys.argv[1]) if sys.argv[1:] else 200, ["twenty_line_bot:greedy", "random"]
    result = simulate("welcome-to-the-moon", options={"adventure": 4}, bots=bots, games=games, seed=1)
    print(f"The greedy bot wins {result['win_rate'][0]:.0%} of {games} games against random.")
