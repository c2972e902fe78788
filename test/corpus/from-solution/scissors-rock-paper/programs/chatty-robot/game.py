from random import choice

MOVES = {"0": "Scissors", "1": "Rock", "2": "Paper"}
BEATS = {"Scissors": "Paper", "Rock": "Scissors", "Paper": "Rock"}
VERB = {"Scissors": "cut", "Rock": "smashes", "Paper": "covers"}

print("=" * 40)
print("   HUMAN vs ROBOT: the ultimate showdown")
print("=" * 40)
print("Win 3 rounds before I do. Good luck, you will need it")
human = robot = 0
rnd = 1
while max(human, robot) < 3:
    print(f"\n--- Round {rnd} ---")
    key = input("Choose your weapon! 0=Scissors 1=Rock 2=Paper: ").strip()
    while key not in MOVES:
        print("Hey thats not a real weapon!")
        key = input("Pick 0, 1 or 2 please: ").strip()
    yours = MOVES[key]
    mine = choice(["Rock", "Paper", "Scissors"])
    print("Ready... set... shoot!")
    print(f"I threw {mine} and you threw {yours}")
    if mine == yours:
        print("Great minds think alike, its a tie.")
    elif BEATS[yours] == mine:
        print(f"{yours} {VERB[yours]} {mine}. You win this one!")
        human += 1
    else:
        print(f"{mine} {VERB[mine]} {yours}. You lose, haha!")
        robot += 1
    print(f"Human {human} - {robot} Robot")
    rnd += 1
print()
print("Nooo! You are the champion!" if human == 3 else "I win the match. Robots rule!")
