import random

def number_to_color(n):
    if n == 1:
        return "red"
    elif n == 2:
        return "green"
    elif n == 3:
        return "blue"
    elif n == 4:
        return "orange"
    return "yellow"

def ask():
    while True:
        text = input("What do you see in the crystal ball? ").strip().lower()
        if text in [number_to_color(i) for i in range(1, 6)]:
            return text
        print("The spirits only know red, green, blue, orange and yellow.")

def main():
    print("Madame Zora will test your powers 10 times.")
    points = 0
    for i in range(10):
        hidden = number_to_color(random.randrange(1, 6))
        seen = ask()
        print(f"The ball glows {hidden}.")
        if seen == hidden:
            points += 1
            print("Right, amazing!")
        else:
            print("Wrong!", random.choice(["So close.", "Focus harder.", "The mist is thick today."]))
    print(f"You read my mind {points} times.")
    if points >= 4:
        print("You may have the gift!")
    else:
        print("Alas, I see no sign of the gift.")

main()
