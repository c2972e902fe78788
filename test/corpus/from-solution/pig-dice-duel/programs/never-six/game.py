import random

def roll_die():
    return random.randrange(1, 6)

def play_turn(name):
    points = 0
    while True:
        n = roll_die()
        print(name, "rolled", n)
        if n == 1:
            print("Pigged out! No points.")
            return 0
        points += n
        print("Turn total is", points)
        if name == "Player":
            if input("Would you like to roll or hold? (r/h) ") == "h":
                return points
        elif points >= 15:
            print("Computer holds")
            return points

def main():
    print("Let's play Pig")
    target = int(input("Enter the target: "))
    scores = {"Player": 0, "Computer": 0}
    name = "Player"
    while True:
        scores[name] += play_turn(name)
        print("Player:", scores["Player"], "Computer:", scores["Computer"])
        if scores[name] >= target:
            print(name, "wins!")
            break
        name = "Computer" if name == "Player" else "Player"

main()
