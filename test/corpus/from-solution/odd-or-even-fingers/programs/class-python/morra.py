import random


class Player:
    def __init__(self, name):
        self.name = name
        self.points = 0


def one_round(human, robot):
    call = input("👉 Call it (odd / even): ").strip()
    while True:
        try:
            mine = int(input("👉 Fingers: "))
            if mine not in range(6):
                raise ValueError
            break
        except ValueError:
            print("❌ Please enter a number between 0 and 5")
    theirs = int(random.random() * 6)
    total = mine + theirs
    kind = "Even" if total % 2 == 0 else "Odd"
    winner = human if kind.lower() == call else robot
    winner.points += 1
    print(f"\n\t{kind}! Total = {total}")
    print(f"\t(Player had {mine}, Computer had {theirs})")
    print(f"\tScores --> Computer: {robot.points} | Player: {human.points}")
    print(f"\t✅ Round winner: {winner.name}\n")


if __name__ == "__main__":
    print(" Odd Or Even ".center(40, "="))
    keep_going = True
    while keep_going:
        human, robot = Player("Player"), Player("Computer")
        for _ in range(int(input("👉 Rounds to play (1-5): "))):
            one_round(human, robot)
        print("FINAL SCORE {}:{}".format(human.points, robot.points))
        if human.points == robot.points:
            print("Overall it's a tie")
        else:
            print("Overall winner:", human.name if human.points > robot.points else robot.name)
        keep_going = input("👉 Play again (y / n): ") == "y"
    print("=" * 40)
