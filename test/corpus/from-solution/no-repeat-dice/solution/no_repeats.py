import random


def turn():
    seen = []
    while True:
        roll = random.randint(1, 6)
        print(f"You rolled {roll}.")
        if roll in seen:
            print("Repeat! The pot is lost.")
            return 0
        seen.append(roll)
        print(f"Pot: {sum(seen)}")
        if input("Roll or bank (r/b)? ").strip().lower() == "b":
            return sum(seen)


score = 0
for number in (1, 2, 3):
    print(f"Turn {number}")
    score += turn()
    print(f"Score: {score}")
print("You win!" if score >= 15 else "You lose.")
